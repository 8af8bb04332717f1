"""The upgrade sheets of customizable cards, written as "row|boxes|choice,row|boxes"."""

import re
from typing import NamedTuple

from arkham.catalog import CardFacts, catalog
from arkham.decks.deck import Deck, DeckError
from arkham.decks.phrases import quoted

MOST_BOXES = 10

_ROW = re.compile(r"([0-9]{1,2})(?:\|([0-9]{0,2})(?:\|(.*))?)?", re.DOTALL)


class Mark(NamedTuple):
    boxes: int
    choice: str


def sheets_of(deck: Deck) -> dict[str, str]:
    """Each sheet, under the code of its card's first printing. All copies of a card share one."""
    cards = catalog()
    return {
        cards.original(code).code: sheet
        for key, sheet in deck.choices.items()
        if key.startswith("cus_") and (code := key.removeprefix("cus_")) in cards
    }


def parse_sheet(card: CardFacts, sheet: str) -> dict[int, Mark]:
    """The marks on a sheet, by row."""
    marks = {}
    for row in filter(None, map(str.strip, sheet.split(","))):
        if not (found := _ROW.fullmatch(row)):
            raise DeckError(f"The customizations of {card.name} cannot be read: {quoted(row)} should be row|boxes.")
        marks[int(found[1])] = Mark(int(found[2] or 0), found[3] or "")
    return marks
