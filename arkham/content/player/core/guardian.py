"""The core set's Guardian cards."""

from arkham.content.common.effects import choose_harm
from arkham.content.common.player import discard_when_empty, paid_boost, skill_bonus
from arkham.content.common.selectors import (
    clues_here,
    damageable_enemies_here,
    has,
    investigators_here,
    you_defeat_an_enemy,
)
from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    DAMAGE_ITSELF,
    DISCARD_ITSELF,
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    card,
    constant,
    free,
    play,
    reaction,
    to_itself,
    when,
    would,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import Defeated, EnemyAttacks, HarmPlaced
from arkham.rules.geography import connections, enemies_at, investigators_at
from arkham.rules.keywords import uses
from arkham.rules.terms import COMBAT, WILLPOWER, Zone


@card("01016")
class Automatic45(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +1 combat and +1 damage."""
        await do.fight(self, bonus=1, damage=1)


@card("01017")
class PhysicalTraining(Script):
    willpower = paid_boost(WILLPOWER)
    combat = paid_boost(COMBAT)


@card("01018")
class BeatCop(Script):
    backup = skill_bonus(COMBAT)

    @free(cost=DISCARD_ITSELF, target=damageable_enemies_here)
    async def strike(self) -> None:
        """Discard this to deal an enemy here 1 damage."""
        await do.deal(self.target, 1)


@card("01028")
class BeatCop2(Script):
    backup = skill_bonus(COMBAT)

    @free(cost=[EXHAUST, DAMAGE_ITSELF], target=damageable_enemies_here)
    async def strike(self) -> None:
        """Exhaust this and deal it 1 damage, to deal an enemy here 1 damage."""
        await do.deal(self.target, 1)


@card("01019")
class FirstAid(Script):
    used_up = discard_when_empty("supplies")

    @action(
        cost=SPEND_USE,
        target=lambda this: [
            you for you in investigators_here(this) if you.damage or can.healable_horror(you, this.you)
        ],
    )
    async def treat(self) -> None:
        """Spend 1 supply to heal 1 damage or 1 horror from an investigator at your location."""
        damage, horror = await choose_harm(
            self.you, "Heal what?", self.target.damage, can.healable_horror(self.target, self.you)
        )
        await do.heal(self.target, damage, horror)


@card("01020")
class Machete(Script):
    @action(FIGHT)
    async def slash(self) -> None:
        """Fight with +1 combat, and +1 damage if the target is the only enemy engaged with you."""
        await do.fight(self, bonus=1, damage=lambda _: int(engaged_enemies(self.you) == [self.target]))


def _attacker_can_be_bitten(this: Script, event: HarmPlaced) -> bool:
    return event.damage > 0 and isinstance(event.cause, EnemyAttacks) and can.damage(event.cause.subject, this.you)


@card("01021")
class GuardDog(Script):
    @reaction(when(HarmPlaced, to_itself, _attacker_can_be_bitten))
    async def bite_back(self, event: HarmPlaced) -> None:
        """When an enemy's attack damages this ally, deal that enemy 1 damage."""
        if isinstance(event.cause, EnemyAttacks):
            await do.deal(event.cause.subject, 1)


@card("01022")
class Evidence(Script):
    @play(after(Defeated, you_defeat_an_enemy, clues_here))
    async def search_the_body(self, _: Defeated) -> None:
        """Play on defeating an enemy, to discover 1 clue where you are."""
        await do.discover(self.you)


@card("01023")
class Dodge(Script):
    # By ruling, this comes ahead of what the enemy does "when" it attacks.
    @play(would(EnemyAttacks, lambda this, event: event.you in investigators_here(this)))
    async def duck(self, event: EnemyAttacks) -> None:
        """Play to cancel an enemy's attack on an investigator at your location."""
        await do.cancel(self, event)


def caught_at(location: Card) -> list[Card]:
    return [*enemies_at(location), *investigators_at(location)]


def blast_sites(this: Script) -> list[Card]:
    here = this.you.location
    return [site for site in [here, *connections(here)] if any(can.damage(card, this.you) for card in caught_at(site))]


@card("01024")
class DynamiteBlast(Script):
    @play(target=blast_sites)
    async def explode(self) -> None:
        """Deal 3 damage to every enemy and investigator at your location, or at a connecting one."""
        await do.deal(caught_at(self.target), 3)


@card("01025")
class ViciousBlow(Script):
    @constant(stats.ATTACK_DAMAGE, works_in=[Zone.COMMITTED])
    def hit_harder(self, test: SkillTest) -> int:
        """A successful attack deals +1 damage."""
        return int(test.succeeded)


def _firearms_here(this: Script) -> list[Card]:
    assets = [asset for you in investigators_here(this) for asset in you.assets]
    return [asset for asset in assets if has(asset, "Firearm") and uses.bears(asset, "ammo")]


@card("01026")
class ExtraAmmunition(Script):
    @play(target=_firearms_here)
    def reload(self) -> None:
        """Put 3 ammo on a Firearm that an investigator at your location controls."""
        do.add_uses(self.target, 3)


@card("01027")
class PoliceBadge(Script):
    authority = skill_bonus(WILLPOWER)

    @free(cost=DISCARD_ITSELF, target=lambda this: [you for you in investigators_here(this) if you is this.game.active])
    def pull_rank(self) -> None:
        """Discard this to give the active investigator, if at your location, 2 additional actions."""
        do.gain_actions(self.chosen_investigator, 2)


@card("01029")
class Shotgun(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +3 combat. Base damage is the margin of success, or of failure, from 1 to 5."""
        await do.fight(self, bonus=3, damage=self._spread)

    def _spread(self, test: SkillTest) -> int:
        hits_bystander = self.target.engaged not in (None, self.you)
        return min(5, max(1, test.succeeded_by, test.failed_by * hits_bystander)) - 1
