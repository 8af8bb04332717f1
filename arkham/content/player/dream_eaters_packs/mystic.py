"""The Mystic assets of the Dream-Eaters packs."""

from collections.abc import Sequence
from functools import partial

from arkham.catalog import Slot
from arkham.content.common.selectors import (
    between_your_actions,
    current_test,
    has,
    investigators_here,
    is_attempting,
    is_testing,
    titled,
)
from arkham.content.player.dream_eaters_packs.shared import discard_a_copy
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    SPEND_USE,
    Script,
    action,
    after,
    by_you,
    card,
    constant,
    free,
    lasting_constant,
    play,
    prey,
    reaction,
    revelation,
    shuffle_in_bonded,
    would,
)
from arkham.rules.events import CostDue, TestBegins, UsesSpent
from arkham.rules.keywords import uses
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, ActionType, Period, Skill

HOUND = "Summoned Hound"


@card("06116")
class ScrollOfProphecies(Script):
    @action(cost=SPEND_USE, target=lambda this: [you for you in investigators_here(this) if can.draw(you)])
    async def foretell(self) -> None:
        """Spend 1 secret: an investigator at your location draws 3 cards, then discards one from hand."""
        reader = self.chosen_investigator
        if await do.draw(reader, 3):
            await do.choose_and_discard(reader)


@card("06163")
class HealingWords(Script):
    @action(cost=SPEND_USE, target=lambda this: [you for you in investigators_here(this) if you.damage])
    async def mend(self) -> None:
        """Spend 1 charge to heal 1 damage from an investigator at your location."""
        await do.heal(self.target, damage=1)


class EmpowerSelf(Script):
    @constant(stats.NEEDS_NO_SLOT)
    def share(self, asset: Card, slot: Slot, assets: Sequence[Card]) -> bool:
        """Up to 3 of these share one arcane slot."""
        copies = titled(assets, self.card.name)
        return slot is Slot.ARCANE and asset in copies and copies.index(asset) % 3 > 0


def _usual_skill(skill: Skill, attempt: ActionType) -> Ability:
    def instead_of_willpower(this: Script, you: Investigator, tested: Skill) -> list[Skill]:
        return [skill] if you is this.you and tested is WILLPOWER and is_attempting(you, attempt) else []

    text = f"When a card has you use willpower in place of {skill}, you may use {skill} after all."
    return constant(stats.RESTORED_SKILLS, text)(instead_of_willpower)


def _exertion(skill: Skill) -> Ability:
    text = f"Exhaust this for +2 {skill} in this test."
    declare = free(cost=EXHAUST, only_if=lambda this: is_testing(this.you, skill), text=text)
    return declare(lambda this: current_test(this).boost_skill(this.card, skill, 2))


@card("06241")
class Stamina(EmpowerSelf):
    own_strength = _usual_skill(COMBAT, ActionType.FIGHT)
    exert = _exertion(COMBAT)


@card("06242")
class Alacrity(EmpowerSelf):
    own_strength = _usual_skill(AGILITY, ActionType.EVADE)
    exert = _exertion(AGILITY)


@card("06243")
class Acuity(EmpowerSelf):
    own_strength = _usual_skill(INTELLECT, ActionType.INVESTIGATE)
    exert = _exertion(INTELLECT)


def _from_a_spell(_: Script, event: UsesSpent) -> bool:
    return event.subject.in_play and has(event.subject, "Spell") and uses.bears(event.subject, "charges")


@card("06244")
class TwilaKatherinePrice(Script):
    @reaction(after(UsesSpent, by_you, _from_a_spell), cost=EXHAUST)
    def replenish(self, event: UsesSpent) -> None:
        """After you spend charges from a Spell asset, exhaust her to put 1 charge on it."""
        do.add_uses(event.subject, 1)


@card("06282")
class SummonedHound(Script):
    @play(cost=shuffle_in_bonded("Unbound Beast", 1), only_if=can.fits_in_play)
    async def summon(self) -> None:
        """To play this, also shuffle an Unbound Beast from your bonded cards into your deck."""
        await do.enter_your_play_area(self)

    @free(FIGHT, cost=EXHAUST, only_if=between_your_actions)
    async def maul(self) -> None:
        """In your turn, but not during an action, exhaust this to fight with base combat 5."""
        await do.fight(self, base=5)

    @free(INVESTIGATE, cost=EXHAUST, only_if=between_your_actions)
    async def track(self) -> None:
        """In your turn, but not during an action, exhaust this to investigate with base intellect 5."""
        await do.investigate(self, base=5)


@card("06283")
class UnboundBeast(Script):
    prey = prey("Its prey is its bearer.", lambda enemy, you: you is enemy.owner)

    @revelation
    async def break_free(self) -> None:
        """Set a Summoned Hound aside, and spawn this engaged with its controller. With none in play, set this aside."""
        masters = {hound: you for you in self.game.investigators for hound in titled(you.assets, HOUND)}
        if not masters:
            await do.set_aside(self.card)
            return
        hound = await do.choose_card(self.you, "Which Hound breaks free?", list(masters))
        await do.set_aside(hound)
        await do.spawn(self.card, self.you, [masters[hound]])


@card("06328")
class MindsEye(Script):
    @reaction(would(TestBegins, by_you, lambda _, event: event.test.skill is not WILLPOWER), cost=SPEND_USE)
    def visualize(self, event: TestBegins) -> None:
        """When you would test another skill, spend 1 secret to test willpower instead."""
        event.test.skill = WILLPOWER

    @free(cost=discard_a_copy("Mind's Eye"))
    def refocus(self) -> None:
        """Discard another copy from your hand to put 2 secrets on this."""
        do.add_uses(self.card, 2)


@card("06329")
class ShiningTrapezohedron(Script):
    @reaction(would(CostDue, by_you, lambda _, event: has(event.subject, "Spell")), cost=EXHAUST)
    async def gaze(self, event: CostDue) -> None:
        """Exhaust this to test willpower against a Spell's resource cost, instead of paying it.

        If you fail, the Spell is not played and costs nothing, but you cannot play that title again this round.
        """
        ban = partial(do.begin, self, ShiningTrapezohedron.recoil, Period.ROUND, detail=event.subject.name)
        test = await do.test(self, WILLPOWER, event.resources, failure=lambda _: ban())
        event.paid = test.succeeded

    @lasting_constant(stats.CANNOT_PLAY)
    def recoil(self, you: Investigator, card: Card) -> bool:
        """You cannot play copies of the Spell that you failed to pay for."""
        return you is self.you and self.effect is not None and card.name == self.effect.detail
