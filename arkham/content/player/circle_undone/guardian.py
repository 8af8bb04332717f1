"""The Guardian assets and skills of The Circle Undone."""

from arkham.content.common.bonds import Enhancer, enhances, recalls, summons
from arkham.content.common.player import discard_when_empty, skill_bonus
from arkham.content.common.protection import shields_others
from arkham.content.common.selectors import clues_here, damageable_enemies_here
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.content.player.circle_undone.multiclass import Thompson
from arkham.rules import do, stats, values
from arkham.rules.cards import Card
from arkham.rules.declare import (
    DAMAGE_ITSELF,
    EXHAUST,
    FIGHT,
    HORROR_TO_ITSELF,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    at,
    by_you,
    card,
    constant,
    forced,
    free,
    reaction,
    to_itself,
)
from arkham.rules.events import CluesDiscovered, Defeated, UsesSpent
from arkham.rules.geography import enemies_at, investigators_at
from arkham.rules.terms import COMBAT, INTELLECT, WILLPOWER, Skill, Zone

MELODY = "Soothing Melody"


@card("05022")
class Steadfast(Script):
    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def hale(self, committed: Card, icon: Skill | None) -> int:
        """It gains a willpower and a combat icon if you have 5 health and sanity left in all, and again at 10."""
        if committed is not self.card or icon not in (WILLPOWER, COMBAT):
            return 0
        return min(2, (values.remaining_health(self.you) + values.remaining_sanity(self.you)) // 5)


@card("05023")
class AceOfSwords(Script):
    edge = skill_bonus(COMBAT)
    foretold = enters_from_opening_hand()


def _is_your_asset(this: Script, asset: Card) -> int:
    return int(asset.face.is_asset and asset.controller is this.you)


@card("54001")
class TheStar(Script):
    sturdy = constant(stats.HEALTH, "Your assets that have health have 1 more.")(_is_your_asset)
    steady = constant(stats.SANITY, "Your assets that have sanity have 1 more.")(_is_your_asset)
    foretold = enters_from_opening_hand()


@card("05109")
class SomethingWorthFightingFor(Script):
    step_in = shields_others("horror")


@card("05151")
class AliceLuxley(Script):
    sleuth = skill_bonus(INTELLECT)

    @reaction(
        after(CluesDiscovered, by_you, lambda _, event: event.amount), cost=EXHAUST, target=damageable_enemies_here
    )
    async def take_a_shot(self, _: CluesDiscovered) -> None:
        """After you discover a clue, exhaust her to deal an enemy here 1 damage."""
        await do.deal(self.target, 1)


@card("05186")
class GuardiansThompson(Thompson):
    @forced(at(UsesSpent, to_itself))
    def salvage(self, event: UsesSpent) -> None:
        """Ammo that is spent from this becomes resources in your pool."""
        do.gain_resources(self.you, event.amount, to_pool=True)


@card("05192")
class GuardiansEnchantedBlade(Script):
    @action(FIGHT)
    async def slash(self) -> None:
        """Fight with +2 combat. On a hit, you may spend 1 charge for +1 damage.

        If you do and the attack defeats an enemy, draw a card and heal 1 horror.
        """
        await do.fight(self, bonus=2, before_damage=self._empower, on_defeat=self._exult)

    async def _empower(self, test: SkillTest) -> None:
        if self.card.uses and not self.paid and await do.confirm(self.you, "Spend 1 charge for +1 damage?"):
            self.paid = 1
            test.extra_damage += 1
            await do.spend_uses(self.card, self.you)

    async def _exult(self, _: list[Defeated]) -> None:
        if self.paid:
            await do.draw(self.you)
            await do.heal(self.you, horror=1)


@card("05273")
class Grenades(Script):
    used_up = discard_when_empty("supplies")

    @action(FIGHT, cost=SPEND_USE)
    async def lob(self) -> None:
        """Spend 1 supply to fight with +2 combat.

        A hit deals 2 damage to every enemy and every other investigator at the target's location. Any extra damage
        goes to the target.
        """
        enemy, handle, aimed_at = self.target, self.target.handle, self.target.place or self.you.location

        async def blast(extra: int) -> dict[Card, int]:
            remains = enemy.handle == handle
            site = (remains and enemy.place) or aimed_at
            caught = [*enemies_at(site), *[other for other in investigators_at(site) if other is not self.you]]
            return dict.fromkeys(caught, 2) | ({enemy: 2 + extra} if remains else {})

        await do.fight(self, bonus=2, spread=blast)


@card("05274")
class AgencyBackup(Script):
    step_in = shields_others()

    @free(cost=[EXHAUST, DAMAGE_ITSELF], target=damageable_enemies_here)
    async def open_fire(self) -> None:
        """Exhaust this and deal it 1 damage, to deal an enemy here 1 damage."""
        await do.deal(self.target, 1)

    @free(cost=[EXHAUST, HORROR_TO_ITSELF], only_if=clues_here)
    async def canvass(self) -> None:
        """Exhaust this and deal it 1 horror, to discover 1 clue here."""
        await do.discover(self.you)


@card("05313")
class HallowedMirror(Script):
    open = summons(MELODY)
    close = recalls(MELODY)


@card("54002")
class HallowedMirror3(Enhancer):
    open = summons(MELODY)
    harmonize = enhances(MELODY)
