"""What is being resolved, on whose behalf, and the tasks that wait for a skill test to end."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, NamedTuple

from arkham.kernel import Task, run_until_parked

if TYPE_CHECKING:
    from arkham.rules.cards import Card, Investigator
    from arkham.rules.events import Event
    from arkham.rules.state import State


class Interrupted(Exception):  # noqa: N818 - control flow, not an error
    """An effect needs a choice from an investigator who has been eliminated, so it stops."""


class ScenarioEnded(Exception):  # noqa: N818 - control flow, not an error
    """A resolution was reached. Unwinds everything that was being resolved."""


class Frame:
    """An effect, or a stretch of framework such as an action or a skill test.

    An effect collects its events in `waiting`, because their "after" triggers wait for it to end.
    Framework has no such list, and its events are answered at once.
    """

    __slots__ = ("actor", "depth", "in_action", "is_cost", "parent", "peril", "source", "waiting")

    def __init__(
        self,
        parent: Frame | None,
        source: Card | None = None,
        actor: Investigator | None = None,
        waiting: list[Event] | None = None,
    ) -> None:
        self.parent = parent
        self.source = source
        self.actor = actor
        """The investigator who is doing this, or None when the scenario is."""
        self.waiting = waiting
        self.peril: Investigator | None = None if parent is None else parent.peril
        """The investigator who must resolve this alone."""
        self.in_action: bool = parent is not None and parent.in_action
        self.is_cost = False
        """What happens in this very frame is the paying of a cost."""
        self.depth: int = 0 if parent is None else parent.depth + (source is not parent.source)
        """How many different cards' effects are open, which is how far the log indents."""


ROOT: Final = Frame(None)


class Parked(NamedTuple):
    task: Task
    frame: Frame
    event: Event | None
    active: Investigator | None
    """Whose turn it is for this task, which may be acting as if it were someone else's."""


async def perform(effect: Callable[..., object], *arguments: object) -> None:
    """Call a card's function and finish it. One that needs no choice need not be a coroutine."""
    outcome = effect(*arguments)
    if outcome is not None and hasattr(outcome, "__await__"):  # A compiled coroutine is no `CoroutineType`.
        await outcome


def run_task(game: State, task: Task) -> Task:
    """Run an ability or an encounter. If it starts a skill test inside another, the rest of it is parked."""
    return task if game.test is None else _step(game, Parked(task, game.frame, game.event, game.active))


async def resume_parked(game: State) -> None:
    while game.parked and game.test is None:
        await _step(game, game.parked.pop(0))
        await game.scenario.recheck(game)


async def _step(game: State, parked: Parked) -> None:
    outer = game.frame, game.event, game.active
    task, game.frame, game.event, game.active = parked
    if not await run_until_parked(task):
        game.parked.append(Parked(task, game.frame, game.event, game.active))
    game.frame, game.event, game.active = outer
