"""Bots, and what many of their games add up to. See docs/simulating.md.

The names here are the public API. They load on first use, so a game with a bot in it never pays for the reports.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arkham.sim.api import Stopped, compare, simulate
    from arkham.sim.bots import Bot, Situation, make_bot
    from arkham.sim.reports.comparison import Comparison
    from arkham.sim.reports.report import Report

__all__ = ["Bot", "Comparison", "Report", "Situation", "Stopped", "compare", "make_bot", "simulate"]

_HOMES = {
    "Comparison": "reports.comparison",
    "Report": "reports.report",
    **dict.fromkeys(("Bot", "Situation", "make_bot"), "bots"),
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'arkham.sim' has no attribute {name!r}")
    return getattr(import_module(f"arkham.sim.{_HOMES.get(name, 'api')}"), name)
