"""The rooms of the house."""

from arkham.content.scenarios.the_gathering.codes import ATTIC, CELLAR, HALLWAY, LITA, PARLOR, STUDY
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import (
    PARLEY,
    RESIGN,
    Script,
    action,
    after,
    card,
    constant,
    enters_here,
    forced,
    without_abilities,
)
from arkham.rules.events import Moved
from arkham.rules.terms import INTELLECT

without_abilities(STUDY, HALLWAY)


@card(ATTIC)
class Attic(Script):
    @forced(after(Moved, enters_here))
    async def carcass(self, _: Moved) -> None:
        """After you enter, take 1 horror."""
        await do.take_horror(self.you, 1)


@card(CELLAR)
class Cellar(Script):
    @forced(after(Moved, enters_here))
    async def ice(self, _: Moved) -> None:
        """After you enter, take 1 damage."""
        await do.take_damage(self.you, 1)


def _waiting_lita(this: Script) -> list[Card]:
    return [other for other in this.card.attachments if other.code == LITA]


@card(PARLOR)
class Parlor(Script):
    @constant(stats.CANNOT_ENTER, unrevealed=True)
    def barrier(self, mover: Card, location: Card) -> bool:
        """A barrier keeps investigators out."""
        return location is self.card and not mover.face.is_enemy

    @action(RESIGN)
    async def flee(self) -> None:
        """Resign, by the front door."""
        await do.resign(self.you)

    @action(PARLEY, target=_waiting_lita)
    async def persuade(self) -> None:
        """Parley: test intellect (4) to take control of Lita Chantler, if nobody controls her."""
        await do.test(self, INTELLECT, 4, success=lambda _: do.take_control(self.target, self.you))
