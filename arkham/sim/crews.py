"""Handing out work so that none is lost or done twice, and getting the results back in order."""

import gc
import math
import pickle
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar

from arkham.content.common.weakness_pool import playable_basic_weaknesses
from arkham.errors import ArkhamError

T = TypeVar("T")
R = TypeVar("R")

_CHUNK_SECONDS = 0.2
_LARGEST_CHUNK = 50
_CHUNKS_AHEAD = 4
"""For each worker, how far results may run ahead of a slow one. This is what bounds memory."""
_TRIES = 3

_OBJECTS_BETWEEN_COLLECTIONS = 10_000


class Chunk(NamedTuple):
    results: list[Any]
    seconds: float


class Crew(Protocol):
    """Workers who all have the same work to do."""

    @property
    def size(self) -> int:
        """How many chunks it can have in hand."""

    def send(self, span: range, items: Sequence[Any]) -> None: ...

    def collect(self) -> tuple[range, Chunk | None]:
        """Wait for any span that was sent. It comes back once, with None if its worker died."""

    def close(self) -> None: ...


@cache
def warm_up() -> None:
    """Load what the first game would, so that start-up is not timed as play."""
    import networkx  # noqa: F401

    playable_basic_weaknesses(1)
    # Finished games are reference cycles, and collecting them need not walk the card catalog each time.
    gc.freeze()
    # Most forks are dropped within a few decisions. Collecting less often spares looking at each while it still lives.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def packed(work: Callable[[T], R]) -> bytes:
    try:
        return pickle.dumps(work)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        advice = "Define it at the top level of a module, or use one worker"
        raise ArkhamError(f"The bot cannot be sent to other processes ({error}). {advice}.") from error


def do_chunk(work: Callable[[T], R], items: Sequence[T]) -> Chunk:
    started = time.perf_counter()
    return Chunk([work(item) for item in items], time.perf_counter() - started)


def in_order(crew: Crew, items: Sequence[T], lost: Callable[[T], R]) -> Iterator[R]:
    """A dead worker's items are tried again one by one. `lost` answers for one that keeps killing its worker."""
    done: dict[int, R] = {}
    again: deque[range] = deque()
    deaths: Counter[int] = Counter()
    given = sent = busy = 0
    length = 1
    while given < len(items):
        size = crew.size
        while busy < size and (again or sent < min(len(items), given + size * _CHUNKS_AHEAD * _LARGEST_CHUNK)):
            if again:
                span = again.popleft()
            else:
                # Chunks shrink toward the end, so that the workers finish together.
                span = range(sent, sent + min(length, math.ceil((len(items) - sent) / (2 * size))))
                sent = span.stop
            crew.send(span, items[span.start : span.stop])
            busy += 1
        if given not in done:
            span, chunk = crew.collect()
            busy -= 1
            if chunk is not None:
                done.update(zip(span, chunk.results, strict=True))
                length = max(1, min(_LARGEST_CHUNK, int(_CHUNK_SECONDS * len(span) / max(chunk.seconds, 1e-6))))
            elif len(span) == 1 and deaths[span.start] + 1 == _TRIES:
                done[span.start] = lost(items[span.start])
            else:
                deaths[span.start] += len(span) == 1
                again += [range(place, place + 1) for place in span]
        else:
            yield done.pop(given)
            given += 1
