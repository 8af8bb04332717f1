"""The Circle Undone's Rogue events and skills."""

from functools import partial

from arkham.content.common.effects import for_each
from arkham.content.common.selectors import is_elite, other_investigators
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import EVADE, Extra, Script, by_you, card, constant, play, when
from arkham.rules.events import TestBegins
from arkham.rules.geography import distances, enemies_at
from arkham.rules.terms import AGILITY, INTELLECT, NO_SKILL, Skill, Zone


@card("05029")
class MoneyTalks(Script):
    @play(when(TestBegins, by_you, lambda _, event: event.test.skill is not NO_SKILL))
    def bribe(self, event: TestBegins) -> None:
        """Play as you begin a test. It tests no skill, and your base value is half your resources, rounded down."""
        test = event.test
        test.skill, test.merged, test.replaced_base = NO_SKILL, None, lambda _: self.you.resources // 2


@card("05030")
class Cunning(Script):
    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def well_funded(self, committed: Card, skill: Skill | None) -> int:
        """With 5 resources this has another intellect and another agility icon, and with 10 two more of each."""
        return min(2, self.you.resources // 5) if committed is self.card and skill in (INTELLECT, AGILITY) else 0


_REACH = Extra("reach", 2)


def _buys(this: Script, extra: Extra) -> bool:
    return extra.name in (this.extras or ())


def _served(this: Script) -> list[Card]:
    """Where a service works: here, or with its reach paid for, 1 or 2 connections away."""
    here = this.you.location
    if not _buys(this, _REACH):
        return [here]
    away = distances(this.game).get(here.id, {})
    return [place for place in this.game.locations if away.get(place.id) in (1, 2)]


def _minions(this: Script) -> list[Card]:
    return [enemy for place in _served(this) for enemy in enemies_at(place) if not is_elite(enemy)]


_TWO_CLUES = Extra("2 clues", 2)


def _leads(this: Script) -> list[Card]:
    return [place for place in _served(this) if can.discover(this.you, place) and place.clues > _buys(this, _TWO_CLUES)]


@card("05111")
class IntelReport(Script):
    @play(target=_leads, extras=[_TWO_CLUES, _REACH])
    async def read(self) -> None:
        """Discover a clue here. For 2 more resources each, make it 2 clues, or reach up to 2 connections away."""
        await do.discover(self.you, 1 + _buys(self, _TWO_CLUES), self.target)


_TWO_ENEMIES = Extra("2 enemies", 2)


def _gullible(this: Script) -> list[Card]:
    return [enemy for enemy in _minions(this) if enemy.host is None and can.evade(enemy)]


def _beside(enemy: Card, enemies: list[Card]) -> list[Card]:
    return [other for other in enemies if other.at is enemy.at and other is not enemy]


def _dupes(this: Script) -> list[Card]:
    enemies = _gullible(this)
    return [enemy for enemy in enemies if not _buys(this, _TWO_ENEMIES) or _beside(enemy, enemies)]


@card("05234")
class Decoy(Script):
    @play(EVADE, target=_dupes, extras=[_TWO_ENEMIES, _REACH])
    async def lure(self) -> None:
        """Evade, with no test, an enemy here that is not Elite.

        For 2 more resources each, make it 2 enemies at one location, or reach up to 2 connections away.
        """
        lured = [self.target]
        if _buys(self, _TWO_ENEMIES):
            lured += await do.choose_cards(self.you, "And which other?", _beside(self.target, _gullible(self)), 1)
        await for_each(lured, partial(do.evade_enemy, self.you))


_TWO_DAMAGE = Extra("2 damage", 2)


@card("05277")
class SmallFavor(Script):
    @play(
        target=lambda this: [enemy for enemy in _minions(this) if can.damage(enemy, this.you)],
        extras=[_TWO_DAMAGE, _REACH],
    )
    async def call_in(self) -> None:
        """Deal 1 damage to an enemy here that is not Elite.

        For 2 more resources each, make it 2 damage, or reach up to 2 connections away.
        """
        await do.deal(self.target, 1 + _buys(self, _TWO_DAMAGE))


@card("05156")
class SwiftReflexes(Script):
    @play(only_if=lambda this: this.game.active is not None and not this.game.frame.in_action)
    async def react(self) -> None:
        """Play in anyone's turn, between actions, to take an action at once as if it were your turn."""
        await do.take_immediate_action(self.you)


@card("05319")
class YouOweMeOne(Script):
    @play(target=lambda this: [other for other in other_investigators(this) if other.hand])
    async def call_in(self) -> None:
        """See what someone else holds, and if you like play one card of it, not a weakness. You both then draw."""
        you, debtor = self.you, self.chosen_investigator
        for held in debtor.hand:
            do.show(held, you)
        # A signature card can be controlled by nobody but its owner.
        lendable = [held for held in debtor.hand if not held.face.is_weakness and not held.facts.signature_of]
        playable = [held for held in lendable if can.leave(held) and can.play(you, held)]
        chosen = await do.maybe_choose_card(you, "Play which card?", playable, "None")
        if chosen is not None and await do.play_card(you, chosen):
            await do.draw(you)
            await do.draw(debtor)
