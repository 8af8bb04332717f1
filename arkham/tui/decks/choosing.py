"""The decks on offer, wherever one is chosen."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from arkham.catalog import catalog
from arkham.decks import Deck, DeckError, bundled_decks, check_deck, deck_experience, load_deck, unplayable
from arkham.decks.library import kept_decks
from arkham.decks.phrases import counted
from arkham.tui.menus import Entry


class Shelved(NamedTuple):
    """A deck, and what `load_deck` takes for it."""

    source: str
    deck: Deck
    is_bundled: bool = False

    @property
    def investigator(self) -> str:
        return catalog()[self.deck.investigator].name

    @property
    def label(self) -> str:
        if self.is_bundled:
            return self.investigator
        is_plain = self.deck.name == self.investigator
        return f"{self.deck.name} ({'yours' if is_plain else self.investigator})"

    @property
    def about(self) -> str:
        if self.is_bundled:
            return "Provided"
        problems = len(check_deck(self.deck).problems)
        words = [f"{deck_experience(self.deck)} XP", counted(problems, "problem") if problems else "legal"]
        return ", ".join(words + ["not all playable"] * bool(unplayable(self.deck)))


@cache
def _bundled() -> list[Shelved]:
    return [Shelved(name, load_deck(name), is_bundled=True) for name in bundled_decks()]


def shelf() -> tuple[list[Shelved], dict[Path, str]]:
    """The player's decks and then the bundled ones; and what is wrong with each file that cannot be opened."""
    kept, faults = [], {}
    for path in kept_decks().values():
        try:
            kept.append(Shelved(str(path), load_deck(path)))
        except DeckError as error:
            faults[path] = str(error)
    return [*kept, *_bundled()], faults


def deck_choices() -> list[tuple[str, str]]:
    """Labels, and what `load_deck` takes for each."""
    return [(each.label, each.source) for each in shelf()[0]]


def deck_entries(then: Callable[[Deck], object], wanted: Callable[[str], bool]) -> list[Entry]:
    """For a menu, the decks of those investigators who are `wanted`, by name."""
    return [Entry(each.label, each.about, partial(then, each.deck)) for each in shelf()[0] if wanted(each.investigator)]
