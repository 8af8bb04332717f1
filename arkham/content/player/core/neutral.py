"""The core set's neutral cards."""

from arkham.content.common.player import one_per_test
from arkham.content.common.selectors import you_can_draw
from arkham.rules import do
from arkham.rules.declare import (
    DISCARD_ITSELF,
    FIGHT,
    INVESTIGATE,
    SPEND_USE,
    Script,
    SkillTest,
    action,
    card,
    if_successful,
    play,
    without_abilities,
)

without_abilities("01094", "01095")  # Bulletproof Vest, Elder Sign Amulet


@card("01086")
class Knife(Script):
    @action(FIGHT)
    async def stab(self) -> None:
        """Fight with +1 combat."""
        await do.fight(self, bonus=1)

    @action(FIGHT, cost=DISCARD_ITSELF)
    async def throw(self) -> None:
        """Discard this to fight with +2 combat and +1 damage."""
        await do.fight(self, bonus=2, damage=1)


@card("01087")
class Flashlight(Script):
    @action(INVESTIGATE, cost=SPEND_USE)
    async def shine(self) -> None:
        """Spend 1 supply to investigate with -2 shroud."""
        await do.investigate(self, shroud=-2)


@card("01088")
class EmergencyCache(Script):
    @play()
    def unpack(self) -> None:
        """You get 3 resources."""
        do.gain_resources(self.you, 3)


@card("01089", "01090", "01091", "01092")
class DrawingSkill(Script):
    """Guts, Perception, Overpower and Manual Dexterity."""

    limited = one_per_test()

    @if_successful(you_can_draw)
    async def momentum(self, _: SkillTest) -> None:
        """If the test succeeds, draw a card."""
        await do.draw(self.you)


@card("60424")
class DrawingSkill2(DrawingSkill):
    @if_successful(you_can_draw)
    async def momentum(self, test: SkillTest) -> None:
        """A success draws you a card, and a second with a margin of 2."""
        await do.draw(self.you, 1 + (test.succeeded_by >= 2))


@card("01093")
class UnexpectedCourage(Script):
    limited = one_per_test()
