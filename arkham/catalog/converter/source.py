"""Reading a checkout of ArkhamDB's data, and the notations that its records share."""

import json
import re
from pathlib import Path
from typing import Any

from arkham.catalog import ArkhamError, Pack, Slot, Tag

Raw = dict[str, Any]

TAGS = {"fa": Tag.FIREARM, "hd": Tag.HEALS_DAMAGE, "hh": Tag.HEALS_HORROR, "pa": Tag.PARLEY, "se": Tag.SEALS}


class SourceError(ArkhamError):
    """The source data cannot be converted."""


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise SourceError(f"{path}: cannot be read: {error}") from error


def read_packs(checkout: Path) -> list[Pack]:
    cycles = {cycle["code"]: cycle["position"] for cycle in read_json(checkout / "cycles.json")}
    packs = sorted(read_json(checkout / "packs.json"), key=lambda pack: (cycles[pack["cycle_code"]], pack["position"]))
    # Positions leave room, so that a new pack does not renumber the files of later cycles.
    return [
        Pack(
            code=pack["code"],
            name=pack["name"],
            cycle=pack["cycle_code"],
            position=cycles[pack["cycle_code"]] * 100 + pack["position"],
        )
        for pack in packs
    ]


def read_cards(checkout: Path) -> dict[str, Raw]:
    """Every record by code, with the name of its `file`. A reprint is filled in from its original."""
    records = {
        record["code"]: {**record, "file": str(path)}
        for path in sorted(checkout.glob("pack/*/*.json"))
        for record in read_json(path)
    }
    if not records:
        raise SourceError(f"{checkout}: no card files under pack/; this is not a checkout of the ArkhamDB data.")
    return {code: _filled_in(record, records) for code, record in records.items()}


def _filled_in(record: Raw, records: dict[str, Raw]) -> Raw:
    original, merged, seen = record, record, set()
    while code := original.get("duplicate_of"):
        if code not in records or code in seen:
            raise SourceError(f"{record['file']}: card {record['code']}, field duplicate_of: leads to no original")
        seen.add(code)
        original = records[code]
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
