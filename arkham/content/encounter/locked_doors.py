"""Locked Doors."""

from arkham.content.common.encounter import discarded_by_testing
from arkham.content.common.selectors import titled
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import best
from arkham.rules.declare import Script, card, constant, revelation
from arkham.rules.terms import AGILITY, COMBAT


@card("01174")
class LockedDoor(Script):
    force_open = discarded_by_testing((COMBAT, AGILITY), 4)

    @revelation
    async def slam(self) -> None:
        """Attach this to the location with the most clues among those that have no Locked Door."""
        unlocked = [place for place in self.game.locations if not titled(place.attachments, self.card.name)]
        if places := best(unlocked, lambda place: place.clues):
            await do.attach(self.card, await do.choose_card(self.game.lead, "Which location is locked?", places))

    @constant(stats.CANNOT_INVESTIGATE)
    def shut(self, _: Investigator, location: Card) -> bool:
        """Nobody can investigate here."""
        return location is self.card.host
