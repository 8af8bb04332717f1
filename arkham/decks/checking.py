"""The verdict on a deck."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from arkham.catalog import CardFacts, catalog
from arkham.decks.build import Build
from arkham.decks.checks import access, counts, occasion, picks, signatures
from arkham.decks.checks.problem import Problem
from arkham.decks.deck import EXTRA_DECK, Deck, DeckError, with_choices
from arkham.decks.phrases import every, times

MOST_PLAYERS = 4

_PILE_RULES = (
    counts.size_problems,
    access.card_problems,
    counts.copy_problems,
    counts.trait_limit_problems,
    counts.quota_problems,
    counts.sheet_problems,
)


class Verdict(NamedTuple):
    """Every rule that a deck breaks, and what the check had to assume."""

    problems: tuple[Problem, ...]
    notes: tuple[str, ...] = ()

    @property
    def valid(self) -> bool:
        return not self.problems


def check_deck(deck: Deck, *, players: int | None = None, standalone: bool = False) -> Verdict:
    """Check a deck for a campaign, or for Standalone Mode. Without `players`, any number of players will do."""
    if players is not None and not 1 <= players <= MOST_PLAYERS:
        raise DeckError(f"A game has 1 to {MOST_PLAYERS} players, not {players}.")
    build, notes = Build(deck), []
    if ranked := _ranked_completions(build):
        problems, added = ranked[0]
        build = Build(with_choices(deck, added))
        notes.append(choice_note(added, "comes closest to a legal deck" if problems else "makes the deck legal"))
    return Verdict(tuple(_problems(build, players, standalone)), (*notes, *_notes(build)))


def _notes(build: Build) -> Iterator[str]:
    deck, main = build.deck, build.main
    if deck.uncounted and (
        left := [times(held - kept, card.label) for card, held, kept in main.entries if held > kept]
    ):
        yield f"As the deck asks, deck size and copy limits leave out {every(left)}."
    if EXTRA_DECK in deck.choices and len(build.piles) == 1:
        yield f"This version of {build.back.name} has no extra deck, so the one listed is ignored."
    if isinstance(meta := deck.extras.get("meta"), dict) and meta.keys() & {"card_pool", "sealed_deck"}:
        yield "The deck's limited card pool is not checked."


def legal_cards(deck: Deck, among: Iterable[CardFacts] | None = None) -> list[CardFacts]:
    """The signature cards and cards with a level that the deck may hold, under any choice that it leaves open.

    They are picked from `among`, or else from the first printings of all cards.
    """
    build = Build(deck)
    builds = [Build(with_choices(deck, added)) for added in picks.completions(build)] or [build]
    own = {code for group in signatures.signature_groups(build.main) for code in group.codes}
    cards = (card for card in catalog() if not card.reprint_of) if among is None else among
    return [
        card
        for card in cards
        if (card.reprint_of or card.code) in own or any(access.may_take(each, each.card(card.code)) for each in builds)
    ]


def forced_choices(deck: Deck) -> dict[str, str]:
    """The choices that the deck leaves out, if only one way to make them is legal."""
    legal = [added for problems, added in _ranked_completions(Build(deck)) if not problems]
    return legal[0] if len(legal) == 1 else {}


def settled_build(deck: Deck) -> Build:
    """The deck under the choices that suit it best, where it leaves any out."""
    build = Build(deck)
    ranked = _ranked_completions(build)
    return Build(with_choices(deck, ranked[0][1])) if ranked else build


def choice_note(added: dict[str, str], outcome: str) -> str:
    return f"No {' or '.join(map(picks.pick_name, added))} is given; {' with '.join(added.values())} {outcome}."


def _ranked_completions(build: Build) -> list[tuple[int, dict[str, str]]]:
    """Each way to make the missing choices with its number of problems, the nearest to legal first."""
    ranked = []
    for added in picks.completions(build):
        other = Build(with_choices(build.deck, added))
        ranked.append((sum(1 for _ in _problems(other, None, False)), abs(other.main.counted - other.main.size), added))
    return [(problems, added) for problems, _, added in sorted(ranked, key=lambda way: way[:2])]


def _problems(build: Build, players: int | None, standalone: bool) -> Iterator[Problem]:
    yield from picks.pick_problems(build)
    for pile in build.piles:
        for rule in _PILE_RULES:
            yield from rule(build, pile)
        yield from signatures.signature_problems(build, pile, players)
    yield from occasion.weakness_problems(build, players)
    if standalone:
        yield from occasion.standalone_problems(build)
