"""The Guardian assets and skills of The Forgotten Age."""

from arkham.catalog import CardType, catalog
from arkham.content.common.combat import can_strike_back, strike_back, strike_first
from arkham.content.common.effects import heal_among
from arkham.content.common.encounter import discarded_as_the_round_ends
from arkham.content.common.player import discard_when_empty, own_tests_only, skill_bonus
from arkham.content.common.protection import an_attack_damages_you, healable_horror_here, people_here
from arkham.content.common.selectors import current_test, has, in_your_test, is_elite, restockable
from arkham.content.common.weapons import attack
from arkham.rules import can, do, stats, values
from arkham.rules.actions.aiming import attackable
from arkham.rules.actions.attempts import evadable
from arkham.rules.cards import Card
from arkham.rules.choices import best
from arkham.rules.declare import (
    EVADE,
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Cost,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    constant,
    free,
    if_successful,
    in_phase,
    reaction,
    when,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import EnemyAttacks, HarmPlaced
from arkham.rules.faces import define
from arkham.rules.history import actions_completed_this_phase, an_enemy_fell_this_round
from arkham.rules.log import label
from arkham.rules.skilltests.model import matching_icons
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, PLAY_AREA, Phase, Skill, Zone


def _attacker_is_in_reach(this: Script, event: HarmPlaced) -> bool:
    return isinstance(event.cause, EnemyAttacks) and can_strike_back(this, event.cause)


@card("04017")
class SurvivalKnife(Script):
    stab = attack(1)

    @reaction(after(HarmPlaced, in_phase(Phase.ENEMY), an_attack_damages_you, _attacker_is_in_reach), cost=EXHAUST)
    async def riposte(self, event: HarmPlaced) -> None:
        """After an attack damages you in the enemy phase, exhaust this to fight back with +2 combat and +1 damage."""
        if isinstance(event.cause, EnemyAttacks):
            await strike_back(self, event.cause.subject, 2, 1)


@card("53002")
class SurvivalKnife2(Script):
    stab = attack(2)

    @reaction(when(EnemyAttacks, by_you, in_phase(Phase.ENEMY), can_strike_back), cost=EXHAUST, holds_up_trigger=True)
    async def riposte(self, event: EnemyAttacks) -> None:
        """As an enemy attacks you in the enemy phase, exhaust this to fight it first, with +2 combat and +1 damage."""
        await strike_first(self, event, 2, 1)


@card("04018")
class Venturer(Script):
    @free(cost=[SPEND_USE, EXHAUST], target=lambda this: restockable(this, "supplies", "ammo"))
    def restock(self) -> None:
        """Spend 1 supply and exhaust this, to put 1 supply or ammo on an asset of an investigator here."""
        do.add_uses(self.target, 1)


@card("04150")
class TakeTheInitiative(Script):
    own = own_tests_only()

    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def fade(self, committed: Card, icon: Skill | None) -> int:
        """It has one wild icon fewer for each action that anyone has completed in this phase."""
        if committed is not self.card or icon is not None:
            return 0
        return -min(committed.face.wild_icons, actions_completed_this_phase(self.game))


def _suited_assets(this: Script) -> list[Card]:
    if not in_your_test(this):
        return []
    return [asset for asset in this.you.assets if matching_icons(asset, current_test(this).skill)]


@card("04151")
class WellPrepared(Script):
    @free(cost=EXHAUST, target=_suited_assets)
    def make_use_of(self) -> None:
        """Exhaust this to add the matching icons on one of your assets to your test."""
        test = current_test(self)
        test.boost(self.card, matching_icons(self.target, test.skill))


class Emboldened(Script):
    """Intrepid, while it is an asset."""

    daring = skill_bonus(INTELLECT, COMBAT, AGILITY)
    fleeting = discarded_as_the_round_ends()


_INTREPID_AS_AN_ASSET = define(
    catalog()["04192"].model_copy(update={"code": "04192a", "type": CardType.ASSET}), Emboldened
)


@card("04192")
class Intrepid(Script):
    @if_successful(lambda this, _: this.card.zone is Zone.COMMITTED)
    async def embolden(self, _: SkillTest) -> None:
        """If the test succeeds, this is an asset until the round ends, giving +1 intellect, combat and agility."""
        do.note(self.game, "zone", "{} enters play as an asset.", self.card)
        await do.enter_play(self.card, PLAY_AREA, self.you, as_face=_INTREPID_AS_AN_ASSET)


async def _fire_a_burst(this: Script) -> None:
    this.paid = await do.choose_number(this.you, "Spend how much ammo?", 1, min(5, this.card.uses))
    await do.spend_uses(this.card, this.you, this.paid)


@card("04229")
class BrowningAutomaticRifle(Script):
    @action(FIGHT, cost=Cost("uses", 1, SPEND_USE.can_pay, _fire_a_burst))
    async def shoot(self) -> None:
        """Spend 1 to 5 ammo to fight. That many is both the combat bonus and the base damage."""
        await do.fight(self, bonus=self.paid, damage=self.paid - 1)


def _holds_captive(this: Script, enemy: Card) -> bool:
    return enemy is this.card.host and not is_elite(enemy)


@card("04265")
class Handcuffs(Script):
    @action(
        EVADE,
        only_if=lambda this: this.card.host is None,
        target=lambda this: [enemy for enemy in evadable(this) if has(enemy, "Humanoid")],
    )
    async def cuff(self) -> None:
        """While this is not attached, evade a Humanoid with combat. If you do, attach this to it."""
        await do.evade(self, COMBAT, once_evaded=self._lock)

    async def _lock(self, test: SkillTest) -> None:
        if test.target_remains and self.card.in_play:
            await do.attach(self.card, self.target)

    restrained = constant(stats.CANNOT_READY, "Unless it is Elite, that enemy cannot ready.")(_holds_captive)
    harmless = constant(stats.CANNOT_TAKE_DOOM, "Nor can doom be placed on it.")(_holds_captive)


@card("04304")
class Kerosene(Script):
    used_up = discard_when_empty("supplies")

    @action(
        cost=[EXHAUST, SPEND_USE],
        only_if=lambda this: an_enemy_fell_this_round(this.you.location) and healable_horror_here(this),
    )
    async def burn_the_body(self) -> None:
        """If an enemy fell here this round, exhaust this and spend 1 supply.

        The investigators and Allies here share 1 or 2 points of horror healing.
        """
        most = min(2, healable_horror_here(self))
        horror = await do.choose_number(self.you, "Heal how much horror?", min(1, most), most)
        await heal_among(self, people_here(self), horror=horror)


def _toughest_foes(this: Script) -> list[Card]:
    toughest = best(engaged_enemies(this.you), values.fight)
    return [enemy for enemy in attackable(this) if enemy in toughest]


@card("04305")
class Flamethrower(Script):
    @action(FIGHT, cost=SPEND_USE, target=_toughest_foes)
    async def torch(self) -> None:
        """Spend 1 ammo to fight, with +4 combat, the enemy engaged with you that has the highest fight.

        A hit shares out up to 4 damage, plus any extra, among the enemies engaged with you.
        """
        await do.fight(self, bonus=4, spread=self._share_out)

    async def _share_out(self, extra: int) -> dict[Card, int]:
        shares: dict[Card, int] = {}
        for enemy in engaged_enemies(self.you):
            if can.damage(enemy, self.you):
                left = max(0, 4 + extra - sum(shares.values()))
                shares[enemy] = await do.choose_number(self.you, f"Deal how much damage to {label(enemy)}?", 0, left)
        return shares
