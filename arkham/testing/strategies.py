"""Hypothesis strategies for legal decks, bags and positions.

Each draws a few numbers and builds the rest from them, so no example is rejected and the time goes on the test.
"""

from collections.abc import Sequence

from hypothesis import strategies as st

from arkham.catalog import catalog
from arkham.catalog.campaigns import campaign_of
from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import Deck
from arkham.decks.experience import STANDALONE_LIMIT
from arkham.game import Game
from arkham.game.background import LARGEST_BAG
from arkham.game.starting import MOST_INVESTIGATORS
from arkham.rules.terms import Token
from arkham.testing.fuzzing.dealing import Scope, deal, make_scope
from arkham.testing.fuzzing.walking import Walk
from arkham.testing.random_decks import able_investigators, random_deck

__all__ = ["bags", "decks", "positions"]

SEEDS = st.integers(0, (1 << 30) - 1)


def decks(
    investigators: Sequence[str] = (), *, most_experience: int = STANDALONE_LIMIT - 1, including: Sequence[str] = ()
) -> st.SearchStrategy[Deck]:
    """Legal decks of playable cards, for these investigators or for any who may take the cards of `including`."""
    codes = [catalog().find(name).code for name in including]
    who = st.sampled_from(investigators or able_investigators(codes))
    return st.builds(random_deck, who, SEEDS, st.integers(0, most_experience), including=st.just(codes))


def bags() -> st.SearchStrategy[list[str]]:
    """Chaos bags for `Background(bag=...)`: the campaigns' own, and any others."""
    own = {bag for scenario in playable_scenarios() for bag in campaign_of(scenario.name).bags.values()}
    tokens = st.sampled_from([token.value for token in Token])
    return st.sampled_from(sorted(own)).map(list) | st.lists(tokens, min_size=1, max_size=LARGEST_BAG)


def positions(
    scenarios: Sequence[str] = (),
    cards: Sequence[str] = (),
    *,
    most_players: int = MOST_INVESTIGATORS,
    most_decisions: int = 150,
) -> st.SearchStrategy[Game]:
    """Games that legal play has brought to a decision. Each holds one of `cards`, if any are named."""
    scope = make_scope(scenarios, cards, most_players)
    return st.builds(_position, st.just(scope), SEEDS, st.integers(0, most_decisions))


def _position(scope: Scope, seed: int, decisions: int) -> Game:
    walk = Walk(deal(scope, seed, blessed=False))
    walk.play(decisions, seed)
    game = walk.game
    if game.decision is None:
        game.undo()
    return game
