"""Tasks that can set themselves aside and be finished later."""

from collections.abc import Coroutine, Generator
from types import coroutine
from typing import Any, TypeAlias

Task: TypeAlias = Coroutine[Any, Any, object]

_PARKED = object()


@coroutine
def park() -> Generator[object, None, None]:
    """Suspend the innermost task, with all that it has still to do."""
    yield _PARKED


@coroutine
def run_until_parked(task: Task) -> Generator[object, object, bool]:
    """Start or resume a task, passing its decisions on. True if it finished, False if it parked."""
    answer = None
    while True:
        try:
            request = task.send(answer)
        except StopIteration:
            return True
        if request is _PARKED:
            return False
        answer = yield request
