"""The deck JSON that ArkhamDB and arkham.build export."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StrictInt

from arkham.catalog import CardFacts, catalog
from arkham.decks.deck import MOST_COPIES, Deck, DeckError
from arkham.decks.reading import parse_json

# The other keys of `meta` are display settings.
_CHOICE_KEY = re.compile(r"faction_(selected|\d)|(deck_size|option)_selected|extra_deck|(cus|attachments)_\w+")


def _as_mapping(value: object) -> object:
    """The sites write an empty map as null, [] or "", and `meta` as JSON inside a string."""
    if isinstance(value, str) and value.strip():
        try:
            value = parse_json(value)
        except DeckError as error:
            # pydantic adds the field's name to a ValueError.
            raise ValueError(str(error)) from error
    return value or {}


class _Export(BaseModel):
    name: str | None = None
    investigator_code: str
    slots: Annotated[
        dict[str, Annotated[StrictInt, Field(ge=-MOST_COPIES, le=MOST_COPIES)]], BeforeValidator(_as_mapping)
    ]
    meta: Annotated[dict[str, Any], BeforeValidator(_as_mapping)] = Field(default_factory=dict)
    taboo_id: int | None = None


def from_arkhamdb(document: object, default_name: str) -> Deck:
    export = _Export.model_validate(document)
    named = catalog()[export.investigator_code]
    investigator = catalog()[named.alternate_of] if named.alternate_of else named
    return Deck(
        name=export.name or default_name,
        investigator=investigator.code,
        # The sites leave 0, and sometimes -1, where a card was taken out.
        cards={code: copies for code, copies in export.slots.items() if copies > 0},
        front=_alternate(investigator, export.meta.get("alternate_front") or named.code),
        back=_alternate(investigator, export.meta.get("alternate_back") or named.code),
        taboo=export.taboo_id or None,
        choices={key: str(value) for key, value in export.meta.items() if value and _CHOICE_KEY.fullmatch(key)},
    )


def _alternate(investigator: CardFacts, code: object) -> str | None:
    """The code of a parallel side. The sites also put the usual side and its reprints in these fields."""
    usual, side = catalog().original(investigator.code), catalog().original(str(code))
    if side.code == usual.code:
        return None
    if side.alternate_of != usual.code:
        raise DeckError(f"{side.code} {side.name} is not a version of {investigator.name}.")
    return side.code
