"""The campaign log entries that player cards read, whatever the scenario."""

import re
from collections.abc import Iterable

from arkham.catalog.names import fold

STONE_IDENTIFIED = "you have identified the stone"
DREAMS_INTERPRETED = "you have interpreted the dreams"
COFFER_OPENED = "the Council's Coffer was opened"
DOOM_APPROACHES = "doom approaches"
HOUR_IS_NIGH = "the hour is nigh"

_NUMBERED = re.compile(r"([^0-9-]*)([0-9]{1,3})[\s).]*")


def stone_entry(difficulty: int | str) -> str:
    return f"{STONE_IDENTIFIED} ({difficulty})"


def stone_difficulty(entry: str) -> int | None:
    """None for any other entry."""
    parts = _NUMBERED.fullmatch(entry)
    return int(parts[2]) if parts and fold(parts[1]) == fold(STONE_IDENTIFIED) else None


def omen_entry(omen: str, name: str) -> str:
    return f"{omen} for {name}"


def plain_entries(names: Iterable[str]) -> list[str]:
    """Those with no number in them, for investigators of these names."""
    omens = [omen_entry(omen, name) for name in names for omen in (DOOM_APPROACHES, HOUR_IS_NIGH)]
    return [DREAMS_INTERPRETED, COFFER_OPENED, *omens]


def card_entry(typed: str, names: Iterable[str]) -> str | None:
    """What a user typed, spelt as the card reads it. None if no card does."""
    if (difficulty := stone_difficulty(typed)) is not None:
        return stone_entry(difficulty)
    return next((entry for entry in plain_entries(names) if fold(entry) == fold(typed)), None)
