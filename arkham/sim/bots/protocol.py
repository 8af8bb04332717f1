"""What a bot is handed, and what it gives back."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from arkham.errors import ArkhamError
from arkham.game import Game, View
from arkham.game.timeline import Resample, Timeline
from arkham.kernel import Decision, Option


class Situation:
    """A game's current decision, and all that the deciding seat may know. Nothing is worked out until it is read.

    It holds until the decision is made.
    """

    __slots__ = ("_game", "decision", "options")

    def __init__(self, game: Game) -> None:
        decision = game.decision
        if decision is None:
            raise ArkhamError("The game is over, so there is nothing to decide.")
        self._game = game
        self.decision: Decision = decision
        self.options: tuple[Option, ...] = decision.options

    @property
    def view(self) -> View:
        return self._game.view(self.decision.seat)

    def resample(self, seed: int) -> Game:
        """A game to try things on, in which all that this seat cannot know is dealt afresh. It has no log."""
        return _Imagined(imagine(self._game._timeline, self.decision.seat, seed))


class Bot(Protocol):
    def __call__(self, situation: Situation, /) -> Option:
        """One of `situation.options`."""


class Hint(NamedTuple):
    option: Option
    reason: str


def imagine(timeline: Timeline, seat: int, seed: int) -> Timeline:
    twin = timeline.fork()
    twin.state.log = None
    twin.apply(Resample(seat, seed))
    return twin


class _Imagined(Game):
    """A resampled game, which cannot be taken back to the real one."""

    __slots__ = ()

    def fork(self) -> Game:
        return _Imagined(self._timeline.fork())

    def resample(self, seed: int) -> Game:
        return _Imagined(super().resample(seed)._timeline)

    def undo(self) -> bool:
        since = next(entry for entry in reversed(self._timeline.journal) if isinstance(entry, str | Resample))
        return isinstance(since, str) and super().undo()
