"""The deck JSON that ArkhamDB and arkham.build export."""

import json
from collections import Counter
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, JsonValue

from arkham.catalog import catalog
from arkham.decks.choosing import parallel_side
from arkham.decks.deck import CHOICE_KEY, MOST_COPIES, Deck, DeckError, split_codes, tidy_choices
from arkham.decks.formats.reading import parse_json

_SIDES = ("alternate_front", "alternate_back")
_NOTHING: tuple[object, ...] = (None, "", "{}", [], {})


def _as_mapping(value: object) -> object:
    """The sites write an empty map as null, [] or "", and `meta` as JSON inside a string."""
    if isinstance(value, str) and value.strip():
        try:
            value = parse_json(value)
        except DeckError as error:
            # pydantic adds the field's name to a ValueError.
            raise ValueError(str(error)) from error
    return value or {}


def _not_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


_Copies = Annotated[int, Field(ge=-MOST_COPIES, le=MOST_COPIES), BeforeValidator(_not_boolean)]
_Slots = Annotated[dict[str, _Copies], BeforeValidator(_as_mapping)]


class _Export(BaseModel):
    model_config = ConfigDict(extra="allow", defer_build=True)

    name: str | None = None
    investigator_code: str
    investigator_name: object = None
    slots: _Slots
    uncounted: _Slots = Field(default_factory=dict, alias="ignoreDeckLimitSlots")
    meta: Annotated[dict[str, Any], BeforeValidator(_as_mapping)] = Field(default_factory=dict)
    taboo_id: Annotated[int | None, BeforeValidator(lambda value: _not_boolean(value) or None)] = None
    exile_string: str | None = None


def from_arkhamdb(document: object, default_name: str) -> Deck:
    export = _Export.model_validate(document)
    named = catalog()[export.investigator_code.strip().lower()]
    investigator = catalog()[named.alternate_of] if named.alternate_of else named
    meta = _without_blanks(export.meta)
    front, back = (parallel_side(investigator, str(meta.pop(side, named.code))) for side in _SIDES)
    choices = {key: str(meta.pop(key)) for key in list(meta) if CHOICE_KEY.fullmatch(key)}
    cards = _held(export.slots)
    return Deck(
        name=export.name or default_name,
        investigator=investigator.code,
        cards=cards,
        front=front,
        back=back,
        taboo=export.taboo_id or None,
        choices=tidy_choices(choices),
        uncounted={code: copies for code, copies in _held(export.uncounted).items() if code in cards},
        exiled=tuple(split_codes(export.exile_string or "")),
        extras=_without_blanks({**(export.model_extra or {}), "meta": meta}),
    )


def to_arkhamdb(deck: Deck) -> str:
    """JSON that `from_arkhamdb` reads back as an equal deck. It is ASCII, as the sites' own is."""
    other_meta = deck.extras.get("meta")
    sides = {side: code for side, code in zip(_SIDES, (deck.front, deck.back), strict=True) if code}
    document = {
        "name": deck.name,
        "investigator_code": deck.investigator,
        "investigator_name": catalog()[deck.investigator].name,
        "slots": dict(sorted(deck.cards.items())),
        "sideSlots": [],
        "ignoreDeckLimitSlots": deck.uncounted or None,
        "taboo_id": deck.taboo,
        "exile_string": ",".join(deck.exiled) or None,
        **deck.extras,
        "meta": json.dumps((other_meta if isinstance(other_meta, dict) else {}) | deck.choices | sides),
    }
    return json.dumps(document, indent=2) + "\n"


def _held(slots: dict[str, int]) -> dict[str, int]:
    held = Counter[str]()
    for code, copies in slots.items():
        # The sites leave 0, and sometimes -1, where a card was taken out.
        if copies > 0:
            held[code.strip().lower()] += copies
    return dict(held)


def _without_blanks(fields: dict[str, JsonValue]) -> dict[str, JsonValue]:
    return {key: value for key, value in fields.items() if value not in _NOTHING}
