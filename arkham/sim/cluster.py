"""A crew on a Dask cluster. Only a run that asks for one imports this."""

import logging
import pickle
import queue
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from functools import lru_cache
from typing import Any

from arkham.errors import ArkhamError
from arkham.sim.crews import Chunk, do_chunk, packed, warm_up
from arkham.sim.fingerprints import engine_digest

_PATIENCE_SECONDS = 15
_RECOUNT_SECONDS = 2
_ONE_GAME_AT_A_TIME = threading.Lock()
"""Cards are loaded on first use, which threads must not do together. They would gain nothing anyway."""


class Cluster:
    """Dask itself gives a dead worker's chunk to another, and each chunk is one future, so it comes back once."""

    def __init__(self, work: Callable[[Any], object], address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise ArkhamError('A cluster needs Dask: pip install "arkham[cluster]".') from error
        self._work, self._address = packed(work), address
        self._busy: dict[Any, range] = {}
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._size, self._counted = 0, -float("inf")
        self._dask: Any = distributed
        try:
            self._client = self._dask.Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ArkhamError(f"No Dask scheduler answers at {address}: {error}.") from error
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        except TimeoutError as error:
            self.close()
            raise ArkhamError(f"The cluster at {address} has no workers.") from error

    @property
    def size(self) -> int:
        """Two chunks for each worker, so that none waits for the network. Workers may come and go."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._require_scheduler()
            try:
                self._size, self._counted = 2 * max(1, len(self._client.nthreads())), time.monotonic()
            except OSError as error:
                raise self._gone() from error
        return self._size

    def send(self, span: range, items: Sequence[Any]) -> None:
        self._require_scheduler()
        future = self._client.submit(_work_there, self._work, engine_digest(), items, pure=False)
        self._busy[future] = span
        future.add_done_callback(self._finished.put)

    def collect(self) -> tuple[range, Chunk | None]:
        while True:
            try:
                future = self._finished.get(timeout=0.25)
                return self._busy.pop(future), self._chunk_of(future)
            except queue.Empty:
                self._require_scheduler()

    def close(self) -> None:
        # Dask logs a traceback if it is closed while it looks for a lost scheduler, which is reported anyway.
        earlier = logging.root.manager.disable
        logging.disable(earlier if self._client.status == "running" else logging.ERROR)
        try:
            self._client.close()
        finally:
            logging.disable(earlier)

    def _chunk_of(self, future: Any) -> Chunk | None:
        try:
            chunk: Chunk = future.result()
        except self._dask.KilledWorker:
            return None
        except (CancelledError, OSError) as error:
            raise self._gone() from error
        except (AttributeError, ImportError) as error:
            raise ArkhamError(f"The cluster needs this version of arkham, and any bot of yours: {error}.") from error
        future.release()
        return chunk

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise self._gone()

    def _gone(self) -> ArkhamError:
        return ArkhamError(f"The scheduler at {self._address} has gone, or cannot load arkham.")


def _work_there(work: bytes, engine: str, items: Sequence[Any]) -> Chunk:
    with _ONE_GAME_AT_A_TIME:
        if engine != engine_digest():
            raise ArkhamError("A worker of the cluster has another version of arkham, or other plugins.")
        return do_chunk(_unpacked(work), items)


@lru_cache(maxsize=4)
def _unpacked(work: bytes) -> Callable[[Any], object]:
    warm_up()
    loaded: Callable[[Any], object] = pickle.loads(work)
    return loaded
