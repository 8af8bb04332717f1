"""What the enemies in play are going to cost."""

import math
from collections.abc import Collection, Iterator, Mapping
from copy import copy
from typing import NamedTuple

from arkham.catalog import Keyword
from arkham.content.scenarios.goals import Defeat
from arkham.kernel.native import mypyc_attr
from arkham.rules import stats, values
from arkham.rules.attacks import can_attack
from arkham.rules.cards import Card, Investigator
from arkham.rules.engagement import not_ignored
from arkham.rules.geography import connections
from arkham.rules.state import State
from arkham.rules.terms import AGILITY, ActionType, Phase
from arkham.sim.bots import scale
from arkham.sim.bots.board import duel as duels
from arkham.sim.bots.board.duel import Duel
from arkham.sim.bots.board.errands import Errand
from arkham.sim.bots.cards.means import Attempt, Means

_HOPELESS = Attempt(0.02, 1)
_UNDYING = 12
"""The health that an enemy with none is taken to have."""
_NUISANCE = 2.0
"""The least that an enemy costs for each round of its company."""
_WORST = 0.9
"""Enemies cannot cost as much as the defeat that they only threaten."""
_MUCH_LESS = 0.7
_SOLIDARITY, _EFFORT = 1.5, 0.85
"""What it counts for to spare somebody else their trouble with an enemy, and the fight that that takes."""
_BACKED = 0.4
"""The share of evasions for which the hand can spare its icons."""
_BOUNTY = 0.75
"""For each point of health of an enemy at hand, so that a blow counts even if as many are still needed."""
_MUST_DEFEAT, _HUNTING, _IN_THE_WAY, _LEFT_BEHIND = 1.2, 1.05, 0.8, 0.42
"""How much of an enemy's trouble is left after walking away from it."""


class _Pack(NamedTuple):
    """An enemy, with its swarm cards if it has any."""

    host: Card
    size: int
    health: int
    is_in_a_crowd: bool
    """Whoever it is engaged with is engaged with more than one card."""


def _packs(game: State) -> list[_Pack]:
    packs, engaged = [], [enemy.engaged for enemy in game.enemies if enemy.engaged is not None]
    for enemy in game.enemies:
        if enemy.host is None:
            members = [enemy, *enemy.swarm]
            health = _UNDYING if enemy.face.health is None else sum(map(values.remaining_health, members))
            is_in_a_crowd = len(members) > 1 or (enemy.engaged is not None and engaged.count(enemy.engaged) > 1)
            packs.append(_Pack(enemy, len(members), max(1, health), is_in_a_crowd))
    return packs


