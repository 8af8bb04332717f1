"""The Survivor cards of the Return To boxes that are no later level of a card of their cycle."""

from functools import partial

from arkham.content.common.redrawing import can_be_redrawn, redraw
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.content.player.core.survivor import DigDeep
from arkham.rules import do
from arkham.rules.declare import EXHAUST, Script, after, by_you, card, reaction, when
from arkham.rules.events import EncounterDrawn, TestFailed

card("50009")(DigDeep)


@card("50010")
class RabbitsFoot3(Script):
    @reaction(after(TestFailed, by_you, lambda this, event: event.test.failed_by and this.you.deck), cost=EXHAUST)
    async def luck_turns(self, event: TestFailed) -> None:
        """After you fail a test, exhaust this to search as many cards of your deck as you failed by, and draw one."""
        await do.search_deck(self.you, partial(do.draw_these, self.you), depth=event.test.failed_by)


def _could_be_sent_back(this: Script, event: EncounterDrawn) -> bool:
    drawn = event.subject
    return drawn.owner is None and not drawn.face.is_weakness and can_be_redrawn(this, event)


@card("54009")
class NineOfRods(Script):
    foretold = enters_from_opening_hand()

    @reaction(when(EncounterDrawn, by_you, _could_be_sent_back), cost=EXHAUST)
    async def redraw(self, event: EncounterDrawn) -> None:
        """As you draw an encounter card that is not a weakness, exhaust this to cancel it and shuffle it back.

        Then draw another.
        """
        await redraw(self, event)
