"""What has happened so far in a turn, phase or round, for the cards that ask."""

from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import Period

_PHASE = Period.PHASE
_ACTIONS = "actions completed"


def _add(game: State, period: Period, name: str, amount: int = 1) -> None:
    counts = game.used.setdefault(period, {})
    counts[name] = counts.get(name, 0) + amount


def _count(game: State, period: Period, name: str) -> int:
    return game.used.get(period, {}).get(name, 0)


def record_action(game: State) -> None:
    _add(game, _PHASE, _ACTIONS)


def actions_completed_this_phase(game: State) -> int:
    return _count(game, _PHASE, _ACTIONS)


def record_treachery(you: Investigator) -> None:
    _add(you.game, Period.ROUND, f"treacheries drawn/{you.seat}")


def drew_a_treachery_this_round(you: Investigator) -> bool:
    return _count(you.game, Period.ROUND, f"treacheries drawn/{you.seat}") > 0


def record_defeat(enemy: Card, by: Investigator | None) -> None:
    game = enemy.game
    if enemy.at is not None:
        _add(game, Period.ROUND, f"#{enemy.at.handle}/enemies defeated")
    if by is not None and game.active is not None:
        health = (enemy.face.health or 0) * (game.player_count if enemy.facts.health_per_investigator else 1)
        _add(game, Period.TURN, f"printed health defeated/{by.seat}", health)


def an_enemy_fell_this_round(location: Card) -> bool:
    return _count(location.game, Period.ROUND, f"#{location.handle}/enemies defeated") > 0


def printed_health_defeated_this_turn(you: Investigator) -> int:
    """Whoever's turn it is."""
    return _count(you.game, Period.TURN, f"printed health defeated/{you.seat}")
