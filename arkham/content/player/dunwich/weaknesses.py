"""The Dunwich Legacy's basic weaknesses."""

from arkham.content.common.encounter import enters_threat_area, two_actions_to_discard
from arkham.rules import do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import Script, at, by_you, card, constant, forced
from arkham.rules.events import TurnEnds


@card("02037")
class Indebted(Script):
    @constant(stats.STARTING_RESOURCES)
    def debt(self, you: Investigator) -> int:
        """You begin every game 2 resources short."""
        return -2 if you is self.you else 0


@card("02038")
class InternalInjury(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(at(TurnEnds, by_you))
    async def bleed(self, _: TurnEnds) -> None:
        """Take 1 direct damage as your turn ends."""
        await do.take_damage(self.you, 1, direct=True)


@card("02039")
class Chronophobia(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(at(TurnEnds, by_you))
    async def dread(self, _: TurnEnds) -> None:
        """Take 1 direct horror as your turn ends."""
        await do.take_horror(self.you, 1, direct=True)
