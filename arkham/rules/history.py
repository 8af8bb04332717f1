"""What has happened so far in a turn, phase or round, for the cards that ask."""

from typing import Final

from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Period

_TURN: Final = Period.TURN
_PHASE: Final = Period.PHASE
_ACTIONS: Final = "actions completed"


def _add(game: State, period: Period, name: str, amount: int = 1) -> None:
    counts = game.used.setdefault(period, {})
    counts[name] = counts.get(name, 0) + amount


def _count(game: State, period: Period, name: str) -> int:
    return game.used.get(period, {}).get(name, 0)


def record_action(game: State) -> None:
    _add(game, _PHASE, _ACTIONS)


def actions_completed_this_phase(game: State) -> int:
    return _count(game, _PHASE, _ACTIONS)


def record_own_action(you: Investigator, cost: int) -> None:
    """The active investigator begins an action."""
    _add(you.game, _TURN, f"actions begun/{you.seat}")
    if not cost:
        _add(you.game, _TURN, f"free actions/{you.seat}")
    elif cost > 1:
        record_further_actions(you, cost - 1)


def record_further_actions(you: Investigator, count: int) -> None:
    _add(you.game, _TURN, f"further actions/{you.seat}", count)


def actions_this_turn(you: Investigator) -> int:
    """How many actions the active investigator has begun, whatever each cost. One that is under way counts."""
    return _count(you.game, _TURN, f"actions begun/{you.seat}")


def actions_paid_for_this_turn(you: Investigator) -> int:
    return actions_this_turn(you) - _count(you.game, _TURN, f"free actions/{you.seat}")


def actions_spent_this_turn(you: Investigator) -> int:
    """What the active investigator's actions have cost."""
    return actions_paid_for_this_turn(you) + _count(you.game, _TURN, f"further actions/{you.seat}")


def mark_turn_start(game: State) -> None:
    for you in game.investigators:
        if you.performed:
            _add(game, _TURN, f"performed earlier/{you.seat}", len(you.performed))


def performed_this_turn(you: Investigator) -> tuple[ActionType, ...]:
    """The types of the investigator's actions since the current turn began, whoever's it is. One can have several."""
    return you.performed[_count(you.game, _TURN, f"performed earlier/{you.seat}") :]


def record_commit(you: Investigator) -> None:
    _add(you.game, Period.ROUND, f"commits/{you.seat}")


def committed_this_round(you: Investigator) -> int:
    return _count(you.game, Period.ROUND, f"commits/{you.seat}")


def record_treachery(you: Investigator) -> None:
    _add(you.game, Period.ROUND, f"treacheries drawn/{you.seat}")


def drew_a_treachery_this_round(you: Investigator) -> bool:
    return _count(you.game, Period.ROUND, f"treacheries drawn/{you.seat}") > 0


def record_defeat(enemy: Card, by: Investigator | None, health: int) -> None:
    game = enemy.game
    if enemy.at is not None:
        _add(game, Period.ROUND, f"#{enemy.at.handle}/enemies defeated")
    if by is not None and game.active is not None:
        printed = (enemy.face.health or 0) * (game.player_count if enemy.facts.health_per_investigator else 1)
        _add(game, _TURN, f"printed health defeated/{by.seat}", printed)
        if by is game.active:
            _add(game, _TURN, f"health defeated/{by.seat}", health)


def an_enemy_fell_this_round(location: Card) -> bool:
    return _count(location.game, Period.ROUND, f"#{location.handle}/enemies defeated") > 0


def health_defeated_this_turn(you: Investigator) -> int:
    """The total health of the enemies that the active investigator has defeated in this turn."""
    return _count(you.game, _TURN, f"health defeated/{you.seat}")


def printed_health_defeated_this_turn(you: Investigator) -> int:
    """Whoever's turn it is."""
    return _count(you.game, _TURN, f"printed health defeated/{you.seat}")
