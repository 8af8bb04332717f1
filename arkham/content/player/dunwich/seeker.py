"""The Dunwich Legacy's Seeker assets and skills, with their other levels."""

from arkham.content.common.effects import draw_and_gain
from arkham.content.common.player import paid_boost
from arkham.content.common.redrawing import can_be_redrawn, redraw
from arkham.content.common.selectors import clues_here, investigators_here, you_can_draw, your_turn
from arkham.content.common.study import DROP_A_CLUE, a_clue_lies_here, holding, larger_hand
from arkham.rules import can, do, stats
from arkham.rules.declare import (
    EVADE,
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    commit_rule,
    constant,
    free,
    reaction,
    to_itself,
    when,
)
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import EncounterDrawn, EntersPlay
from arkham.rules.script import Ability
from arkham.rules.terms import INTELLECT, WILLPOWER, Skill, Zone


@card("02020")
class LaboratoryAssistant(Script):
    capacious = larger_hand(2)

    @reaction(after(EntersPlay, to_itself, you_can_draw))
    async def report(self, _: EntersPlay) -> None:
        """After this enters play, draw 2 cards."""
        await do.draw(self.you, 2)


@card("02021")
class StrangeSolution(Script):
    @action()
    async def analyse(self) -> None:
        """Test intellect (4). On a success, discard this, draw 2 cards, and log the solution as identified."""
        await do.test(self, INTELLECT, 4, success=self._identify)

    async def _identify(self, _: SkillTest) -> None:
        do.record(self.game, "you have identified the solution")  # Ahead of a draw that could end the scenario.
        if self.card.in_play:
            await do.discard(self.card)
        await do.draw(self.you, 2)


@card("02262")
class RestorativeConcoction(Script):
    @action(cost=SPEND_USE, target=lambda this: [you for you in investigators_here(this) if you.damage])
    async def dose(self) -> None:
        """Spend 1 supply to heal an investigator at your location of 2 damage."""
        await do.heal(self.target, damage=2)


@card("02263")
class AcidicIchor(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def splash(self) -> None:
        """Spend 1 supply to fight with a base combat of 6 and +2 damage."""
        await do.fight(self, base=6, damage=2)


@card("02264")
class FreezingVariant(Script):
    @action(EVADE, cost=SPEND_USE)
    async def freeze(self) -> None:
        """Spend 1 supply to evade with a base agility of 6."""
        await do.evade(self, base=6)


@card("51004")
class EmpoweringElixir(Script):
    @action(cost=[SPEND_USE, EXHAUST], target=investigators_here)
    async def dose(self) -> None:
        """Exhaust this and spend 1 supply: an investigator at your location gets 2 resources and draws a card."""
        await draw_and_gain(self.chosen_investigator, 1, 2)


@card("02108")
class Pathfinder(Script):
    @free(
        cost=EXHAUST,
        only_if=lambda this: your_turn(this) and not engaged_enemies(this.you),
        target=lambda this: can.destinations(this.you),
    )
    async def scout(self) -> None:
        """In your turn, with no enemy engaged, exhaust this to move to a connecting location."""
        await do.move(self.you, self.target)


@card("02149")
class ArtStudent(Script):
    @reaction(after(EntersPlay, to_itself, clues_here))
    async def sketch(self, _: EntersPlay) -> None:
        """After this enters play, discover 1 clue where you are."""
        await do.discover(self.you)


@card("02150")
class Deduction2(Script):
    @constant(stats.CLUES_DISCOVERED, works_in=[Zone.COMMITTED])
    def infer(self, test: SkillTest) -> int:
        """A successful investigation discovers 1 more clue, or 2 more if it succeeds by 2 or more."""
        return 1 + (test.succeeded_by >= 2)


def _learning(skill: Skill, amount: int) -> Ability:
    return paid_boost(skill, amount, only_if=holding(5), when="with 5 or more cards in hand")


@card("60211")
class HigherEducation(Script):
    willpower = _learning(WILLPOWER, 1)
    intellect = _learning(INTELLECT, 1)


@card("02187")
class HigherEducation3(Script):
    willpower = _learning(WILLPOWER, 2)
    intellect = _learning(INTELLECT, 2)


@card("02227")
class InquiringMind(Script):
    curious = commit_rule(a_clue_lies_here, "Commit this only while your location has a clue.")


def _can_be_put_back(this: Script, event: EncounterDrawn) -> bool:
    return event.from_encounter_deck and can_be_redrawn(this, event)


@card("02302")
class DrWilliamTMaleson(Script):
    @reaction(when(EncounterDrawn, by_you, _can_be_put_back), cost=[EXHAUST, DROP_A_CLUE])
    async def reconsider(self, event: EncounterDrawn) -> None:
        """When you draw from the encounter deck, exhaust him and put 1 of your clues on your location.

        That draw is cancelled and the card shuffled back, and you draw another.
        """
        await redraw(self, event)
