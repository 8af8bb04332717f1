"""The same work for many items: here, in other processes, or on a cluster."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import NoReturn, TypeVar

from arkham.sim.crews import Crew, in_order, warm_up
from arkham.sim.processes import Processes

__all__ = ["in_workers", "warm_up"]

T = TypeVar("T")
R = TypeVar("R")


def _give_up(item: object) -> NoReturn:
    raise RuntimeError(f"every worker that was given {item!r} died")


def in_workers(
    work: Callable[[T], R],
    items: Sequence[T],
    workers: int,
    *,
    cluster: str | None = None,
    lost: Callable[[T], R] = _give_up,
) -> Generator[R, None, None]:
    """Results come in the order of the items, however many workers there are. One worker is this process."""
    crew: Crew
    if cluster is not None:
        from arkham.sim.cluster import Cluster

        crew = Cluster(work, cluster)
    elif min(workers, len(items)) > 1:
        crew = Processes(work, min(workers, len(items)))
    else:
        warm_up()
        yield from map(work, items)
        return
    with closing(crew):
        yield from in_order(crew, items, lost)
