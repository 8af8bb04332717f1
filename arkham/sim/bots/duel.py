"""What one enemy will cost one investigator who always makes the best choice between fighting and evading it."""

from functools import lru_cache
from typing import NamedTuple

from arkham.sim.bots.scale import ACTION

_TURNS_AHEAD = 2
_ACTIONS = 3
_ROUNDS_OF_DODGING = 4
_MOST_HEALTH = 16


class Duel(NamedTuple):
    hit: float
    """The chance of hitting it."""
    damage: int
    dodge: float
    """The chance of evading it."""
    attack: float
    """What each of its attacks costs."""
    retaliates: bool
    is_alert: bool
    persistence: float
    """The share of the trouble that is left after walking away from it. At 1, it has to be defeated."""

    def engaged(self, health: int, actions: int) -> float:
        """With this many actions to go before it attacks."""
        return _ready(self, min(health, _MOST_HEALTH), actions, _TURNS_AHEAD) + self._beyond_sight(health)

    def evaded(self, health: int, actions: int) -> float:
        """While it lies exhausted at the investigator's location."""
        return _exhausted(self, min(health, _MOST_HEALTH), actions, _TURNS_AHEAD) + self._beyond_sight(health)

    def distant(self, health: int) -> float:
        return self.persistence * self.engaged(health, _ACTIONS)

    def slog(self, health: int) -> float:
        """Roughly, the cost of only ever fighting, or of only ever evading."""
        swings = -(-health // self.damage) / self.hit
        fighting = swings * (ACTION + self.attack * (1 / _ACTIONS + self.retaliates * (1 - self.hit)))
        if self.persistence >= 1:
            return fighting
        return min(fighting, _ROUNDS_OF_DODGING * (ACTION / self.dodge + self.attack * (1 - self.dodge) ** 2))

    def _beyond_sight(self, health: int) -> float:
        return self.slog(health) - self.slog(_MOST_HEALTH) if health > _MOST_HEALTH else 0.0


@lru_cache(maxsize=1 << 15)
def _ready(duel: Duel, health: int, actions: int, turns: int) -> float:
    if health <= 0:
        return 0.0
    if not actions:
        return duel.attack + _next_turn(duel, health, turns)
    miss = _ready(duel, health, actions - 1, turns)
    hit = _ready(duel, health - duel.damage, actions - 1, turns)
    fighting = duel.hit * hit + (1 - duel.hit) * (miss + duel.retaliates * duel.attack)
    slip = _exhausted(duel, health, actions - 1, turns)
    evading = duel.dodge * slip + (1 - duel.dodge) * (miss + duel.is_alert * duel.attack)
    return ACTION + min(fighting, evading)


@lru_cache(maxsize=1 << 15)
def _exhausted(duel: Duel, health: int, actions: int, turns: int) -> float:
    if health <= 0:
        return 0.0
    if not actions:
        return _next_turn(duel, health, turns)
    miss = _exhausted(duel, health, actions - 1, turns)
    fighting = ACTION + duel.hit * _exhausted(duel, health - duel.damage, actions - 1, turns) + (1 - duel.hit) * miss
    leaving = duel.persistence * _next_turn(duel, health, turns)
    return min(fighting, leaving)


def _next_turn(duel: Duel, health: int, turns: int) -> float:
    return _ready(duel, health, _ACTIONS, turns - 1) if turns > 1 else duel.slog(health)
