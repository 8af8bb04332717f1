"""One game, played to its end by a bot."""

from __future__ import annotations

import time
import traceback
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from arkham.game import Game
from arkham.game.auditing import Audit
from arkham.game.invariants import BrokenInvariantError
from arkham.game.outcome import Outcome, outcome_of
from arkham.game.starting import Plan, starting_state
from arkham.game.timeline import Timeline
from arkham.rules.watching import Witness
from arkham.sim.bots import Bot, Situation

if TYPE_CHECKING:
    from arkham.game.replays.faults import Fault

DECISION_CAP = 20_000
"""A game that passes this many decisions has stalled."""


class Course(NamedTuple):
    """All that it takes to go through a game again, without its bot."""

    plan: Plan
    seed: int
    keys: list[str]
    """Every choice, even one that raised."""
    fault: Fault | None = None


class Playout(NamedTuple):
    seed: int
    outcome: Outcome | None
    error: str | None
    """For a game that crashed, broke an invariant or stalled: the traceback, whose last line says which."""
    actions: int
    decisions: int
    seconds: float
    course: Course


def play_out(plan: Plan, seed: int, bot: Bot, *, check: bool = False, witness: Witness | None = None) -> Playout:
    started = time.perf_counter()
    state = starting_state(plan, seed)
    state.witness = witness
    keys: list[str] = []
    error = fault = None
    try:
        timeline = Timeline.begin(state, None if check else partial(starting_state, plan, seed))
        game, audit = Game(timeline), Audit(timeline) if check else None
        choose = timeline.apply if audit is None else audit.choose
        while True:
            if audit is not None:
                audit.check()
            if timeline.driver.decision is None:
                break
            if len(keys) == DECISION_CAP:
                raise BrokenInvariantError(f"the game has stalled after {len(keys)} decisions")
            keys.append(key := bot(Situation(game)).key)
            choose(key)
    except Exception as raised:  # noqa: BLE001 - reported as this game's error, so that one fault does not end a batch
        from arkham.game.replays.faults import fault_of

        error, fault = traceback.format_exc(), fault_of(raised, recurs=False)
    outcome = None if error else outcome_of(state)
    seconds = time.perf_counter() - started
    return Playout(seed, outcome, error, state.actions_taken, len(keys), seconds, Course(plan, seed, keys, fault))
