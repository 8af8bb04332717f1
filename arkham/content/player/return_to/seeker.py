"""The Seeker cards of the Return To boxes that are not kept with a lower level."""

from arkham.content.common.selectors import is_elite
from arkham.content.common.tarot import enters_from_opening_hand
from arkham.content.player.core.seeker import Barricade, Hyperawareness
from arkham.rules import can, do
from arkham.rules.cards import Card
from arkham.rules.choices import decider
from arkham.rules.declare import EXHAUST, Script, card, forced, free, would
from arkham.rules.events import Spawned
from arkham.rules.geography import connections, open_to_enemies

card("50003")(Hyperawareness)


def _is_barricaded(location: Card) -> bool:
    return any(attached.face.script is Barricade3 for attached in location.attachments)


@card("50004")
class Barricade3(Barricade):
    @forced(would(Spawned, lambda this, event: event.location is this.card.host and not is_elite(event.subject)))
    async def turn_away(self, event: Spawned) -> None:
        """Only Elite enemies can spawn at the attached location. Others spawn at a connecting one, if they can."""
        enemy, allowed = event.subject, open_to_enemies(self.game)
        if places := [place for place in connections(event.location) if place in allowed and not _is_barricaded(place)]:
            event.location = await do.choose_card(decider(event.you, enemy), f"Where does {enemy.name} spawn?", places)
        else:
            do.note(self.game, "spawn", "{} cannot spawn, and is discarded.", enemy)
            event.cancel()


@card("54003")
class TheWorld(Script):
    dealt = enters_from_opening_hand()

    @free(cost=EXHAUST, only_if=lambda this: len(this.you.hand) >= 8 and can.draw(this.you))
    async def abound(self) -> None:
        """With 8 or more cards in hand, exhaust this to draw a card."""
        await do.draw(self.you)
