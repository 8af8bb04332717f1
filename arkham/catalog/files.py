"""The files under cards/: where they are, what shape they have, and how a faulty one is reported."""

import json
from datetime import date
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from arkham.catalog.errors import CatalogError
from arkham.catalog.facts import CardFacts
from arkham.catalog.taboos import TabooEntry
from arkham.catalog.vocabulary import Code, Record


class Pack(Record):
    """A product. `position` orders all packs, cycle by cycle."""

    code: str
    name: str
    cycle: str
    position: int


class Reprint(Record):
    """A printing whose other facts are all those of the original."""

    code: Code
    reprint_of: Code
    quantity: int = Field(default=1, ge=1)


class PackFile(Record):
    """cards/packs/<pack>.json"""

    format: Literal[1]
    pack: Pack
    cards: tuple[CardFacts, ...] = ()
    reprints: tuple[Reprint, ...] = ()

    @property
    def printings(self) -> list[CardFacts | Reprint]:
        printings: list[CardFacts | Reprint] = [*self.cards, *self.reprints]
        return sorted(printings, key=lambda record: record.code)

    def without(self, codes: set[str]) -> Self:
        cards = tuple(card for card in self.cards if card.code not in codes)
        reprints = tuple(card for card in self.reprints if card.code not in codes)
        return self.model_copy(update={"cards": cards, "reprints": reprints})


class TabooFile(Record):
    """cards/taboos/<id>.json"""

    format: Literal[1]
    id: int
    start: date
    cards: tuple[TabooEntry, ...] = ()


_File = TypeVar("_File", bound=Record)


def data_folder(name: str) -> Path:
    """Find "cards" or "campaigns": inside the installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    for folder in (package / name, package.parent / name):
        if folder.is_dir():
            return folder
    raise CatalogError(f"The {name} folder is missing from {package}; reinstall arkham.")


def json_schema() -> dict[str, Any]:
    """The JSON Schema that pack files and taboo files follow."""
    schema = TypeAdapter(PackFile | TabooFile).json_schema()
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "arkham card data", **schema}


def read_file(path: Path, shape: type[_File]) -> _File:
    """Read one data file, or raise a CatalogError that names the file, card and field at fault."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
    except (OSError, UnicodeDecodeError) as error:
        raise CatalogError(f"{path}: cannot be read: {error}") from error
    try:
        return shape.model_validate_json(text, strict=True)
    except ValidationError as error:
        raise CatalogError(f"{path}: {_first_fault(error, text)}") from error


def _first_fault(error: ValidationError, text: str) -> str:
    faults = error.errors()
    # A file in another format has faults everywhere; the version explains them all.
    fault = next((fault for fault in faults if fault["loc"] in (("format",), ("version",))), faults[0])
    place, message = fault["loc"], fault["msg"].removeprefix("Value error, ")
    parts = []
    if len(place) > 1 and place[0] in ("cards", "reprints") and isinstance(index := place[1], int):
        record = json.loads(text)[place[0]][index]
        code = record.get("code") if isinstance(record, dict) else None
        parts.append(f"card {code}" if isinstance(code, str) and code.isalnum() else f"card number {index + 1}")
        place = place[2:]
    # pydantic also lists the member of a union that it tried, as "constrained-int" or "literal['X']".
    if fields := [str(step) for step in place if not str(step).startswith(("constrained-", "literal["))]:
        parts.append(f"field {'.'.join(fields)}")
    return f"{', '.join(parts)}: {message}" if parts else message
