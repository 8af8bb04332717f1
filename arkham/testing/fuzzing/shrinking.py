"""Cutting a failing game down to a late position, few steps and few cards, with the same kind of fault."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from arkham.game import replays
from arkham.game.replays import Replay
from arkham.game.replays.faults import fault_of
from arkham.game.replays.trial import Step, Trial
from arkham.rules import piles
from arkham.rules.state import State
from arkham.rules.terms import Zone

_MOST_SECONDS = 20
"""Of processor time. The best so far is kept."""


class _Attempt(NamedTuple):
    start: State
    steps: list[Step]


def shrunk(start: State, steps: Sequence[Step], error: BaseException) -> Replay:
    """A fault that the steps alone do not cause, such as a bot's, keeps its whole game."""
    whole = replays.record(start, steps, error=error)
    if whole.fault is None or not whole.fault.recurs:
        return whole
    shrinker = _Shrinker(_Attempt(start, whole.steps), whole.fault.kind)
    shrinker.shrink()
    note = f"Shrunk from {len(whole.steps)} steps. Cards that made no difference were removed from the game."
    return replays.record(*shrinker.best, error=error, note=note)


class _Shrinker:
    def __init__(self, best: _Attempt, kind: str) -> None:
        self.best, self._kind = best, kind
        self._deadline = time.process_time() + _MOST_SECONDS

    def shrink(self) -> None:
        length = None
        while length != len(self.best.steps):
            length = len(self.best.steps)
            self._start_later()
            self._drop_steps()
            self._drop_cards()

    def _adopt(self, attempt: _Attempt) -> bool:
        """If it fails in the same way. The steps that are no longer allowed are passed over."""
        if time.process_time() > self._deadline:
            return False
        taken: list[Step] = []
        try:
            trial = Trial(attempt.start)
            for step in filter(trial.allows, attempt.steps):
                taken.append(step)
                trial.take(step)
        except Exception as error:  # noqa: BLE001 - compared with the fault that is being shrunk
            if fault_of(error).kind == self._kind:
                self.best = _Attempt(attempt.start, taken)
                return True
        return False

    def _start_later(self) -> None:
        if not self.best.steps:
            return
        trial, later = Trial(self.best.start), []
        for done, step in enumerate(self.best.steps[:-1], 1):
            trial.take(step)
            if trial.timeline.is_at_rest:
                later.append(_Attempt(trial.state.copy(), self.best.steps[done:]))
        back = 1
        while back <= len(later) and not self._adopt(later[-back]):
            back += 1 + back // 4

    def _drop_steps(self) -> None:
        size = len(self.best.steps) // 2
        while size:
            for first in range(len(self.best.steps) - size - 1, -1, -size):
                start, steps = self.best
                if first + size < len(steps):
                    self._adopt(_Attempt(start, steps[:first] + steps[first + size :]))
            size //= 2

    def _drop_cards(self) -> None:
        game = self.best.start
        hosts = {card.host for card in game.cards}
        loose = [card for you in game.seats for card in you.hand + you.play_area if card not in hosts]
        for number in [card.id for card in loose if not card.sealed]:
            simpler = self.best.start.copy()
            piles.place(simpler.cards[number], Zone.REMOVED)
            self._adopt(_Attempt(simpler, self.best.steps))
