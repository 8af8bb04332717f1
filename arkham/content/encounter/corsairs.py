"""Corsairs."""

from arkham.content.common.encounter import discarded_by_testing
from arkham.content.common.selectors import has
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, after, card, forced, revelation, spawn, to_itself, when
from arkham.rules.events import Advances, EnemyAttacks
from arkham.rules.geography import nearest
from arkham.rules.terms import AGILITY, INTELLECT, AttackReason, Period


@card("06104")
class HuntedByCorsairs(Script):
    shake_off = discarded_by_testing((INTELLECT, AGILITY), 4)

    @revelation
    async def give_chase(self) -> None:
        """Attach this to the act."""
        await do.attach(self.card, self.game.act)

    @forced(when(Advances, lambda this, event: event.subject is this.card.host))
    async def catch_up(self, _: Advances) -> None:
        """Advancing this act deals everyone 2 damage."""
        await do.deal(self.game.investigators, 2)


@card("06105")
class CorsairOfLeng(Script):
    @spawn
    def ashore(self) -> list[Card]:
        """It spawns at the nearest City or Surface location."""
        return nearest([place for place in self.game.locations if has(place, "City", "Surface")], self.you)

    @forced(after(EnemyAttacks, to_itself, lambda _, event: event.reason is AttackReason.ALERT))
    def overreach(self, _: EnemyAttacks) -> None:
        """After it attacks through alert, it has -3 evade for the rest of the phase."""
        do.modify(self, self.card, stats.EVADE, -3, until=Period.PHASE)
