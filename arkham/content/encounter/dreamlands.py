"""Dreamlands."""

from arkham.content.common.encounter import discarded_as_the_round_ends, enters_threat_area, first_action_costs_more
from arkham.rules import do
from arkham.rules.declare import Script, after, by_you, card, forced, investigating, revelation, when
from arkham.rules.events import TestBegins, TestSucceeded
from arkham.rules.terms import ActionType


@card("06096")
class DreamlandsEclipse(Script):
    fade = discarded_as_the_round_ends()

    @revelation
    async def darken(self) -> None:
        """Put this into play beside the agenda."""
        await do.put_on_table(self.card)

    @forced(when(TestBegins, investigating))
    async def grope(self, event: TestBegins) -> None:
        """When you begin to investigate, take 1 horror or give your location +2 shroud for that test."""
        if await do.choose(self.you, "The eclipse demands", {"Take 1 horror": True, "+2 shroud": False}):
            await do.take_horror(self.you, 1)
        else:
            event.test.shroud_change += 2


@card("06097")
class PrismaticPhenomenon(Script):
    begin = enters_threat_area()
    dazzle = first_action_costs_more(ActionType.DRAW, ActionType.RESOURCE, ActionType.PLAY)

    @forced(after(TestSucceeded, by_you, investigating))
    def see_through(self, event: TestSucceeded) -> None:
        """Your next successful investigation discards this instead of discovering clues."""
        event.test.instead_of_clues = lambda _: do.discard(self.card)
