"""The Seeker events of the starter decks that are not kept with an earlier printing."""

from arkham.content.common.selectors import your_turn
from arkham.content.common.study import discard_up_to
from arkham.content.player.dream_eaters_packs.seeker import ExtensiveResearch1
from arkham.rules import can, do, stats, values
from arkham.rules.cards import Investigator
from arkham.rules.declare import FIGHT, INVESTIGATE, Cost, Script, after, by_you, card, lasting_constant, play, reaction
from arkham.rules.events import CardsDrawn
from arkham.rules.terms import AGILITY, COMBAT, HAND, INTELLECT, Period, Skill

card("60216")(ExtensiveResearch1)


@card("60214")
class BurningTheMidnightOil(Script):
    @play(INVESTIGATE)
    async def work_late(self) -> None:
        """Gain 2 resources, and investigate."""
        do.gain_resources(self.you, 2)
        await do.investigate(self)


@card("60215")
class CrypticWritings(Script):
    @play()
    def decode(self) -> None:
        """You get 2 resources."""
        do.gain_resources(self.you, 2)

    @reaction(
        after(CardsDrawn, by_you, lambda this, event: this.card in event.cards),
        only_if=lambda this: your_turn(this) and can.play(this.you, this.card),
        works_in=[HAND],
    )
    async def at_a_glance(self, _: CardsDrawn) -> None:
        """After you draw this in your turn, play it for no action."""
        await do.play_card(self.you, self.card)


@card("60224")
class CrypticWritings2(CrypticWritings):
    @play()
    def decode(self) -> None:
        """You get 3 resources, or 4 if you hold 10 or more other cards."""
        do.gain_resources(self.you, 3 + (len(self.you.hand) >= 10))


async def _sacrifice_cards(this: Script) -> None:
    this.paid = await discard_up_to(this.you, 2)


@card("60217")
class OccultInvocation(Script):
    @play(FIGHT, cost=Cost("discard of up to 2 cards", 1, lambda _: True, _sacrifice_cards))
    async def invoke(self) -> None:
        """Discard up to 2 cards to fight with intellect, at +1 intellect and +1 damage for each."""
        await do.fight(self, INTELLECT, bonus=self.paid, damage=self.paid)


@card("60226")
class MindOverMatter2(Script):
    @play(only_if=your_turn)
    async def focus(self) -> None:
        """Play in your turn. Add your intellect to your combat and agility for the round, and draw a card."""
        do.begin(self, MindOverMatter2.reason, Period.ROUND)
        do.begin(self, MindOverMatter2.carry_over, Period.ROUND)
        await do.draw(self.you)

    @lasting_constant(stats.SKILL)
    def reason(self, you: Investigator, skill: Skill) -> int:
        """Your intellect is added to your combat and agility."""
        return values.skill(you, INTELLECT) if self._is_raised(you, skill) else 0

    @lasting_constant(stats.SKILLS_ADDED)
    def carry_over(self, you: Investigator, skill: Skill) -> list[Skill]:
        """So is a boost to your intellect for one test."""
        return [INTELLECT] if self._is_raised(you, skill) else []

    def _is_raised(self, you: Investigator, skill: Skill) -> bool:
        return you is self.you and skill in (COMBAT, AGILITY)
