"""The Path to Carcosa's basic weaknesses."""

from arkham.content.common.encounter import enters_threat_area, hunts_its_bearer, two_actions_to_discard
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import Script, card, constant, forced, revelation, spawn, to_itself, would
from arkham.rules.events import Defeated
from arkham.rules.geography import farthest_spawn_locations


@card("03040")
class Overzealous(Script):
    @revelation
    async def blunder(self) -> None:
        """Draw an encounter card, which gains surge."""
        await do.draw_encounter(self.you, surges=True)


@card("03041")
class DrawingTheSign(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @constant(stats.HAND_SIZE)
    def fixation(self, you: Investigator) -> int:
        """You have -5 maximum hand size."""
        return -5 if you is self.you else 0


@card("03042")
class TheThingThatFollows(Script):
    lair = spawn(lambda this: farthest_spawn_locations(this.you), "It spawns as far from you as it can.")
    prey = hunts_its_bearer()

    @forced(would(Defeated, to_itself), only_if=lambda this: can.shuffle_away(this.card))
    async def slip_away(self, event: Defeated) -> None:
        """Instead of being defeated, it is shuffled into its bearer's deck."""
        event.cancel()
        await do.shuffle_away(self.card)
