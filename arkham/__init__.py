"""An unofficial rules engine for Arkham Horror: The Card Game.

The names here are the public API of the engine. They load on first use, so a deck check never pays for them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arkham.errors import ArkhamError
    from arkham.game import Background, Game, Outcome, SaveError, SetupError, View
    from arkham.kernel import Decision, IllegalChoiceError, Option

__all__ = [
    "ArkhamError",
    "Background",
    "Decision",
    "Game",
    "IllegalChoiceError",
    "Option",
    "Outcome",
    "SaveError",
    "SetupError",
    "View",
]

_HOMES = {"ArkhamError": "errors", "Decision": "kernel", "IllegalChoiceError": "kernel", "Option": "kernel"}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'arkham' has no attribute {name!r}")
    return getattr(import_module(f"arkham.{_HOMES.get(name, 'game')}"), name)
