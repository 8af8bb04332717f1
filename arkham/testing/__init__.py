"""Rules tests: a strict table for Python, and case files for everyone. See docs/testing.md.

The names here are public. They load on first use, so the pytest plugin costs nothing to a project that ignores it.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arkham.testing.cases.document import CaseError
    from arkham.testing.cases.verifying import CaseResult, verify
    from arkham.testing.machine import GameMachine
    from arkham.testing.random_decks import random_deck
    from arkham.testing.replaying import replay
    from arkham.testing.seat import Seat
    from arkham.testing.table import Table

__all__ = [
    "CaseError",
    "CaseResult",
    "GameMachine",
    "Seat",
    "Table",
    "random_deck",
    "replay",
    "verify",
]

_HOMES = {
    "CaseError": "cases.document",
    "CaseResult": "cases.verifying",
    "GameMachine": "machine",
    "Seat": "seat",
    "Table": "table",
    "random_deck": "random_decks",
    "replay": "replaying",
    "verify": "cases.verifying",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
