"""Decisions, coroutine stepping and seeded randomness. The kernel knows no game."""

from arkham.kernel.decisions import Decision, IllegalChoiceError, Option, ask
from arkham.kernel.driver import Driver
from arkham.kernel.randomness import Randomness
from arkham.kernel.seeds import seed_or_random
from arkham.kernel.tasks import Task, park, run_until_parked

__all__ = [
    "Decision",
    "Driver",
    "IllegalChoiceError",
    "Option",
    "Randomness",
    "Task",
    "ask",
    "park",
    "run_until_parked",
    "seed_or_random",
]
