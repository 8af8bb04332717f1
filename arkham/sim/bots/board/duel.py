"""What one enemy will cost one investigator who always makes the best choice between fighting and evading it."""

import math
from functools import lru_cache
from typing import NamedTuple

from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.sim.bots.scale import ACTION

_ROUNDS_OF_DODGING = 3
_MOST_TROUBLE = 30.0
"""Past this, an enemy that need not be defeated is better put up with."""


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
    flight: float = math.inf
    """The cost of simply walking off, if it would not come along."""
    reluctance: float = 1.0
    """How many times dearer a fight is for being put off. Above 1, it makes a bot get on with one that it must win."""

    def fighting(self, health: int) -> float:
        """Roughly, the cost of fighting it to the end."""
        swings = -(-health // self.damage) / self.hit
        attacks = max(0.0, swings - 1.5) / ACTIONS_PER_TURN + self.retaliates * swings * (1 - self.hit)
        return swings * ACTION + attacks * self.attack

    @property
    def slipping_away(self) -> float:
        """Roughly, the cost of evading it once."""
        attacks = (1 - self.dodge) ** 2 + self.is_alert * (1 - self.dodge)
        return min(self.flight, (ACTION + attacks * self.attack / 2) / self.dodge)

    def getting_past(self, health: int) -> float:
        return min(self.fighting(health), 2 * self.slipping_away)

    def trouble(self, health: int) -> float:
        """Roughly, the cost of having it about."""
        return min(self.fighting(health), _ROUNDS_OF_DODGING * self.slipping_away, _MOST_TROUBLE)


@lru_cache(maxsize=1 << 15)
def engaged(duel: Duel, health: int, actions: int, at_large: float) -> float:
    """With this many actions to go before it attacks. If it is left, each point of health costs `at_large`."""
    if health <= 0:
        return 0.0
    if not actions:
        return duel.attack + _next_turn(duel, health, at_large)
    miss = engaged(duel, health, actions - 1, at_large)
    hit = engaged(duel, health - duel.damage, actions - 1, at_large)
    fighting = duel.hit * hit + (1 - duel.hit) * (miss + duel.retaliates * duel.attack)
    slip = evaded(duel, health, actions - 1, at_large)
    evading = duel.dodge * slip + (1 - duel.dodge) * (miss + duel.is_alert * duel.attack)
    return min(ACTION + min(fighting, evading), duel.flight + at_large * health)


@lru_cache(maxsize=1 << 15)
def evaded(duel: Duel, health: int, actions: int, at_large: float) -> float:
    """While it lies exhausted at the investigator's location."""
    if health <= 0:
        return 0.0
    if not actions:
        return _next_turn(duel, health, at_large)
    hit, miss = [evaded(duel, left, actions - 1, at_large) for left in (health - duel.damage, health)]
    return min(ACTION + duel.hit * hit + (1 - duel.hit) * miss, at_large * health)


@lru_cache(maxsize=1 << 12)
def chance_of_winning(hit: float, blows: int, lives: int, retaliates: bool, actions: int = ACTIONS_PER_TURN) -> float:
    """In a fight to the end, which takes `blows` hits to win and `lives` attacks to lose."""
    if blows <= 0 or lives <= 0:
        return float(blows <= 0)
    if not actions:
        return chance_of_winning(hit, blows, lives - 1, retaliates)
    landed = chance_of_winning(hit, blows - 1, lives, retaliates, actions - 1)
    return hit * landed + (1 - hit) * chance_of_winning(hit, blows, lives - retaliates, retaliates, actions - 1)


def _next_turn(duel: Duel, health: int, at_large: float) -> float:
    return min(duel.reluctance * duel.fighting(health), duel.slipping_away + at_large * health)
