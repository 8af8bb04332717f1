"""What the enemies in play are going to cost."""

from collections.abc import Collection, Iterator, Mapping
from copy import copy

from arkham.catalog import Keyword
from arkham.rules import stats, values
from arkham.rules.attacks import can_attack
from arkham.rules.cards import Card, Investigator
from arkham.rules.geography import connections
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Phase
from arkham.sim.bots import scale
from arkham.sim.bots.duel import Duel
from arkham.sim.bots.errands import Errand
from arkham.sim.bots.means import Attempt, Means

_HOPELESS = Attempt(0.01, 1)
_UNDYING = 16
"""The health that an enemy with none is taken to have."""
_NUISANCE = 1.5
"""The least that an enemy costs for each round of its company."""
_BOUNTY = 0.4
"""For each point of health of an enemy at hand, so that a blow counts even if the same number are still needed."""
_MUST_DEFEAT, _IN_THE_WAY, _HUNTING, _LEFT_BEHIND = 1.0, 0.8, 0.7, 0.2


class Threats:
    """Odds and prices are those of the game as it stands. They can be applied to any game that follows from it."""

    def __init__(
        self, means: Mapping[int, Means], seat: int, quarry: Mapping[int, str], actions: Mapping[int, int]
    ) -> None:
        self._means, self._seat = means, seat
        self._quarry = quarry
        """Why each enemy that has to be defeated does, by its id."""
        self._actions = actions
        """How many each seat will have before enemies next attack."""
        self._route: Collection[int] = ()
        """The ids of the locations where the deciding investigator has business."""
        self._duels: dict[tuple[object, ...], Duel] = {}

    def along(self, route: Collection[int]) -> "Threats":
        other = copy(self)
        other._route = route
        return other

    def faced_with(self, means: Means) -> "Threats":
        """As they would be if the deciding investigator had other means."""
        other = copy(self)
        other._means, other._duels = {**self._means, self._seat: means}, {}
        return other

    def total(self, game: State, moved_to: Card | None = None) -> float:
        """With `moved_to`, as it would be if the deciding investigator went there."""
        if not game.enemies:
            return 0.0
        places = {you: you.location for you in game.investigators if you.seat in self._means}
        if moved_to is not None:
            places[game.seats[self._seat]] = moved_to
        if not places:
            return 0.0
        victims = {enemy: self._victim(enemy, places) for enemy in game.enemies}
        crowding = [victim for enemy, victim in victims.items() if not enemy.exhausted and enemy.host is None]
        total = 0.0
        for enemy, victim in victims.items():
            if victim is None:
                total += self._from_afar(enemy, places)
            else:
                crowd = crowding.count(victim) if enemy.host is None else 1 + crowding.count(victim)
                total += self._up_close(enemy, victim, places, max(1, crowd))
            if enemy.face.health is not None and (victim is not None or enemy.id in self._quarry):
                total += _BOUNTY * _health(enemy)
        return total

    def _victim(self, enemy: Card, places: Mapping[Investigator, Card]) -> Investigator | None:
        if enemy.engaged in places:
            return enemy.engaged
        present = [you for you, place in places.items() if place is enemy.at]
        if not present or values.has_keyword(enemy, Keyword.ALOOF):
            return None
        return next((you for you in present if you.seat == self._seat), present[0])

    def _up_close(self, enemy: Card, victim: Investigator, places: Mapping[Investigator, Card], crowd: int) -> float:
        health, duel = _health(enemy), self._duel(enemy, victim.seat)
        actions = self._actions[victim.seat]
        if enemy.exhausted:
            # Once the turn is over it readies before it can attack.
            cost = duel.evaded(health, 0 if enemy.game.phase is not Phase.INVESTIGATION else actions)
        else:
            cost = duel.engaged(health, actions // crowd)
        if victim.seat != self._seat and self._seat in self._means and enemy.game.seats[self._seat] in places:
            # Somebody else's enemy is partly the deciding investigator's to defeat.
            return (cost + min(cost, self._duel(enemy, self._seat).slog(health) + duel.attack)) / 2
        return cost

    def _from_afar(self, enemy: Card, places: Mapping[Investigator, Card]) -> float:
        health = _health(enemy)
        cost = min([self._duel(enemy, you.seat).distant(health) for you in places])
        if values.has_keyword(enemy, Keyword.ALOOF):
            return cost + scale.ACTION if enemy.id in self._quarry else 0.0
        if not enemy.exhausted and self._hunts(enemy):
            beside = connections(enemy.location)
            pounces = [
                self._duel(enemy, you.seat).attack
                for you, place in places.items()
                if place in beside and not self._actions[you.seat]
            ]
            cost += max(pounces, default=0.0)
        return cost

    def _hunts(self, enemy: Card) -> bool:
        return values.has_keyword(enemy.host or enemy, Keyword.HUNTER)

    def toll(self, location: Card) -> float:
        """In actions, what the enemies at a location would cost the deciding investigator who entered it."""
        waiting = [
            enemy
            for enemy in location.game.enemies
            if enemy.at is location and enemy.engaged is None and enemy.id not in self._quarry
        ]
        hostile = [enemy for enemy in waiting if not values.has_keyword(enemy, Keyword.ALOOF)]
        return sum([self._duel(enemy, self._seat).engaged(_health(enemy), 2) for enemy in hostile]) / scale.ACTION

    def errands(self, game: State) -> Iterator[Errand]:
        """Enemies to go after: the scenario's, those that hold doom, and those that beset somebody weaker."""
        for enemy in game.enemies:
            if enemy.host is not None:
                continue
            health, duel = _health(enemy), self._duel(enemy, self._seat)
            actions = -(-health // duel.damage) / duel.hit
            if enemy.id in self._quarry:
                yield Errand(self._quarry[enemy.id], enemy.location, 2 * scale.ACTION * health, actions)
            elif enemy.doom:
                reward = enemy.doom * scale.DOOM * len(game.investigators)
                yield Errand(f"get rid of the doom on {enemy.name}", enemy.location, reward, actions)
            elif enemy.engaged is not None and enemy.engaged.seat != self._seat:
                relief = self._duel(enemy, enemy.engaged.seat).slog(health) - duel.slog(health) / 2
                yield Errand(f"help {enemy.engaged.name} with {enemy.name}", enemy.location, relief, actions)

    def _duel(self, enemy: Card, seat: int) -> Duel:
        persistence = self._persistence(enemy)
        key = (enemy.face, enemy.at is not None and enemy.at.id, seat, persistence)
        if key not in self._duels:
            self._duels[key] = self._size_up(enemy, self._means[seat], persistence)
        return self._duels[key]

    def _persistence(self, enemy: Card) -> float:
        if (enemy.host or enemy).id in self._quarry:
            return _MUST_DEFEAT
        if enemy.location.id in self._route:
            return _IN_THE_WAY
        return _HUNTING if self._hunts(enemy) else _LEFT_BEHIND

    def _size_up(self, enemy: Card, means: Means, persistence: float) -> Duel:
        facts, you = enemy.facts, enemy.game.seats[means.you.seat]
        can_fall = facts.fight is not None and facts.health is not None and not stats.CANNOT_ATTACK.holds(you, enemy)
        hit = means.best_attempt(ActionType.FIGHT, values.fight(enemy)) if can_fall else _HOPELESS
        dodge = _HOPELESS if facts.evade is None else means.best_attempt(ActionType.EVADE, values.evade(enemy))
        harm = means.harm(values.enemy_damage(enemy), values.enemy_horror(enemy)) if can_attack(enemy, you) else 0.0
        # Rounded, so that the same duel comes up again and again.
        return Duel(
            round(hit.chance, 2),
            hit.amount,
            round(dodge.chance, 2),
            round(2 * max(_NUISANCE, harm)) / 2,
            values.has_keyword(enemy, Keyword.RETALIATE),
            values.has_keyword(enemy, Keyword.ALERT),
            persistence,
        )


def _health(enemy: Card) -> int:
    return _UNDYING if enemy.face.health is None else max(1, values.remaining_health(enemy))
