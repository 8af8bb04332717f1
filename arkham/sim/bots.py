"""Bots. Each sees only the decision, and has its own seeded luck."""

from collections.abc import Callable
from typing import TypeAlias

from arkham.kernel import Decision, Option, Randomness

Bot: TypeAlias = Callable[[Decision], Option]


def random_bot(seed: int) -> Bot:
    """Every option is as likely as any other."""
    random = Randomness(seed)
    return lambda decision: random.pick("bot", decision.options)


BOTS: dict[str, Callable[[int], Bot]] = {"random": random_bot}
