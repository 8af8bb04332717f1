"""From a seed to a game that is about to be set up: any scenario, party, decks, bag and campaign so far."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from arkham.catalog import CardFacts, Signature, catalog, playable_codes
from arkham.catalog.campaigns import ScenarioFacts, campaign_of
from arkham.content import find_scenario
from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import Deck, bonded_cards, check_deck, deck_experience, unplayable
from arkham.decks.experience import STANDALONE_LIMIT
from arkham.errors import ArkhamError
from arkham.game.background import INVESTIGATOR, Background
from arkham.game.starting import MOST_INVESTIGATORS, make_plan, starting_state
from arkham.kernel import Randomness
from arkham.rules import lasting, stats
from arkham.rules.script import Script
from arkham.rules.state import State
from arkham.rules.terms import ILL_OMENS, Difficulty, Period, Token
from arkham.testing.random_decks import may_take, playable_investigators, random_deck

_PLAYERS = (1, 1, 1, 2, 2, 2, 3, 4)
_EXPERIENCE = (0, 9, 19, 49, 49)
_KIND_BAG = (*[Token.PLUS_ONE] * 4, *[Token.ZERO] * 4, Token.ELDER_SIGN, Token.ELDER_SIGN, *sorted(ILL_OMENS))
_BLESSING = (
    (stats.SKILL, 1),
    (stats.HEALTH, 12),
    (stats.SANITY, 12),
    (stats.OPENING_HAND, 2),
    (stats.STARTING_RESOURCES, 5),
    (stats.UPKEEP_RESOURCES, 1),
)


class FuzzError(ArkhamError):
    """What was asked for cannot be fuzzed."""


class Scope(NamedTuple):
    """What games may hold. Each has one of the `cards`, if any are named."""

    scenarios: tuple[str, ...]
    cards: tuple[str, ...] = ()
    most_players: int = MOST_INVESTIGATORS


class _Home(NamedTuple):
    """How a card gets into a game."""

    scenarios: Sequence[str]
    investigators: Sequence[str]
    bought: tuple[str, ...] = ()
    given: tuple[str, ...] = ()


def make_scope(scenarios: Sequence[str] = (), cards: Sequence[str] = (), players: int = MOST_INVESTIGATORS) -> Scope:
    if isinstance(scenarios, str) or isinstance(cards, str):
        raise FuzzError("Scenarios and cards are given as lists of names.")
    if not 1 <= players <= MOST_INVESTIGATORS:
        raise FuzzError(f"A game has 1 to {MOST_INVESTIGATORS} investigators, not {players}.")
    names = tuple(scenario.name for scenario in [*map(find_scenario, scenarios)] or playable_scenarios())
    codes = tuple(catalog().find(name).code for name in cards)
    for facts in (catalog()[code] for code in codes):
        if facts.code not in playable_codes():
            raise FuzzError(f"{facts.label} [{facts.code}] is not playable yet.")
        home = _home(facts.code, names)
        if not home.scenarios or not home.investigators:
            raise FuzzError(f"{facts.label} [{facts.code}] can be in no deck, and is in none of these scenarios.")
    return Scope(names, codes, players)


@lru_cache(maxsize=1024)
def _home(code: str, scenarios: tuple[str, ...]) -> _Home:
    facts, everyone = catalog()[code], playable_investigators()
    if code in everyone:
        return _Home(scenarios, [code])
    if facts.bonded_to:
        summoners = [card.code for card in catalog().titled(facts.bonded_to) if card.code in playable_codes()]
        return next((_home(one, scenarios) for one in summoners if code in bonded_cards([one])), _Home((), ()))
    if facts.signature_of:
        is_usual = any(group.codes[0] == code for one in facts.signature_of for group in _signatures(catalog()[one]))
        owners = [one for one in everyone if one in facts.signature_of]
        return _Home(scenarios, owners, given=() if is_usual else (code,))
    if facts.encounter_set and facts.level is None:
        return _Home([name for name in scenarios if facts.encounter_set in _sets(name)], everyone)
    if facts.weakness:
        return _Home(scenarios, everyone, given=(code,))
    return _Home(scenarios, [one for one in everyone if may_take(one, code)], bought=(code,))


def _signatures(investigator: CardFacts) -> Sequence[Signature]:
    return investigator.deck_rules.signatures if investigator.deck_rules else ()


def _sets(name: str) -> tuple[str, ...]:
    scenario = find_scenario(name)
    return scenario.facts.sets + scenario.facts.sets_aside + scenario.secret_sets


def deal(scope: Scope, seed: int, *, blessed: bool = True) -> State:
    """With `blessed`, most parties are made tougher and richer than the rules allow, so that they get far."""
    random = Randomness(seed)
    home = _Home(scope.scenarios, playable_investigators())
    if scope.cards:
        home = _home(random.pick("card", scope.cards), scope.scenarios)
    facts = find_scenario(random.pick("scenario", home.scenarios)).facts
    decks = _party(home, min(scope.most_players, random.pick("players", _PLAYERS)), random)
    background = _background(facts, decks, random) if random.below("background", 3) else None
    difficulty, in_campaign = random.pick("difficulty", list(Difficulty)), random.below("mode", 2) == 0
    game = starting_state(make_plan(facts.name, decks, difficulty, (), background, in_campaign=in_campaign), seed)
    if blessed and random.below("blessing", 5):
        bless(game, random.pick("skill", (1, 2, 4)))
    return game


def _party(home: _Home, players: int, random: Randomness) -> list[Deck]:
    def any_deck(investigator: str, including: tuple[str, ...] = ()) -> Deck:
        experience = random.pick("experience", _EXPERIENCE)
        deck = random_deck(investigator, random.below("deck", 1 << 32), experience, including=including)
        listed = deck.model_copy(update={"taboo": random.pick("taboo", catalog().taboos).id})
        return listed if random.below("taboo", 2) and _is_fit(listed) else deck

    first = any_deck(random.pick("investigator", home.investigators), home.bought)
    decks = [first.model_copy(update={"cards": first.cards | dict.fromkeys(home.given, 1)})]
    while len(decks) < players:
        seated = {catalog()[deck.investigator].name for deck in decks}
        others = [code for code in playable_investigators() if catalog()[code].name not in seated]
        decks.append(any_deck(random.pick("investigator", others)))
    random.shuffle("seats", decks)
    return decks


def _is_fit(deck: Deck) -> bool:
    return check_deck(deck).valid and not unplayable(deck) and deck_experience(deck) < STANDALONE_LIMIT


def _background(facts: ScenarioFacts, decks: list[Deck], random: Randomness) -> Background:
    def entry(text: str) -> str:
        return text.replace(INVESTIGATOR, catalog()[random.pick("log", decks).investigator].name)

    story_cards = [code for code in campaign_of(facts.name).story_cards if random.below("story", 3) == 0]
    any_bag = [random.pick("bag", list(Token)) for _ in range(1 + random.below("bag", 20))]
    return Background(
        record=[entry(text) for text in facts.reads.record if random.below("log", 2)],
        tallies={name: random.below("tally", 16) for name in facts.reads.tallies},
        bag=random.pick("bag", [None, _KIND_BAG, _KIND_BAG, any_bag]),
        story_cards={code: random.below("story", len(decks)) for code in story_cards},
        trauma=[(random.below("trauma", 3), random.below("trauma", 3)) for _ in decks],
    )


def bless(game: State, skill: int) -> None:
    """Lasting effects are part of the state, so a replay carries them."""
    for you in game.seats:
        for stat, amount in _BLESSING:
            lasting.modify(Script(you, you), you, stat, skill if stat is stats.SKILL else amount, until=Period.GAME)
