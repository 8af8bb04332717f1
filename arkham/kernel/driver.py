"""Steps a game's coroutine from one decision to the next."""

from collections.abc import Callable

from arkham.kernel.decisions import Decision, IllegalChoiceError
from arkham.kernel.tasks import Task


class Driver:
    """Runs `main()` with `send()`; asyncio plays no part.

    Given the decision that `main()` is known to ask first, it starts only when that is answered,
    so a copy of a game that is never played costs no stepping.
    """

    __slots__ = ("_main", "_task", "decision")

    def __init__(self, main: Callable[[], Task], first: Decision | None = None) -> None:
        self._main = main
        self._task: Task | None = None
        self.decision = first
        if first is None:
            self._send(None)

    def answer(self, key: str) -> None:
        if self.decision is None:
            raise IllegalChoiceError("the game is over, so there is nothing to choose")
        position = self.decision.position(key)
        if self._task is None:
            self._send(None)
        self._send(position)

    def _send(self, position: int | None) -> None:
        if self._task is None:
            self._task = self._main()
        try:
            self.decision = self._task.send(position)
        except StopIteration:
            self.decision = None
