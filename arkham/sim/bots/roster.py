"""The bots that come with the engine, by name."""

from collections.abc import Callable

from arkham.errors import ArkhamError
from arkham.sim.bots.greedy import Greedy
from arkham.sim.bots.protocol import Bot
from arkham.sim.bots.search import Search
from arkham.sim.bots.uniform import random_bot

BOTS: dict[str, Callable[[int], Bot]] = {"random": random_bot, "greedy": Greedy, "search": Search}


def make_bot(name: str, seed: int = 0) -> Bot:
    """A bot for one game, which may play any of its seats. The same seed gives the same choices."""
    if name not in BOTS:
        raise ArkhamError(f"There is no bot called {name!r}. Choose from: {', '.join(BOTS)}.")
    return BOTS[name](seed)
