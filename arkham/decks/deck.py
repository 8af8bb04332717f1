"""A deck, whatever form it arrived in."""

import re
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from arkham.catalog import CardFacts
from arkham.catalog.names import fold
from arkham.errors import ArkhamError

MOST_COPIES = 99
MOST_CARDS = 500
RANDOM_WEAKNESS = "01000"

EXTRA_DECK = "extra_deck"
# The investigator card that a scenario or a card has put in place of the deck's own.
TRANSFORMED = "transform_into"
# A pick is one word from those on an investigator's card; the other choices list cards or boxes.
PICK_KEY = re.compile(r"faction_(selected|\d)|(deck_size|option)_selected")
CHOICE_KEY = re.compile(rf"{PICK_KEY.pattern}|(cus|attachments)_\w+|{EXTRA_DECK}|{TRANSFORMED}")


class DeckError(ArkhamError):
    """A deck cannot be read or used."""


class Deck(BaseModel):
    """An investigator and their cards. A Deck need not be legal."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    investigator: str
    # Copies by card code, with signatures, weaknesses and permanents, but without bonded cards.
    cards: dict[str, int]
    # Codes of the alternate sides in use; None for the investigator's usual side.
    front: str | None = None
    back: str | None = None
    taboo: int | None = None
    # Picks made in building the deck, under ArkhamDB's keys: "faction_selected", "deck_size_selected", "cus_09021".
    choices: dict[str, str] = Field(default_factory=dict)
    # How many of the copies in `cards` count toward neither deck size nor copy limits.
    uncounted: dict[str, int] = Field(default_factory=dict)
    # One code for each copy exiled since the previous version of the deck.
    exiled: tuple[str, ...] = ()
    # Fields of an export that no rule reads, such as its description, kept to be written back.
    extras: dict[str, JsonValue] = Field(default_factory=dict)


def empty_deck(investigator: CardFacts) -> Deck:
    """A deck without cards. A parallel investigator gives both parallel sides."""
    parallel = investigator.code if investigator.alternate_of else None
    usual = investigator.alternate_of or investigator.code
    return Deck(name=investigator.name, investigator=usual, cards={}, front=parallel, back=parallel)


class ImportedDeck(NamedTuple):
    """A deck, and what its source left out or made the reader assume."""

    deck: Deck
    notes: tuple[str, ...] = ()


def with_choices(deck: Deck, added: dict[str, str]) -> Deck:
    return deck.model_copy(update={"choices": deck.choices | added})


def tidy_choices(choices: dict[str, str]) -> dict[str, str]:
    return {key: fold(value) if PICK_KEY.fullmatch(key) else value for key, value in choices.items()}


def listed_codes(deck: Deck, key: str) -> list[str]:
    """The codes in a choice that lists cards, one for each copy."""
    return split_codes(deck.choices.get(key, ""))


def split_codes(codes: str) -> list[str]:
    return [code.strip().lower() for code in codes.split(",") if code.strip()]
