"""Agents of Cthulhu."""

from arkham.content.common.encounter import discarded_by_testing, enters_threat_area, preys_on_lowest
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, after, card, constant, forced, to_itself
from arkham.rules.events import Engaged
from arkham.rules.terms import COMBAT, WILLPOWER, Skill


@card("01181")
class YoungDeepOne(Script):
    prey = preys_on_lowest(COMBAT)

    @forced(after(Engaged, to_itself))
    async def loom(self, _: Engaged) -> None:
        """Take 1 horror after it engages you."""
        await do.take_horror(self.you, 1)


@card("01182")
class DreamsOfRlyeh(Script):
    begin = enters_threat_area()
    wake = discarded_by_testing([WILLPOWER], 3)

    @constant(stats.SKILL)
    def sap(self, you: Investigator, skill: Skill) -> int:
        """You have -1 willpower."""
        return -(you is self.you and skill is WILLPOWER)

    @constant(stats.SANITY)
    def erode(self, dreamer: Card) -> int:
        """You have -1 sanity."""
        return -(dreamer is self.you)
