"""The Guardian upgrades of core cards from the Return To boxes. The others are with their first printings."""

from arkham.content.player.core.guardian import PhysicalTraining, blast_sites, caught_at
from arkham.rules import do
from arkham.rules.declare import Script, card, play

card("50001")(PhysicalTraining)


@card("50002")
class DynamiteBlast2(Script):
    @play(target=blast_sites, provokes=False)
    async def explode(self) -> None:
        """Deal 3 damage to every enemy and investigator here, or at a connecting location. This provokes no attack."""
        await do.deal(caught_at(self.target), 3)
