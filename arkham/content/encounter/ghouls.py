"""Ghouls."""

from arkham.rules import do, values
from arkham.rules.declare import Script, card, prey, revelation, without_abilities
from arkham.rules.terms import AGILITY

without_abilities("01160")  # Ghoul Minion


@card("01161")
class RavenousGhoul(Script):
    prey = prey("Its prey is whoever has the least health left.", lambda _, you: -values.remaining_health(you))


@card("01162")
class GraspingHands(Script):
    @revelation
    async def grab(self) -> None:
        """Test agility (3). Take 1 damage per point that you fail by."""
        await do.test(self, AGILITY, 3, failure=lambda test: do.take_damage(self.you, test.failed_by))
