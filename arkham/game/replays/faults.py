"""An exception, as a replay keeps it."""

import re
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arkham.catalog.vocabulary import Record
from arkham.game.invariants import BrokenInvariantError

LONGEST_STEP = 10.0
"""In seconds of processor time. A step takes about a thousandth of one."""

_PARTICULARS = re.compile(r"<.*?>|'.*?'|\d+")


class Fault(Record):
    message: str
    kind: str
    """The same for every occurrence of one mistake, whichever cards are involved."""
    traceback: str
    recurs: bool = True
    """False if the steps alone did not cause it, as when a bot or an interface is at fault."""


class EndlessStepError(Exception):
    """The engine never came to the next decision."""


def fault_of(error: BaseException, *, recurs: bool = True) -> Fault:
    cause = error
    while cause.__cause__ is not None:
        cause = cause.__cause__
    frames = traceback.extract_tb(cause.__traceback__)
    kind = type(cause).__name__
    if isinstance(cause, BrokenInvariantError):
        kind += f": {_PARTICULARS.sub('…', str(cause))}"
    elif frames and not isinstance(cause, EndlessStepError | RecursionError):
        kind += f" in {Path(frames[-1].filename).stem}.{frames[-1].name}"
    # A replay is meant to be passed on, and need not say whose computer it came from.
    story = "".join(traceback.format_exception(error)).replace(f'"{Path.home()}', '"~')
    return Fault(message=f"{type(error).__name__}: {error}", kind=kind, traceback=story, recurs=recurs)


@contextmanager
def endless_steps_stopped() -> Iterator[None]:
    """Windows has no such timer, and only the main thread can hear it."""
    if not hasattr(signal, "SIGVTALRM") or threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGVTALRM, _stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, LONGEST_STEP)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


def _stop(*_: object) -> None:
    raise EndlessStepError(f"one step has run for {LONGEST_STEP:g} seconds")
