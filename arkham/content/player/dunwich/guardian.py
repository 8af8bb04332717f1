"""The Guardian assets and skills of The Dunwich Legacy."""

from arkham.catalog import Slot
from arkham.content.common.combat import your_assets
from arkham.content.common.player import extra_slots, skill_bonus
from arkham.content.common.protection import shields_others
from arkham.content.common.selectors import damageable_enemies_here
from arkham.content.common.weapons import shot
from arkham.content.player.dream_eaters_packs.guardian_skills import Leadership2
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    FIGHT,
    Script,
    SkillTest,
    action,
    card,
    constant,
    free,
    reaction,
    spend_resources,
    to_itself,
    when,
)
from arkham.rules.engagement import engaged_investigators, is_engaged
from arkham.rules.events import Defeated
from arkham.rules.script import Ability
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import COMBAT, INTELLECT, WILLPOWER, Period, Skill, Zone


def _spare_the_bystander(test: SkillTest) -> None:
    test.spares_bystander = True


@card("02016")
class Blackjack(Script):
    @action(FIGHT)
    async def cosh(self) -> None:
        """Fight with +1 combat. A miss hurts no other investigator."""
        await do.fight(self, bonus=1, begins=_spare_the_bystander)


@card("51002")
class Blackjack2(Script):
    @action(FIGHT)
    async def cosh(self) -> None:
        """Fight with +2 combat. If the enemy is engaged with someone else, a hit deals +1 damage and a miss none."""
        is_distracted = any(other is not self.you for other in engaged_investigators(self.target))
        await do.fight(self, bonus=2, damage=int(is_distracted), begins=_spare_the_bystander)


@card("02106")
class BrotherXavier(Script):
    faith = skill_bonus(WILLPOWER)
    step_in = shields_others()

    @reaction(when(Defeated, to_itself), target=damageable_enemies_here)
    async def last_rites(self, _: Defeated) -> None:
        """When he is defeated, deal an enemy here 2 damage."""
        await do.deal(self.target, 2)


_HOLSTER = ExtraSlot(Slot.HAND, "Weapon")


@card("02147")
class Bandolier(Script):
    holsters = extra_slots("You have 1 more hand slot, for a Weapon.", _HOLSTER)


@card("51001")
class Bandolier2(Script):
    holsters = extra_slots("You have 2 more hand slots, for Weapons.", _HOLSTER, _HOLSTER)

    @constant(stats.SKILL)
    def confidence(self, you: Investigator, skill: Skill) -> int:
        """With Weapons in 2 or more hand slots, you have +1 willpower."""
        if you is not self.you or skill is not WILLPOWER:
            return 0
        held = [gun for gun in your_assets("Weapon")(self) if not stats.NEEDS_NO_SLOT.holds(gun, Slot.HAND, you.assets)]
        return int(sum(weapon.face.slots.count(Slot.HAND) for weapon in held) >= 2)


def _sharpens(skill: Skill) -> Ability:
    declare = free(cost=spend_resources(2), text=f"Pay 2 resources for +1 {skill} until the phase ends.")
    return declare(lambda this: do.modify(this, this.you, stats.SKILL, detail=skill, until=Period.PHASE))


@card("02185")
class KeenEye(Script):
    intellect = _sharpens(INTELLECT)
    combat = _sharpens(COMBAT)


@card("02226")
class Springfield(Script):
    shoot = shot(3, 2)

    @constant(stats.CANNOT_BE_USED_AGAINST)
    def unwieldy(self, weapon: Card, you: Investigator, enemy: Card) -> bool:
        """It cannot attack an enemy that is engaged with you."""
        return weapon is self.card and is_engaged(enemy, you)


@card("02301")
class LightningGun(Script):
    shoot = shot(5, 2)


@card("02260")
class Leadership(Script):
    inspire = Leadership2.inspire


@card("02299")
class ViciousBlow2(Script):
    @constant(stats.ATTACK_DAMAGE, works_in=[Zone.COMMITTED])
    def hit_harder(self, test: SkillTest) -> int:
        """A successful attack deals +1 damage, or +2 if it succeeds by 2 or more."""
        return test.succeeded + (test.succeeded_by >= 2)
