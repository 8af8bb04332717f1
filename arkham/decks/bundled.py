"""The decks under cards/decks/, and the format they are kept in."""

from collections import Counter
from pathlib import Path
from typing import Literal

from pydantic import ConfigDict, Field

from arkham.catalog import Record, catalog, data_folder
from arkham.catalog.names import fold
from arkham.decks.deck import MOST_COPIES, Deck, DeckError, tidy_choices


class _Line(Record):
    model_config = ConfigDict(strict=True)

    copies: int = Field(ge=1, le=MOST_COPIES)
    code: str
    name: str


class _DeckFile(Record):
    format: Literal[1]
    name: str
    investigator: str
    choices: dict[str, str] = Field(default_factory=dict)
    cards: list[_Line]


def bundled_decks() -> list[str]:
    """The names that `load_deck` takes in place of a file."""
    return sorted(path.stem for path in (data_folder("cards") / "decks").glob("*.json"))


def bundled_path(name: str) -> Path:
    return data_folder("cards") / "decks" / f"{name}.json"


def from_bundled_format(document: object) -> Deck:
    file = _DeckFile.model_validate(document)
    cards: Counter[str] = Counter()
    for line in file.cards:
        # The name is there for people; checking it keeps an edited file from saying one thing and playing another.
        if fold(actual := catalog()[line.code].name) != fold(line.name):
            raise DeckError(f"card {line.code} is {actual}, not {line.name!r}.")
        cards[line.code] += line.copies
    return Deck(name=file.name, investigator=file.investigator, cards=dict(cards), choices=tidy_choices(file.choices))
