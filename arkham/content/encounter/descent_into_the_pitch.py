"""Descent into the Pitch."""

from arkham.content.common.selectors import titled
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, card, constant, forced, revelation, spawn, to_itself, when
from arkham.rules.events import EnemyAttacks
from arkham.rules.geography import enemies_at, investigators_at
from arkham.rules.terms import WILLPOWER


def _open_water(this: Script) -> list[Card]:
    """It spawns at a Sea of Pitch, an empty one if there is any."""
    seas = titled(this.game.locations, "Sea of Pitch")
    return [sea for sea in seas if not enemies_at(sea) and not investigators_at(sea)] or seas


@card("06273")
class PitchSpider(Script):
    surface = spawn(_open_water)

    @constant(stats.SWARMING)
    def brood(self, enemy: Card) -> int:
        """It has a swarm card per damage on the scenario card."""
        return self.game.scenario_card.damage if enemy is self.card else 0

    @forced(when(EnemyAttacks, to_itself, lambda _, event: event.damage and event.horror))
    async def bite(self, event: EnemyAttacks) -> None:
        """Its attack deals you its damage or its horror, as you choose."""
        harms = {"Damage": (event.damage, 0), "Horror": (0, event.horror)}
        event.damage, event.horror = await do.choose(self.you, "What does the Pitch Spider deal?", harms)


@card("06274")
class ShadowOfAtlachNacha(Script):
    @revelation
    async def loom(self) -> None:
        """Test willpower (2, plus 1 per damage on the scenario card). Failure costs 1 damage and 1 horror."""
        await do.test(
            self, WILLPOWER, lambda _: 2 + self.game.scenario_card.damage, failure=lambda _: do.deal(self.you, 1, 1)
        )
