"""A deck, whatever form it arrived in."""

from pydantic import BaseModel, ConfigDict, Field

from arkham.errors import ArkhamError

MOST_COPIES = 99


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
