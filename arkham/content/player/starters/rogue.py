"""The assets of Winifred Habbamock's deck, apart from levels of earlier cards."""

from arkham.content.common.margins import reward
from arkham.content.common.player import skill_bonus
from arkham.content.common.selectors import has, investigators_here
from arkham.rules import do, values
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Easing,
    Script,
    SkillTest,
    action,
    by_you,
    card,
    free,
    play_aid,
    reaction,
    spend_resources,
    when,
    without_abilities,
)
from arkham.rules.engagement import can_ready
from arkham.rules.events import TestBegins
from arkham.rules.terms import AGILITY, COMBAT, ActionType

without_abilities("60310")  # Leather Jacket

_FIRE = [EXHAUST, SPEND_USE]


async def _follow_up(this: Script, other: str, *, both: bool) -> bool:
    """Ready the gun, or take its other reward, or both. True if the other is taken."""
    can_ready_it = can_ready(this.card)
    readies = both or (can_ready_it and await do.choose(this.you, "Which?", {"Ready it": True, other: False}))
    if readies:
        do.ready(this.card)
    return both or not readies


async def _fire_mauser(this: Script, combat: int, *, has_both: bool) -> None:
    async def profit(test: SkillTest) -> None:
        if await _follow_up(this, "Gain 1 resource", both=has_both and test.succeeded_by >= 4):
            do.gain_resources(this.you, 1)

    await do.fight(this, bonus=combat, damage=1, begins=reward(this, 2, "Ready it or gain 1 resource.", profit))


@card("60306")
class MauserC96(Script):
    @action(FIGHT, cost=_FIRE)
    async def shoot(self) -> None:
        """Exhaust this and spend 1 ammo to fight with +1 combat and +1 damage.

        Succeeding by 2 or more readies it or gains you 1 resource.
        """
        await _fire_mauser(self, 1, has_both=False)


@card("60321")
class MauserC96Level2(Script):
    @action(FIGHT, cost=_FIRE)
    async def shoot(self) -> None:
        """Exhaust this and spend 1 ammo to fight with +2 combat and +1 damage.

        Succeeding by 2 or more readies it or gains you 1 resource, and by 4 or more does both.
        """
        await _fire_mauser(self, 2, has_both=True)


@card("60331")
class BerettaM1918(Script):
    @action(FIGHT, cost=_FIRE)
    async def shoot(self) -> None:
        """Exhaust this and spend 1 ammo to fight with +4 combat and +1 damage.

        Succeeding by 2 or more readies it or deals 1 more damage, and by 4 or more does both.
        """
        hits_harder: list[bool] = []

        async def decide(test: SkillTest) -> None:
            if not hits_harder:  # A doubled success repeats the result, and not the choice.
                hits_harder.append(await _follow_up(self, "Deal 1 more damage", both=test.succeeded_by >= 4))

        follow_up = reward(self, 2, "Ready it or deal 1 more damage.", decide)
        await do.fight(self, bonus=4, damage=lambda _: 1 + any(hits_harder), begins=follow_up)


def _damaged_items(this: Script) -> list[Card]:
    return [item for other in investigators_here(this) for item in other.assets if item.damage and has(item, "Item")]


@card("60309")
class LonnieRitter(Script):
    muscle = skill_bonus(COMBAT)

    @free(cost=[EXHAUST, spend_resources(1)], target=_damaged_items)
    async def repair(self) -> None:
        """Exhaust her and pay 1 resource to heal 1 damage from an Item of an investigator here, and 1 of her horror."""
        await do.heal(self.target, damage=1)
        await do.heal(self.card, horror=1)


def _ways_to_aim(test: SkillTest) -> dict[str, tuple[bool, bool]]:
    """Whether to use agility, and whether to use the enemy's evade, for the changes that this attack is open to."""
    source = test.source
    if test.action is not ActionType.FIGHT or not source.face.is_asset or not has(source, "Firearm"):
        return {}
    uses_combat, has_evade = test.skill is COMBAT, test.target is not None and test.target.facts.evade is not None
    ways = {"Use agility": (True, False), "Use its evade": (False, True), "Both": (True, True)}
    return {label: way for label, way in ways.items() if way[0] <= uses_combat and way[1] <= has_evade}


@card("60327")
class Sharpshooter(Script):
    @reaction(when(TestBegins, by_you, lambda _, event: _ways_to_aim(event.test)), cost=EXHAUST)
    async def aim(self, event: TestBegins) -> None:
        """As you attack with a Firearm, exhaust this to test agility, with your combat modifiers too.

        Instead or as well, you may test against the enemy's evade.
        """
        test, enemy = event.test, event.test.target
        with_agility, against_evade = await do.choose(self.you, "Aim how?", _ways_to_aim(test))
        if with_agility:
            test.skill, test.merged = AGILITY, COMBAT
        if against_evade and enemy is not None:
            test.replace_difficulty(lambda _: values.evade(enemy))


def chucks_help(played: Card) -> list[Easing]:
    if not played.face.is_event or not has(played, "Tactic", "Trick"):
        return []
    return [Easing(fast=True, discount=2), Easing(fast=True, skill_value=2), Easing(discount=2, skill_value=2)]


@card("60332")
class ChuckFergus(Script):
    @play_aid(cost=EXHAUST)
    def drive(self, played: Card, _: bool) -> list[Easing]:
        """Exhaust him as you play a Tactic or Trick event, for two of these: fast, 2 cheaper, +2 skill value."""
        return chucks_help(played)
