"""Reading a checkout of ArkhamDB's data, and the notations that its records share."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from arkham.catalog import ArkhamError, Pack, Slot, Tag

Raw = dict[str, Any]

# Positions leave room, so that a new pack does not renumber the files of later cycles.
PACKS_PER_CYCLE = 100

TAGS = {"fa": Tag.FIREARM, "hd": Tag.HEALS_DAMAGE, "hh": Tag.HEALS_HORROR, "pa": Tag.PARLEY, "se": Tag.SEALS}


class SourceError(ArkhamError):
    """The source data cannot be converted."""


@contextmanager
def faults_at(place: str) -> Iterator[None]:
    """Report a record of an unexpected shape as a fault of the source."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        field = f", field {fault['loc'][0]}" if fault["loc"] else ""
        raise SourceError(f"{place}{field}: {fault['msg']}") from error
    except KeyError as error:
        raise SourceError(f"{place}: {error} is missing or unknown") from error
    except (AttributeError, TypeError, ValueError) as error:
        raise SourceError(f"{place}: {error}") from error


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        raise SourceError(f"{path}: cannot be read: {error}") from error


def records(value: object, place: object, **required: type) -> list[Raw]:
    """A list of records, each of which has the required fields."""
    if not isinstance(value, list) or not all(isinstance(record, dict) for record in value):
        raise SourceError(f"{place}: is not a list of records")
    for number, record in enumerate(value, 1):
        for field, kind in required.items():
            if not isinstance(record.get(field), kind):
                raise SourceError(f"{place}: record {number}, field {field}: missing, or not of type {kind.__name__}")
    return value


def read_records(path: Path, **required: type) -> list[Raw]:
    return records(read_json(path), path, **required)


def read_packs(checkout: Path) -> list[Pack]:
    cycles = {each["code"]: each["position"] for each in read_records(checkout / "cycles.json", code=str, position=int)}
    packs = read_records(checkout / "packs.json", code=str, name=str, position=int, cycle_code=str)
    if unknown := {pack["cycle_code"] for pack in packs} - cycles.keys():
        raise SourceError(f"{checkout / 'packs.json'}: cycle {min(unknown)} is not in cycles.json")
    return [make_pack(pack, pack["cycle_code"], cycles[pack["cycle_code"]]) for pack in packs]


def make_pack(pack: Raw, cycle: str, cycle_position: int) -> Pack:
    position = cycle_position * PACKS_PER_CYCLE + pack["position"]
    return Pack(code=pack["code"], name=pack["name"], cycle=cycle, position=position)


def read_card_files(folder: Path) -> list[Raw]:
    """Every record under a folder's pack/, with the name of its `file`."""
    paths = sorted(folder.glob("pack/*/*.json"))
    return [{**record, "file": str(path)} for path in paths for record in read_records(path, code=str)]


def read_cards(checkout: Path) -> dict[str, Raw]:
    if not (cards := read_card_files(checkout)):
        raise SourceError(f"{checkout}: no card files under pack/; this is not a checkout of the ArkhamDB data.")
    return by_code(cards)


def by_code(cards: list[Raw]) -> dict[str, Raw]:
    """The records by code, with each reprint filled in from its original."""
    index = {card["code"]: card for card in cards}
    return {code: _filled_in(card, index) for code, card in index.items()}


def _filled_in(record: Raw, index: dict[str, Raw]) -> Raw:
    original, merged, seen = record, record, set()
    while code := original.get("duplicate_of"):
        if not isinstance(code, str) or code not in index or code in seen:
            raise SourceError(f"{record['file']}: card {record['code']}, field duplicate_of: leads to no original")
        seen.add(code)
        original = index[code]
        merged = {**original, **merged, "duplicate_of": code}
    return merged


def parse_traits(traits: str | None) -> frozenset[str]:
    # The full stop in "St. Mary's" does not end a trait.
    return frozenset(filter(None, (trait.strip() for trait in re.split(r"(?<!\bSt)\.", traits or ""))))


def parse_slots(slots: str | None) -> tuple[Slot, ...]:
    found = re.findall(r"(\w+)(?: x(\d))?", slots or "")
    return tuple(Slot(name.lower()) for name, times in found for _ in range(int(times or 1)))


def parse_tags(tags: str | None) -> frozenset[Tag]:
    return frozenset(TAGS[tag] for tag in re.findall(r"\w+", tags or ""))
