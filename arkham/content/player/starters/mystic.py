"""The Mystic assets of the Jacqueline Fine deck."""

from arkham.catalog import Slot
from arkham.content.common.player import extra_slots, skill_bonus
from arkham.content.common.selectors import has, you_can_draw
from arkham.content.common.spells import (
    GOOD_OMENS,
    Backlash,
    damage_on,
    horror_on,
    spell_attack,
    spell_evasion,
    spell_investigation,
)
from arkham.rules import can, do
from arkham.rules.attacks import opportunists
from arkham.rules.cards import Card
from arkham.rules.declare import EXHAUST, SPEND_USE, Easing, Script, after, card, play_aid, reaction
from arkham.rules.events import TestBegins
from arkham.rules.log import counted
from arkham.rules.script import Ability
from arkham.rules.skilltests.model import Result
from arkham.rules.slots import ExtraSlot
from arkham.rules.terms import WILLPOWER


@card("60407")
class AzureFlame(Script):
    scorch = spell_attack(0, 1, damage_on(GOOD_OMENS, 1))


@card("60425")
class AzureFlame3(Script):
    scorch = spell_attack(2, 1, damage_on(GOOD_OMENS, 1))


@card("60430")
class AzureFlame5(Script):
    scorch = spell_attack(3, 2, damage_on(GOOD_OMENS, 2))


@card("60408")
class Clairvoyance(Script):
    see = spell_investigation(0, 1, horror_on(GOOD_OMENS, 1))


@card("60426")
class Clairvoyance3(Script):
    see = spell_investigation(2, 1, horror_on(GOOD_OMENS, 1))


@card("60431")
class Clairvoyance5(Script):
    see = spell_investigation(3, 2, horror_on(GOOD_OMENS, 2))


def _truth(bonus: int, force: int) -> Ability:
    backlash = Backlash(GOOD_OMENS, counted(force, "resource"), lambda this: do.drain_resources(this.you, force))
    return spell_evasion(bonus, f"deal the enemy {force} damage", lambda this: do.deal(this.target, force), backlash)


@card("60409")
class IneffableTruth(Script):
    utter = _truth(0, 1)


@card("60427")
class IneffableTruth3(Script):
    utter = _truth(2, 1)


@card("60432")
class IneffableTruth5(Script):
    utter = _truth(3, 2)


def _begins_here(this: Script, event: TestBegins) -> bool:
    return event.test.you.at is this.you.at


def _has_a_token_to_come(this: Script, event: TestBegins) -> bool:
    test = event.test
    return can.affect(this.you, test.you) and can.reveal_for(test)


@card("60406")
class ScryingMirror(Script):
    @reaction(after(TestBegins, _begins_here, _has_a_token_to_come), cost=[EXHAUST, SPEND_USE])
    async def peer(self, event: TestBegins) -> None:
        """After a test begins here, exhaust this and spend 1 secret to reveal its token before cards are committed."""
        await do.reveal_for(event.test)


@card("60410")
class FamiliarSpirit(Script):
    room = extra_slots("You have 1 more arcane slot, for a Spell only.", ExtraSlot(Slot.ARCANE, "Spell"))


@card("60411")
class CrystalPendulum(Script):
    poise = skill_bonus(WILLPOWER)

    @reaction(after(TestBegins, _begins_here, you_can_draw), cost=EXHAUST)
    async def divine(self, event: TestBegins) -> None:
        """After a test begins here, exhaust this and name a number. If it passes or fails by that much, draw a card."""
        you, test = self.you, event.test
        margin = await do.choose_number(you, "Name which number?", 0, max(test.value + 6, test.difficulty))
        do.note(self.game, "ability", "{} names {}.", you, margin)
        reward = Result(
            f"{self.card.name}: draw a card",
            self.card,
            you,
            lambda _: do.draw(you),
            lambda: test.succeeded_by + test.failed_by == margin,
            is_routine=True,
        )
        test.on_success.append(reward)
        test.on_failure.append(reward)


@card("60412")
class RobesOfEndlessNight(Script):
    @play_aid(cost=EXHAUST)
    def enfold(self, played: Card, _: bool) -> list[Easing]:
        """As you play a Spell, exhaust this to pay 1 less for it."""
        return [Easing(discount=1)] if has(played, "Spell") else []


@card("60422")
class RobesOfEndlessNight2(Script):
    @play_aid(cost=EXHAUST)
    def enfold(self, played: Card, _: bool) -> list[Easing]:
        """As you play a Spell, exhaust this to pay 1 less for it and to provoke no attack of opportunity."""
        return [Easing(discount=1, is_safe=bool(opportunists(self.you)))] if has(played, "Spell") else []
