"""From decks to the state of a game that is about to be set up."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from arkham.catalog import CardType, catalog
from arkham.content import find_scenario
from arkham.content.common.weakness_pool import draw_weakness, playable_basic_weaknesses
from arkham.decks import Deck, bonded_cards, deck_experience, load_deck, standalone_weaknesses, unplayable
from arkham.decks.deck import RANDOM_WEAKNESS, listed_codes
from arkham.game.background import (
    Background,
    SetupError,
    settled_bag,
    settled_record,
    settled_story_cards,
    settled_tallies,
    settled_trauma,
)
from arkham.kernel import Randomness
from arkham.rules import piles, tokens
from arkham.rules.faces import Face, UnplayableError, face, face_under
from arkham.rules.hunches import HunchDeck
from arkham.rules.log import counted
from arkham.rules.setup import add_cards, add_investigator
from arkham.rules.state import State
from arkham.rules.terms import DECK, Difficulty, Token, Zone

MOST_INVESTIGATORS = 4


class Lineup(NamedTuple):
    """One player's cards, by code. Random basic weaknesses are still placeholders."""

    investigator: str
    deck: tuple[str, ...]
    bonded: tuple[str, ...]
    hunches: tuple[str, ...] = ()
    """The cards of `deck` that the deck list sets apart for a hunch deck."""
    taboo: int | None = None


class Plan(NamedTuple):
    """All that a game needs but its seed, checked once so that many games can start from it."""

    scenario: str
    difficulty: Difficulty
    lineups: tuple[Lineup, ...]
    weaknesses: tuple[str, ...]
    """Fixed in place of the first random basic weaknesses, in seat order."""
    record: tuple[str, ...]
    tallies: dict[str, int]
    bag: tuple[Token, ...]
    trauma: tuple[tuple[int, int], ...] = ()
    in_campaign: bool = False
    keeps_places: bool = False
    """A card's luck in the shuffle goes by its place in its lineup."""


def read_difficulty(name: str) -> Difficulty:
    if name.casefold() not in list(Difficulty):
        raise SetupError(f"There is no difficulty called {name!r}. Choose from {', '.join(Difficulty)}.")
    return Difficulty(name.casefold())


def make_plan(
    scenario: str,
    decks: Sequence[Deck | str | Path],
    difficulty: str = "standard",
    weaknesses: Sequence[str] = (),
    background: Background | None = None,
    *,
    in_campaign: bool = False,
) -> Plan:
    facts, background = find_scenario(scenario).facts, background or Background()
    level = read_difficulty(difficulty)
    if isinstance(decks, str) or not 1 <= len(decks) <= MOST_INVESTIGATORS:
        raise SetupError(f"A game needs a list of 1 to {MOST_INVESTIGATORS} decks.")
    lineups = [_lineup(deck if isinstance(deck, Deck) else load_deck(deck), in_campaign) for deck in decks]
    for code, seat in settled_story_cards(background, facts, len(lineups)):
        if code not in lineups[seat].deck:
            lineups[seat] = lineups[seat]._replace(deck=(*lineups[seat].deck, code))
    names = [catalog()[lineup.investigator].name for lineup in lineups]
    for title, count in Counter(names).items():
        if count > 1:
            raise SetupError(f"{count} of the decks are for {title}, and each player needs a different investigator.")
    open_places = sum(lineup.deck.count(RANDOM_WEAKNESS) for lineup in lineups)
    if len(weaknesses) > open_places:
        left = counted(open_places, "basic weakness", "basic weaknesses")
        raise SetupError(f"The decks leave {left} to chance, so {len(weaknesses)} cannot be fixed.")
    fixed = tuple(_basic_weakness(wanted, len(lineups)) for wanted in weaknesses)
    record, tallies = settled_record(background, facts, names), settled_tallies(background, facts)
    bag = settled_bag(background, facts, level)
    trauma = settled_trauma(background, [lineup.investigator for lineup in lineups])
    return Plan(facts.name, level, tuple(lineups), fixed, record, tallies, bag, trauma, in_campaign)


def _lineup(deck: Deck, in_campaign: bool) -> Lineup:
    if missing := unplayable(deck):
        raise UnplayableError(f"The deck {deck.name!r} cannot be played yet, because of: {'; '.join(missing)}.")
    codes = [catalog().original(code).code for code, copies in deck.cards.items() for _ in range(copies)]
    if strangers := sorted(
        {face(code).name for code in codes if code != RANDOM_WEAKNESS and not _fits_a_deck(face(code))}
    ):
        raise SetupError(f"The deck {deck.name!r} holds cards that no deck can: {'; '.join(strangers)}.")
    if not in_campaign:
        codes += [RANDOM_WEAKNESS] * standalone_weaknesses(deck_experience(deck, less_bonus=True))
    return Lineup(
        catalog().original(deck.investigator).code,
        tuple(sorted(codes)),
        tuple(bonded_cards([deck.investigator, *codes])),
        hunches=_listed_hunches(deck),
        taboo=deck.taboo,
    )


def _listed_hunches(deck: Deck) -> tuple[str, ...]:
    if face(deck.investigator).first(HunchDeck) is None:
        return ()
    listed = listed_codes(deck, f"attachments_{deck.investigator}")
    return tuple(sorted(catalog().original(code).code for code in listed if code in catalog()))


def _fits_a_deck(printed: Face) -> bool:
    return printed.is_weakness or (printed.is_player_type and printed.facts.type is not CardType.INVESTIGATOR)


def _basic_weakness(wanted: str, players: int) -> str:
    pool = playable_basic_weaknesses(players)
    for facts in catalog().matches(wanted):
        if (code := catalog().original(facts.code).code) in pool:
            return code
    names = ", ".join(sorted({catalog()[code].name for code in pool}))
    raise SetupError(
        f"{wanted!r} is not a playable basic weakness for {counted(players, 'investigator')}. Those are: {names}."
    )


def starting_state(plan: Plan, seed: int) -> State:
    game = State(find_scenario(plan.scenario), plan.difficulty, Randomness(seed))
    game.record, game.tallies = plan.record, dict(plan.tallies)
    tokens.put(game, tokens.CHAOS_BAG, *plan.bag)
    for lineup in plan.lineups:
        add_investigator(game, face_under(lineup.investigator, lineup.taboo))
    game.in_campaign, game.keeps_places = plan.in_campaign, plan.keeps_places
    for you, trauma in zip(game.seats, plan.trauma, strict=False):
        you.physical_trauma, you.mental_trauma = you.damage, you.horror = trauma
    fixed = list(plan.weaknesses)
    taken = [*fixed, *[code for lineup in plan.lineups for code in lineup.deck]]
    for you, lineup in zip(game.seats, plan.lineups, strict=True):
        codes = list(lineup.deck)
        for position, code in enumerate(codes):
            if code == RANDOM_WEAKNESS and fixed:
                codes[position] = fixed.pop(0)
            elif code == RANDOM_WEAKNESS:
                codes[position] = draw_weakness(game.random, f"weaknesses {you.seat}", game.player_count, taken)
                taken.append(codes[position])
        add_cards(you, DECK, codes, lineup.taboo)
        for code in lineup.hunches:
            if copies := [card for card in you.deck if card.facts.code == code]:
                piles.place(copies[0], Zone.HUNCH_DECK, you)
        add_cards(you, Zone.BONDED, lineup.bonded, lineup.taboo)
    return game
