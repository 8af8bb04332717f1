"""The rooms of the house, and its ghouls."""

from arkham.content.common.encounter import spawns_at
from arkham.rules import do, values
from arkham.rules.declare import Script, after, card, enters_here, forced, prey, without_abilities
from arkham.rules.events import Moved
from arkham.rules.terms import COMBAT

without_abilities("01111", "01112")  # Study, Hallway


@card("01113")
class Attic(Script):
    @forced(after(Moved, enters_here))
    async def carcass(self, _: Moved) -> None:
        """After you enter, take 1 horror."""
        await do.take_horror(self.you, 1)


@card("01114")
class Cellar(Script):
    @forced(after(Moved, enters_here))
    async def ice(self, _: Moved) -> None:
        """After you enter, take 1 damage."""
        await do.take_damage(self.you, 1)


@card("01116")
class GhoulPriest(Script):
    prey = prey("Its prey is whoever has the highest combat.", lambda _, you: values.skill(you, COMBAT))


@card("01118")
class FleshEater(Script):
    lair = spawns_at("Attic")


@card("01119")
class IcyGhoul(Script):
    lair = spawns_at("Cellar")
