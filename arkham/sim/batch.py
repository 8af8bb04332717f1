"""Many games, across processes, and what they add up to."""

import gc
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from arkham.content.common.weakness_pool import playable_basic_weaknesses
from arkham.game.starting import Plan
from arkham.sim.bots import BOTS
from arkham.sim.playout import Playout, play_out

T = TypeVar("T")
R = TypeVar("R")

_Z_95 = 1.959964
_LARGEST_CHUNK = 50


def in_workers(work: Callable[[T], R], jobs: Sequence[T], workers: int) -> Iterator[R]:
    """Results come in the order of the jobs, however many workers there are."""
    if workers == 1:
        warm_up()
        yield from map(work, jobs)
        return
    chunk = max(1, min(_LARGEST_CHUNK, len(jobs) // (workers * 8)))
    pool = ProcessPoolExecutor(workers, get_context("spawn"), warm_up)
    try:
        yield from pool.map(work, jobs, chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def warm_up() -> None:
    """Load what the first game would, so that start-up is not timed as play."""
    import networkx  # noqa: F401

    playable_basic_weaknesses(1)
    # Finished games are reference cycles, and collecting them need not walk the card catalog each time.
    gc.freeze()


def _play_seed(plan: Plan, bot: str, check: bool, seed: int) -> Playout:
    return play_out(plan, seed, BOTS[bot](seed), check=check)


def play_many(plan: Plan, bot: str, games: int, first_seed: int, workers: int, *, check: bool) -> Iterator[Playout]:
    """The games have consecutive seeds."""
    return in_workers(partial(_play_seed, plan, bot, check), range(first_seed, first_seed + games), workers)


@dataclass
class Totals:
    games: int = 0
    wins: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    failures: list[Playout] = field(default_factory=list)
    scores: Counter[int] = field(default_factory=Counter)
    stages: Counter[str] = field(default_factory=Counter)
    """How many games reached each act and agenda, by code."""
    actions: int = 0
    decisions: int = 0
    seconds: float = 0.0
    """Summed over all games, so with several workers it exceeds the time on the clock."""

    def add(self, playout: Playout) -> None:
        self.games += 1
        self.actions += playout.actions
        self.decisions += playout.decisions
        self.seconds += playout.seconds
        if playout.outcome is None:
            self.failures.append(playout)
        else:
            self.wins += playout.outcome.won
            self.outcomes[playout.outcome.resolution] += 1
            self.stages.update(set(playout.outcome.stages))
            if playout.outcome.score is not None:
                self.scores[playout.outcome.score] += 1

    @property
    def score(self) -> float | None:
        return sum(self.scores.elements()) / self.scores.total() if self.scores else None

    @property
    def finished(self) -> int:
        """A game with an error is neither a win nor a loss."""
        return self.games - len(self.failures)

    @property
    def win_rate(self) -> float:
        return self.wins / self.finished if self.finished else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The win rate's 95% Wilson interval."""
        games, rate = self.finished, self.win_rate
        if not games:
            return 0.0, 1.0
        centre = rate + _Z_95**2 / (2 * games)
        spread = _Z_95 * math.sqrt(rate * (1 - rate) / games + _Z_95**2 / (4 * games**2))
        scale = 1 + _Z_95**2 / games
        return min(rate, max(0.0, (centre - spread) / scale)), max(rate, min(1.0, (centre + spread) / scale))
