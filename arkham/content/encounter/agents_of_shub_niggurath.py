"""Agents of Shub-Niggurath."""

from arkham.content.common.encounter import preys_on_lowest
from arkham.rules import do
from arkham.rules.declare import Script, at, card, forced, to_itself, when
from arkham.rules.events import Defeated, RoundEnds
from arkham.rules.geography import investigators_at
from arkham.rules.terms import AGILITY


@card("01179")
class RelentlessDarkYoung(Script):
    prey = preys_on_lowest(AGILITY)

    @forced(at(RoundEnds), only_if=lambda this: this.card.damage)
    async def regrow(self, _: RoundEnds) -> None:
        """It heals 2 damage as the round ends."""
        await do.heal(self.card, damage=2)


@card("01180")
class GoatSpawn(Script):
    @forced(when(Defeated, to_itself), only_if=lambda this: investigators_at(this.card.location))
    async def burst(self, _: Defeated) -> None:
        """When it is defeated, everyone at its location takes 1 horror."""
        await do.deal(investigators_at(self.card.location), horror=1)
