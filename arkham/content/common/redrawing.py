"""Cards that send a drawn encounter card back, for another."""

from arkham.content.common.selectors import is_double_sided
from arkham.rules import can, do
from arkham.rules.declare import Script
from arkham.rules.drawing import refill_encounter_deck
from arkham.rules.events import EncounterDrawn


def can_be_redrawn(this: Script, event: EncounterDrawn) -> bool:
    """One card cannot be shuffled into an empty deck."""
    return can.cancel(event) and can.draw_encounter(this.game) and not is_double_sided(event.subject)


async def redraw(this: Script, event: EncounterDrawn) -> None:
    await do.cancel(this, event)
    event.is_replaced = True
    refill_encounter_deck(this.game)  # It may have been the last card.
    do.note(this.game, "zone", "{} is shuffled into the encounter deck.", event.subject)
    do.shuffle_in(this.game, [event.subject])
