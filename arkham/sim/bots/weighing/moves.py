"""What a move is worth. It is not tried, since a trial would show only one guess at an unrevealed location."""

from arkham.content.scenarios import goals
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Card
from arkham.sim.bots import scale
from arkham.sim.bots.board.errands import of_kind
from arkham.sim.bots.board.outlook import Outlook
from arkham.sim.bots.weighing.appraisal import Score

_BEARABLE = 12.0
"""The most trouble that somebody walks into when another could deal with it better."""
_CAUTION = 0.4
"""How much of the risk in arriving late in a turn counts, given that waiting brings encounters of its own."""


def moving_to(outlook: Outlook, baseline: Score, location: Card) -> Score:
    """The change that a move would make, apart from its action and whatever the location does."""
    course, here = outlook.course, outlook.you.location
    steps = 1 if course is None else course.steps_from(location) - course.steps_from(here)
    trouble = outlook.threats.total(outlook.game, location) + baseline.enemies
    if steps < 0 < trouble:
        trouble = _cost_of_pressing_on(outlook, location, trouble)
    stopping = _cost_of_stopping_at(outlook, location) - _cost_of_stopping_at(outlook, here)
    return Score(enemies=-trouble, progress=-scale.STEP * steps - stopping)


def _cost_of_pressing_on(outlook: Outlook, location: Card, trouble: float) -> float:
    """What lies on the way has to be faced. What counts is facing it with too few actions, or in another's place."""
    fresh = outlook.threats.given(ACTIONS_PER_TURN - 1)
    inevitable = max(0.0, fresh.total(outlook.game, location) - fresh.total(outlook.game))
    too_much = 0.0 if outlook.is_a_fighter else max(0.0, inevitable - _BEARABLE)
    actions_wasted_by_waiting = 1 + 2 * outlook.actions_before_attacks(outlook.you)
    return too_much + _CAUTION * max(0.0, trouble - inevitable) / actions_wasted_by_waiting


def _cost_of_stopping_at(outlook: Outlook, location: Card) -> float:
    if outlook.actions_before_attacks(outlook.you):
        return 0.0
    return sum([aim.worth for aim in of_kind(outlook.aims, goals.Avoid) if aim.location is location])
