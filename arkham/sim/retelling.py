"""A simulated game once more: as a log to read, or as a replay file."""

from pathlib import Path

from arkham.game import replays
from arkham.game.looking import read_log
from arkham.game.starting import starting_state
from arkham.game.timeline import Timeline
from arkham.game.view import LogLine
from arkham.sim.playout import Course


def log_of(course: Course) -> list[LogLine]:
    """As the lead investigator saw it. A game that failed is told up to its fault."""
    state = starting_state(course.plan, course.seed)
    state.log = []
    try:
        timeline = Timeline.begin(state)
        for key in course.keys:
            timeline.apply(key)
    except Exception:
        if course.fault is None:
            raise
    return read_log(state.log, 0)


def keep_replay(course: Course, folder: Path | None, *, audited: bool) -> Path:
    """With no folder, it goes among the faults in the user's data folder."""
    replay = replays.record(starting_state(course.plan, course.seed), course.keys, audited=audited)
    replay = replay.model_copy(update={"fault": replay.fault or course.fault})
    return replays.keep(replay, f"{course.plan.scenario}-{course.seed}", folder)
