"""What a move is worth. It is not tried, since a trial would show only one guess at an unrevealed location."""

from math import fsum

from arkham.content.scenarios import goals
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Card
from arkham.sim.bots import scale
from arkham.sim.bots.board.errands import of_kind
from arkham.sim.bots.board.outlook import Outlook
from arkham.sim.bots.weighing.appraisal import Score

_BEARABLE = 8.0
"""The most trouble that somebody walks into when another could deal with it better."""
_DARING = 30.0
"""The most that they walk into while there is still something to gain by getting ready."""
_CAUTION = 0.4
"""How much of the risk in arriving late in a turn counts, given that waiting brings encounters of its own."""
_RESPITE = 0.5
"""How much it counts to back away from what will have to be faced all the same."""
_BLINDLY = 0.3
"""For entering an unrevealed location with no action left."""
_APART = 0.8
"""For ending a turn with nobody at hand to help with the next encounter."""
_LAST_ROUNDS = 3
_READY_HAND = 6


def moving_to(outlook: Outlook, baseline: Score, location: Card) -> Score:
    """The change that a move would make, apart from its action and whatever the location does."""
    course, here = outlook.course, outlook.you.location
    steps = 1 if course is None else course.steps_from(location) - course.steps_from(here)
    trouble = outlook.threats.total(outlook.game, location) + baseline.enemies
    if steps < 0 < trouble:
        trouble = _cost_of_pressing_on(outlook, location, trouble)
    elif trouble < 0 < steps and course is not None and course.errand.reward > goals.IDLE:
        trouble = -_gain_from_backing_off(outlook, location, -trouble)
    has_business_here = course is not None and len(course.route) == 1
    staying = _cost_of_stopping_at(outlook, here) * (_RESPITE if has_business_here else 1)
    stopping = _cost_of_stopping_at(outlook, location) - staying
    if steps >= 0:
        stopping += fsum([aim.worth for aim in of_kind(outlook.aims, goals.Toll) if aim.location in (here, location)])
    if not outlook.actions_before_attacks(outlook.you):
        trouble += _BLINDLY * (not location.revealed) + _APART * (
            _is_alone(outlook, location) - _is_alone(outlook, here)
        )
    return Score(enemies=-trouble, progress=-(scale.STEP if course is None else course.step) * steps - stopping)


def _is_alone(outlook: Outlook, location: Card) -> bool:
    """Nobody whose turn is over, and who will therefore stay, is there."""
    return not any(
        other.at is location and other.had_turn for other in outlook.game.investigators if other is not outlook.you
    )


def _inevitable(outlook: Outlook, location: Card) -> float:
    """What the move would add to the trouble if it were the first action of a turn."""
    fresh = outlook.threats.given(ACTIONS_PER_TURN - 1)
    return fresh.total(outlook.game, location) - fresh.total(outlook.game)


def _beyond_them(outlook: Outlook, location: Card, trouble: float) -> float:
    """The part of the trouble at a location that is better left to somebody else, or until later."""
    if trouble <= _BEARABLE or outlook.rounds_left <= _LAST_ROUNDS:
        return 0.0
    if outlook.threats.is_for_another(location):
        return trouble - _BEARABLE
    return max(0.0, trouble - _DARING) if len(outlook.you.hand) < _READY_HAND else 0.0


def _cost_of_pressing_on(outlook: Outlook, location: Card, trouble: float) -> float:
    """What lies on the way has to be faced. What counts is facing it with too few actions, or in another's place."""
    inevitable = max(0.0, _inevitable(outlook, location))
    lateness = max(0.0, trouble - inevitable)
    actions_wasted_by_waiting = 1 + 2 * outlook.actions_before_attacks(outlook.you)
    return _beyond_them(outlook, location, inevitable) + _CAUTION * lateness / actions_wasted_by_waiting


def _gain_from_backing_off(outlook: Outlook, location: Card, relief: float) -> float:
    """Trouble that is still there on coming back has only been put off."""
    here = outlook.you.location
    if not any(enemy.at is here for enemy in outlook.game.enemies):
        return _RESPITE * relief
    put_off = min(relief, max(0.0, -_inevitable(outlook, location)))
    return relief - put_off + _beyond_them(outlook, here, put_off)


def _cost_of_stopping_at(outlook: Outlook, location: Card) -> float:
    if outlook.actions_before_attacks(outlook.you):
        return 0.0
    harm = outlook.means[outlook.seat].harm
    return fsum(
        [aim.worth + harm(0, aim.horror) for aim in of_kind(outlook.aims, goals.Avoid) if aim.location is location]
    )
