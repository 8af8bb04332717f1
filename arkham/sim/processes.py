"""A crew of processes on this computer.

`concurrent.futures` is not used because one death breaks its whole pool, without saying whose work was at fault.
"""

import math
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import get_context, parent_process, resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple

from arkham.errors import ArkhamError
from arkham.sim.crews import Chunk, do_chunk, packed, warm_up

MOST_WORKERS = 61
"""Windows can wait on no more."""

_READY = "ready"


def available_cores() -> int:
    """Those that this process may use, which in a container can be fewer than it sees."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # There is no such file, or it sets no limit.
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text(encoding="ascii").split())
        cores = min(cores, math.ceil(quota / period))
    return min(cores, MOST_WORKERS)


class _Worker(NamedTuple):
    process: BaseProcess
    pipe: Any
    """A `Connection`, or on Windows a `PipeConnection`."""


class Processes:
    def __init__(self, work: Callable[[Any], object], size: int) -> None:
        self.size = size
        self._work = packed(work)
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, range] = {}
        self._has_started = False

    def send(self, span: range, items: Sequence[Any]) -> None:
        with _deaf_to_ctrl_c():
            worker = self._idle.pop() if self._idle else self._hire()
            self._busy[worker] = span
        with suppress(OSError):  # It has died, which `collect` will find.
            worker.pipe.send(items)

    def collect(self) -> tuple[range, Chunk | None]:
        while True:
            # With a timeout, because Windows hears no Ctrl-C during a wait.
            ready = wait([worker.pipe for worker in self._busy], timeout=0.25)
            for worker in [worker for worker in self._busy if worker.pipe in ready]:
                try:
                    answer = worker.pipe.recv()
                except (EOFError, OSError):
                    return self._bury(worker), None
                if isinstance(answer, Chunk):
                    self._idle.append(worker)
                    return self._busy.pop(worker), answer
                if answer != _READY:
                    raise ArkhamError(f"A worker could not load the bot ({answer}). Define it in a module of its own.")
                self._has_started = True

    def close(self) -> None:
        workers = [*self._idle, *self._busy]
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.pipe.close()

    def _hire(self) -> _Worker:
        context = get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._work), daemon=True)
        process.start()
        theirs.close()
        return _Worker(process, ours)

    def _bury(self, worker: _Worker) -> range:
        worker.process.join()
        worker.pipe.close()
        span = self._busy.pop(worker)
        if not self._has_started and (worker.process.exitcode or 0) > 0:
            raise ArkhamError('No worker could start. A script must start its run under `if __name__ == "__main__":`.')
        return span


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot reach one that is still starting."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # Starting it would undo the mask.
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


def _serve(pipe: Any, packed_work: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    try:
        work = pickle.loads(packed_work)
    except (AttributeError, ImportError) as error:
        pipe.send(str(error))
        return
    warm_up()
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        pipe.send(_READY)
        while True:
            pipe.send(do_chunk(work, pipe.recv()))


def _follow_parent() -> None:
    """A parent that is killed leaves no worker behind, even in the middle of a long game."""
    if (parent := parent_process()) is not None:
        parent.join()
        os._exit(1)
