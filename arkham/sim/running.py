"""A job played over consecutive seeds, which can be stopped at any moment and taken up again."""

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Generic

from arkham.errors import ArkhamError
from arkham.kernel import seed_or_random
from arkham.sim.batch import in_workers
from arkham.sim.checkpoints import CheckpointError, S, read_checkpoint, write_checkpoint
from arkham.sim.fingerprints import bot_digest, digest_of, engine_digest
from arkham.sim.jobs import Job
from arkham.sim.processes import MOST_WORKERS, available_cores

MOST_GAMES = 10_000_000
SAVE_SECONDS = 5.0


class Run(Generic[S]):
    """`tally` always holds the results of the first so many seeds, so a run that is cut short is a fair sample."""

    def __init__(self, job: Job[Any], tally: S, games: int, seed: int | None, checkpoint: str | Path | None) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise ArkhamError(f"A run has from 1 to {MOST_GAMES:,} games, not {games}.")
        self.job, self.games = job, games
        self.tally: S = tally
        self.seed = seed_or_random(seed)
        self.checkpoint = None if checkpoint is None else Path(checkpoint)
        self.is_resumed = self.checkpoint is not None and self.checkpoint.exists()
        self._digests: dict[str, str] = {}
        if self.checkpoint is not None:
            self._digests = {name: digest_of(part) for name, part in job.parts().items()}
            self._digests |= {"bot": bot_digest(job.bot), "engine": engine_digest()}
            if self.is_resumed:
                self._resume(self.checkpoint, seed)

    def play(
        self, workers: int | None, cluster: str | None = None, on_result: Callable[[Any], object] | None = None
    ) -> None:
        """With no number of workers, there is one for each core. Whatever stops it is raised, after a last save."""
        if workers is not None and not 1 <= workers <= MOST_WORKERS:
            raise ArkhamError(f"A run has from 1 to {MOST_WORKERS} workers, not {workers}.")
        seeds = range(self.seed + self.tally.games, self.seed + self.games)
        results = in_workers(self.job, seeds, workers or available_cores(), cluster=cluster, lost=self.job.lost)
        saved = self._save()
        try:
            with closing(results):
                for result in results:
                    with _uninterrupted():
                        if on_result is not None:
                            on_result(result)
                        self.tally.add(result)
                    if time.monotonic() - saved > SAVE_SECONDS:
                        saved = self._save()
        finally:
            with _uninterrupted():
                self._save()

    def _save(self) -> float:
        if self.checkpoint is not None:
            write_checkpoint(self.checkpoint, self._digests, self.seed, self.tally)
        return time.monotonic()

    def _resume(self, path: Path, seed: int | None) -> None:
        stored = read_checkpoint(path, type(self.tally))
        changed = [name for name, digest in self._digests.items() if stored.digests.get(name) != digest]
        changed += ["seed"] * (seed not in (None, stored.seed))
        if changed:
            raise CheckpointError(
                f"The run in {path} cannot go on, because its {' and '.join(changed)} changed. "
                "Delete the file, or name another, to start afresh."
            )
        self.seed, self.tally = stored.seed, stored.tally
        self.games = max(self.games, self.tally.games)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Put off Ctrl-C, so that no result is half counted."""
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    heard: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if heard:
        raise KeyboardInterrupt
