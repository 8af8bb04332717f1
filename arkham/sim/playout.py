"""One game, played to its end by a bot."""

import time
import traceback
from typing import NamedTuple

from arkham.game import Game
from arkham.game.auditing import Audit
from arkham.game.invariants import BrokenInvariantError
from arkham.game.outcome import Outcome, outcome_of
from arkham.game.starting import Plan, starting_state
from arkham.game.timeline import Timeline
from arkham.sim.bots import Bot, Situation

DECISION_CAP = 20_000
"""A game that passes this many decisions has stalled."""


class Playout(NamedTuple):
    seed: int
    outcome: Outcome | None
    error: str | None
    """For a game that crashed, broke an invariant or stalled: the traceback, whose last line says which."""
    actions: int
    decisions: int
    seconds: float


def play_out(plan: Plan, seed: int, bot: Bot, *, check: bool = False) -> Playout:
    started = time.perf_counter()
    state = starting_state(plan, seed)
    decisions, error = 0, None
    try:
        timeline = Timeline.begin(state)
        game, audit = Game(timeline), Audit(timeline) if check else None
        choose = timeline.apply if audit is None else audit.choose
        while True:
            if audit is not None:
                audit.check()
            if game.decision is None:
                break
            if decisions == DECISION_CAP:
                raise BrokenInvariantError(f"the game has stalled after {decisions} decisions")
            choose(bot(Situation(game)).key)
            decisions += 1
    except Exception:  # noqa: BLE001 - reported as this game's error, so that one fault does not end a batch
        error = traceback.format_exc()
    outcome = None if error else outcome_of(state)
    return Playout(seed, outcome, error, state.actions_taken, decisions, time.perf_counter() - started)
