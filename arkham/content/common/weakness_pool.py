"""Drawing random basic weaknesses."""

from collections.abc import Iterable
from functools import cache

from arkham.catalog import Keyword, catalog
from arkham.kernel import Randomness
from arkham.rules import piles
from arkham.rules.cards import Card, Investigator
from arkham.rules.faces import face, scripted_codes
from arkham.rules.terms import Zone

_FIRST_STAGES = {"04039": "04038", "04041": "04040", "04042": "04040", "53014": "53013", "53015": "53013"}
"""A weakness that has turned into a later stage does not go back to the pool."""
_BEARER_EXPERIENCE = {"53013": 2}


@cache
def playable_basic_weaknesses(players: int, *, campaign: bool = False) -> tuple[str, ...]:
    """One code for each physical card in the pool. Reprints add none."""
    return tuple(
        facts.code
        for facts in map(catalog().original, sorted(code for code in scripted_codes() if code in catalog()))
        if facts.weakness == "basic"
        and (players > 1 or Keyword.MULTIPLAYER_ONLY not in facts.keywords)
        and (campaign or Keyword.CAMPAIGN_ONLY not in facts.keywords)
        for _ in range(facts.quantity)
    )


def draw_weakness(
    random: Randomness,
    stream: str,
    players: int,
    taken: Iterable[str],
    but_not: str = "",
    trait: str = "",
    *,
    campaign: bool = False,
) -> str:
    """Draw from the cards that no deck holds yet, or from the whole pool if none is left."""
    whole = [code for code in playable_basic_weaknesses(players, campaign=campaign) if code != but_not]
    if trait:
        whole = [code for code in whole if trait in catalog()[code].traits]
    left = whole.copy()
    relevant = {*whole, *_FIRST_STAGES}
    for code in taken:
        if code in relevant and (first_stage := _FIRST_STAGES.get(code, code)) in left:
            left.remove(first_stage)
    return random.pick(stream, left or whole)


def bearer_experience(code: str) -> int:
    """What an investigator gains on becoming the bearer of this weakness."""
    return _BEARER_EXPERIENCE.get(code, 0)


def gain_random_weakness(you: Investigator, zone: Zone, but_not: str = "", trait: str = "") -> Card:
    """During a game, make the investigator the bearer of a new basic weakness."""
    game = you.game
    taken = [card.printed.code for card in game.cards if card.owner is not None]
    stream = f"weaknesses {you.seat}"
    code = draw_weakness(game.random, stream, game.player_count, taken, but_not, trait, campaign=game.in_campaign)
    you.experience += bearer_experience(code)
    return piles.create(game, face(code), zone, you)
