"""Cards as people write them in an upgrade list or a swap: "2x Flashlight -> Police Badge (2)"."""

import re
from collections.abc import Callable
from typing import NamedTuple

from arkham.catalog import CardFacts, catalog
from arkham.decks import Deck, DeckError
from arkham.decks.deck import MOST_COPIES
from arkham.decks.formats.lines import count_readings

ARROW = re.compile(r"[-–—=]*>|[→⇒➔=]")


class Wanted(NamedTuple):
    code: str
    copies: int | None
    """None if the text gives no number."""


def card_in(text: str, deck: Deck) -> Wanted:
    """One of the deck's cards. Its level need not be given."""
    held = {catalog().original(code).code for code in deck.cards}

    def is_held(card: CardFacts) -> bool:
        return catalog().original(card.code).code in held

    if (found := _read(text, is_held)) is None or found.code not in held:
        hint = catalog().suggestions(text, among=is_held)
        raise DeckError(f"{catalog()[deck.investigator].name}'s deck has no {text.strip()!r}.{hint}")
    return found


def any_card(text: str) -> Wanted:
    """A card that a deck could be given."""

    def fits(card: CardFacts) -> bool:
        return card.level is not None or card.weakness == "basic"

    if (found := _read(text, fits)) is None:
        raise DeckError(f"No player card is called {text.strip()!r}.{catalog().suggestions(text, among=fits)}")
    return found


def _read(text: str, among: Callable[[CardFacts], bool]) -> Wanted | None:
    for copies, name, could_be_level in count_readings(text.strip()):
        if catalog().matches(name, among=among):
            if could_be_level:
                raise DeckError(
                    f"In {text.strip()!r}, write a level as ({copies}) and a number of copies as {copies}x."
                )
            if copies is not None and not 1 <= copies <= MOST_COPIES:
                raise DeckError(f"{text.strip()!r} needs from 1 to {MOST_COPIES} copies.")
            return Wanted(catalog().find(name, among=among).code, copies)
    return None