@mypyc_attr(allow_interpreted_subclasses=True)  # Otherwise `copy` cannot make one.
class Threats:
    """Odds and prices are those of the game as it stands. They can be applied to any game that follows from it."""

    def __init__(
        self, means: Mapping[int, Means], seat: int, quarry: Mapping[int, Defeat], actions: Mapping[int, int]
    ) -> None:
        self._means, self._seat = means, seat
        self._quarry = quarry
        """The enemies that have to be defeated, by id."""
        self._actions = actions
        """How many each seat will have before enemies next attack."""
        self._route: Collection[int] = ()
        """The ids of the locations where the deciding investigator has business."""
        self._at_hand = means
        """The means with which to face the enemies that are close. They may be better than usual, or worse."""
        self._duels: dict[tuple[object, ...], Duel] = {}

    def along(self, route: Collection[int]) -> "Threats":
        other = copy(self)
        other._route = route
        return other

    def faced_with(self, means: Mapping[int, Means]) -> "Threats":
        """As they would be if some of the investigators had other means."""
        other = copy(self)
        other._at_hand = {**self._means, **means}
        return other

    def given(self, actions: int) -> "Threats":
        """As they would be if the deciding investigator had this many actions."""
        other = copy(self)
        other._actions = {**self._actions, self._seat: actions}
        return other

    def total(self, game: State, moved_to: Card | None = None) -> float:
        """With `moved_to`, as it would be if the deciding investigator went there."""
        if not game.enemies or not game.investigators:
            return 0.0
        places = {you: moved_to if moved_to and you.seat == self._seat else you.location for you in game.investigators}
        packs = [(pack, self._victims(pack, places)) for pack in _packs(game) if not self._is_undone(pack.host)]
        beset = [you for pack, victims in packs if not pack.host.exhausted for you in victims]
        shares, loose = dict.fromkeys(places, 0.0), 0.0
        for pack, victims in packs:
            at_large = self._at_large(pack, places)
            loose += _bounded(at_large + (0.0 if victims else self._approach(pack, places)))
            for you in victims:
                up_close = self._up_close(pack, you.seat, max(1, beset.count(you)), at_large, places)
                shares[you] += up_close - at_large if up_close > at_large else _bounded(up_close) - _bounded(at_large)
        limits = {you: _WORST * self._means[you.seat].at_stake for you in places}
        return loose + math.fsum([_saturated(cost, limits[you]) for you, cost in shares.items()])

    def at_large(self, game: State) -> float:
        """The part of the total that stays, whatever becomes of those whom the enemies are upon."""
        return math.fsum([_bounded(self._at_large(pack, game.investigators)) for pack in _packs(game)])

    def _is_undone(self, enemy: Card) -> bool:
        return enemy.exhausted and enemy.id in self._quarry and self._quarry[enemy.id].by_evading

    def _victims(self, pack: _Pack, places: Mapping[Investigator, Card]) -> list[Investigator]:
        """Those whom it is engaged with, or would engage once it was ready."""
        enemy = pack.host
        if enemy.engaged is not None and enemy.engaged in places:
            return [enemy.engaged]
        present = [you for you, place in places.items() if place is enemy.at]
        if not present or values.has_keyword(enemy, Keyword.ALOOF):
            return []
        present = [you for you in not_ignored(enemy, present) if not stats.CANNOT_ENGAGE.holds(enemy, you)]
        if len(present) < 2 or values.has_keyword(enemy, Keyword.MASSIVE):
            return present
        at_large = self._at_large(pack, places)
        is_free_to_go = all(self._actions[you.seat] for you in present)
        choose = max if is_free_to_go or not enemy.exhausted else min
        return [choose(present, key=lambda you: self._up_close(pack, you.seat, 1, at_large, places))]

    def _at_large(self, pack: _Pack, investigators: Collection[Investigator]) -> float:
        """What it costs while it is engaged with nobody, given that whoever is best at it will deal with it."""
        enemy, means = pack.host, self._at_hand if pack.host.id in self._quarry else self._means
        duels_with = [self._duel(pack, you.seat, means[you.seat]) for you in investigators]
        if enemy.id in self._quarry:
            return _MUST_DEFEAT * min([duel.fighting(pack.health) for duel in duels_with]) + _BOUNTY * pack.health
        if _is_harmless(enemy):
            return 0.0
        if not not_ignored(enemy, list(investigators)):
            return _LEFT_BEHIND * min([duel.trouble(pack.health) for duel in duels_with])
        is_in_the_way = enemy.location.id in self._route
        share = _HUNTING if _hunts(enemy) else _IN_THE_WAY if is_in_the_way else _LEFT_BEHIND
        return share * min([duel.trouble(pack.health) for duel in duels_with])

    def _up_close(
        self, pack: _Pack, seat: int, crowd: int, at_large: float, places: Mapping[Investigator, Card]
    ) -> float:
        duel = self._duel(pack, seat, self._at_hand[seat])
        actions, rate = self._actions[seat], round(at_large / pack.health, 1)
        if pack.host.exhausted:
            # Nobody can walk away from it once the turns are over, or if that would leave it to somebody else.
            is_left_to_one = any(not self._actions[you.seat] for you, place in places.items() if place is pack.host.at)
            can_leave = pack.host.game.phase is Phase.INVESTIGATION and not is_left_to_one
            cost = duels.evaded(duel, pack.health, actions * can_leave, rate)
        else:
            cost = duels.engaged(duel, pack.health, -(-actions // crowd), rate) + (crowd - 1) * duel.attack / crowd
        cost += _BOUNTY * (pack.size - 1)
        can_fall = pack.host.face.health is not None
        return cost + can_fall * (_BOUNTY + min(_BOUNTY * 2, duel.attack / 10)) * pack.health

    def _approach(self, pack: _Pack, places: Mapping[Investigator, Card]) -> float:
        """What it takes to get at one that stands aloof, or what a hunter next door is about to do."""
        enemy = pack.host
        if _is_harmless(enemy):
            return scale.ACTION * (enemy.id in self._quarry)
        if enemy.exhausted or not _hunts(enemy):
            return 0.0
        beside = [enemy.location, *connections(enemy.location)]
        seats = [you.seat for you in not_ignored(enemy, list(places)) if places[you] in beside]
        return max([self._duel(pack, seat).attack / (1 + min(1, self._actions[seat])) for seat in seats], default=0.0)

    def toll(self, location: Card) -> float:
        """In actions, what the enemies at a location would cost the deciding investigator who entered it."""
        if not any(enemy.at is location for enemy in location.game.enemies):
            return 0.0
        here = [pack for pack in _packs(location.game) if pack.host.at is location and pack.host.id not in self._quarry]
        waiting = [pack for pack in here if not pack.host.engaged and not values.has_keyword(pack.host, Keyword.ALOOF)]
        return math.fsum([self._duel(pack, self._seat).getting_past(pack.health) for pack in waiting]) / scale.ACTION

    def is_for_another(self, location: Card) -> bool:
        """Whether somebody who is close by would have much less trouble with the enemies in and around a location."""
        near = [location, *connections(location)]
        packs = [pack for pack in _packs(location.game) if pack.host.at in near and not _is_harmless(pack.host)]

        def cost(seat: int) -> float:
            return math.fsum([self._duel(pack, seat).getting_past(pack.health) for pack in packs])

        others = [seat for seat, means in self._means.items() if means.you.at in near and seat != self._seat]
        return any(cost(seat) < _MUCH_LESS * cost(self._seat) for seat in others)

    def errands(self, game: State) -> Iterator[Errand]:
        """Enemies to go after: the scenario's, those that hold doom, and those that beset somebody weaker."""
        for pack in _packs(game):
            enemy, duel = pack.host, self._duel(pack, self._seat)
            actions = duel.fighting(pack.health) / scale.ACTION
            doom = enemy.doom * scale.DOOM * len(game.investigators)
            if (aim := self._quarry.get(enemy.id)) is not None:
                yield Errand(aim.reason, enemy.location, 2 * scale.ACTION * pack.health + doom + aim.worth, actions)
            elif doom:
                yield Errand(f"get rid of the doom on {enemy.name}", enemy.location, doom, actions)
            elif enemy.engaged is not None and enemy.engaged.seat != self._seat:
                theirs = self._duel(pack, enemy.engaged.seat).trouble(pack.health)
                relief = _SOLIDARITY * (theirs - _EFFORT * duel.fighting(pack.health))
                yield Errand(f"help {enemy.engaged.name} with {enemy.name}", enemy.location, relief, actions)

    def _duel(self, pack: _Pack, seat: int, means: Means | None = None) -> Duel:
        means = means or self._means[seat]
        key = (pack.host.id, pack.size, pack.is_in_a_crowd, pack.host.location.id, means)
        if key not in self._duels:
            duel, aim = _size_up(pack, means), self._quarry.get(pack.host.id)
            if aim is not None and aim.by_evading:
                duel = duel._replace(hit=duel.dodge, damage=_UNDYING * pack.health, retaliates=duel.is_alert)
            self._duels[key] = duel if aim is None else duel._replace(reluctance=_MUST_DEFEAT)
        return self._duels[key]


def _saturated(cost: float, limit: float) -> float:
    """It never levels off altogether, so that even a hopeless position has a best move."""
    knee = limit / 2
    return cost if cost <= knee else knee + knee * math.log(2 * cost / knee - 1) / 2


def _bounded(cost: float) -> float:
    return _saturated(cost, _WORST * scale.DEFEAT)


def _is_harmless(enemy: Card) -> bool:
    """While nobody engages it."""
    return values.has_keyword(enemy, Keyword.ALOOF) and not stats.ATTACKS_ALL_PRESENT.holds(enemy)


def _hunts(enemy: Card) -> bool:
    return values.has_keyword(enemy, Keyword.HUNTER)


def _size_up(pack: _Pack, means: Means) -> Duel:
    enemy = pack.host
    facts, you = enemy.facts, enemy.game.seats[means.you.seat]
    can_fall = facts.fight is not None and facts.health is not None and not stats.CANNOT_ATTACK.holds(you, enemy)
    to_deal = max(1, min(_UNDYING, pack.health * 2 // 3))  # The rest can be dealt bare-handed.
    hit = _HOPELESS
    if can_fall:
        hit = means.best_attempt(ActionType.FIGHT, values.fight(enemy), to_deal, in_a_crowd=pack.is_in_a_crowd)
    dodge = _HOPELESS
    if facts.evade is not None:
        dodge = means.best_attempt(ActionType.EVADE, values.evade(enemy))
        backed = means.best_attempt(ActionType.EVADE, values.evade(enemy) - min(2, means.backing(AGILITY)))
        dodge = Attempt((1 - _BACKED) * dodge.chance + _BACKED * backed.chance, 1)
    attacks = pack.size * can_attack(enemy, you)
    harm = means.harm(attacks * values.enemy_damage(enemy), attacks * values.enemy_horror(enemy))
    # Rounded, so that the same duel comes up again and again.
    attack = round(2 * max(_NUISANCE, harm)) / 2
    return Duel(
        round(hit.chance, 2),
        hit.amount,
        round(dodge.chance, 2),
        attack,
        values.has_keyword(enemy, Keyword.RETALIATE),
        values.has_keyword(enemy, Keyword.ALERT),
        scale.ACTION + attack if values.has_keyword(enemy, Keyword.MASSIVE) else math.inf,
    )
