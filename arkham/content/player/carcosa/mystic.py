"""The Mystic assets of The Path to Carcosa, with their upgrades."""

from arkham.content.common.composure import Composure
from arkham.content.common.player import skill_bonus
from arkham.content.common.selectors import has
from arkham.content.common.spells import CHARGES, chargeable_spells, choose_deck, damage_on, spell_boost, visible_decks
from arkham.content.common.weapons import attack
from arkham.rules import do, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    card,
    constant,
    free,
    reaction,
    spend_resources,
    would,
)
from arkham.rules.events import Defeated
from arkham.rules.keywords import uses
from arkham.rules.script import Ability
from arkham.rules.terms import ILL_OMENS, INTELLECT, WILLPOWER, Skill


def _transmutation(difficulty: int, most: int) -> Ability:
    backlash = damage_on(ILL_OMENS, 1)

    async def transmute(this: Script) -> None:
        def profit(test: SkillTest) -> None:
            do.gain_resources(this.you, min(most, test.succeeded_by))

        await do.test(this, WILLPOWER, difficulty, success=profit, on_symbol=backlash.on_symbol(this))

    text = (
        f"Exhaust this and spend 1 charge to test willpower ({difficulty})."
        f" Gain a resource for each point that you succeed by, up to {most}. {backlash}"
    )
    return action(cost=[EXHAUST, SPEND_USE], text=text)(transmute)


@card("03032")
class AlchemicalTransmutation(Script):
    transmute = _transmutation(1, 3)


@card("52007")
class AlchemicalTransmutation2(Script):
    transmute = _transmutation(0, 4)


@card("03035")
class SpiritAthame(Script):
    channel = spell_boost(2, EXHAUST, "exhaust this")
    stab = attack(2, cost=EXHAUST, paying="Exhaust this")


@card("03112")
class DavidRenfield(Script):
    @constant(stats.SKILL)
    def conviction(self, you: Investigator, skill: Skill) -> int:
        """You have +1 willpower while there is doom on him."""
        return int(you is self.you and skill is WILLPOWER and self.card.doom > 0)

    @free(cost=EXHAUST)
    async def prophesy(self) -> None:
        """Exhaust him to put 1 doom on him if you wish, and gain a resource for each doom that he has."""
        if await do.confirm(self.you, "Put 1 doom on him?"):
            await do.place_doom(self.card)
        do.gain_resources(self.you, self.card.doom)


@card("03113")
class Grounded(Composure):
    focus = spell_boost(1, spend_resources(1), "pay 1 resource")


@card("03154")
class BookOfShadows1(Script):
    @action(cost=[EXHAUST, spend_resources(1)], target=chargeable_spells)
    def recharge(self) -> None:
        """Exhaust this and pay 1 resource to put 1 charge on one of your Spell assets."""
        uses.place_uses(self.target, CHARGES, 1)


@card("03236")
class Scrying3(Script):
    @free(cost=[EXHAUST, SPEND_USE], only_if=visible_decks)
    async def gaze(self) -> None:
        """Exhaust this and spend 1 charge to see and reorder the top 3 cards of any deck.

        If a Terror or an Omen is among them, take 1 horror.
        """
        deck = await choose_deck(self)
        await do.reorder_top(self.you, deck, 3)
        if any(has(seen, "Terror", "Omen") for seen in deck[:3]):
            await do.take_horror(self.you, 1)


def _succumbs_to_horror(this: Script, event: Defeated) -> bool:
    return event.subject is this.you and not values.remaining_sanity(this.you)


@card("03269")
class StHubertsKey(Script):
    fervour = skill_bonus(WILLPOWER, INTELLECT)

    @constant(stats.SANITY)
    def burden(self, bearer: Card) -> int:
        """You have -2 sanity."""
        return -2 * (bearer is self.you)

    @reaction(would(Defeated, _succumbs_to_horror), cost=DISCARD_ITSELF)
    async def cleanse(self, _: Defeated) -> None:
        """When horror would defeat you, discard this to heal 2 horror at once."""
        await do.heal(self.you, horror=2)
