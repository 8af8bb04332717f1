"""What one seed came to."""

from collections.abc import Mapping
from typing import NamedTuple

from arkham.game.outcome import Outcome
from arkham.sim.observing import Ending, Observer
from arkham.sim.playout import Course, Playout


class Leg(NamedTuple):
    """One scenario, played to its end."""

    scenario: str
    resolution: str
    won: bool
    rounds: int
    score: int | None
    ending: Ending | None
    """What ended it, if it was lost."""
    party: tuple[str, ...]


class Career(NamedTuple):
    """What a scenario or a campaign did to one investigator."""

    name: str
    experience: int
    physical_trauma: int
    mental_trauma: int
    fate: str
    """"survived", "resigned", "defeated", "killed" or "insane"."""


class Result(NamedTuple):
    """One game, or one whole campaign. With an `error`, it is neither won nor lost."""

    seed: int
    won: bool | None = None
    outcome: str | None = None
    """A scenario's resolution, or a campaign's result."""
    error: str | None = None
    epilogue: int | None = None
    legs: tuple[Leg, ...] = ()
    careers: tuple[Career, ...] = ()
    usage: Mapping[tuple[str, str, str], int] = {}
    bought: tuple[int, ...] = ()
    """Places in the upgrade list."""
    actions: int = 0
    decisions: int = 0
    seconds: float = 0.0
    courses: tuple[Course, ...] = ()
    """Of the game that failed; or of every game, if that was asked for."""


def last_line(error: str) -> str:
    """Of a traceback, the part that says what went wrong."""
    return error.strip().rpartition("\n")[2]


def leg_of(outcome: Outcome, observer: Observer) -> Leg:
    party = tuple(each.name for each in outcome.investigators)
    ending = None if outcome.won else observer.ending
    return Leg(outcome.scenario, outcome.resolution, outcome.won, outcome.rounds, outcome.score, ending, party)


def result_of(playout: Playout, observer: Observer, *, with_course: bool) -> Result:
    outcome, trauma = playout.outcome, dict(enumerate(playout.course.plan.trauma))
    result = Result(
        playout.seed,
        error=playout.error,
        actions=playout.actions,
        decisions=playout.decisions,
        seconds=playout.seconds,
        courses=(playout.course,) if with_course or outcome is None else (),
    )
    if outcome is None:
        return result
    careers = tuple(
        Career(
            each.name,
            each.experience,
            each.physical_trauma - physical,
            each.mental_trauma - mental,
            each.lost or each.fate or "survived",
        )
        for seat, each in enumerate(outcome.investigators)
        for physical, mental in [trauma.get(seat, (0, 0))]
    )
    legs = (leg_of(outcome, observer),)
    return result._replace(
        won=outcome.won, outcome=outcome.resolution, legs=legs, careers=careers, usage=observer.usage
    )
