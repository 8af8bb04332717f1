"""Spiders."""

from arkham.catalog import Keyword
from arkham.content.common.effects import for_each, search_and_spawn
from arkham.content.common.encounter import discarded_by_testing
from arkham.content.common.selectors import has, titled
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, card, constant, forced, in_phase, revelation, when
from arkham.rules.events import PhaseEnds
from arkham.rules.geography import enemies_at
from arkham.rules.terms import AGILITY, COMBAT, Phase

SWARM = "Swarm of Spiders"


@card("06101")
class SpiderOfLeng(Script):
    @forced(when(PhaseEnds, in_phase(Phase.ENEMY)))
    async def breed(self, _: PhaseEnds) -> None:
        """When the enemy phase ends, each Swarm of Spiders gains a swarm card.

        If there is none, search the encounter cards for one and spawn it here, with no swarm cards.
        """
        if hosts := [enemy for enemy in titled(self.game.enemies, SWARM) if enemy.host is None]:
            await for_each(hosts, lambda host: do.add_swarm(host, 1))
        else:
            await search_and_spawn(self.game.lead, lambda found: found.name == SWARM, [self.card.location], swarm=0)


@card("06102")
class SwarmOfSpiders(Script):
    @constant(stats.EVADE)
    def everywhere(self, enemy: Card) -> int:
        """Its evade value is the number of Swarms of Spiders at its location, swarm cards included."""
        return len(titled(enemies_at(enemy.location), SWARM)) if enemy is self.card else 0


@card("06103")
class SickeningWebs(Script):
    tear_free = discarded_by_testing((COMBAT, AGILITY), 3)

    @revelation
    async def spread(self) -> None:
        """Attach this to your location."""
        await do.attach(self.card, self.you.location)

    @constant(stats.GAINS_KEYWORD)
    def home_ground(self, enemy: Card, keyword: Keyword) -> bool:
        """Spider enemies here have retaliate and alert."""
        return enemy.at is self.card.host and keyword in (Keyword.RETALIATE, Keyword.ALERT) and has(enemy, "Spider")

    @constant(stats.CANNOT_MOVE)
    def stuck(self, mover: Card) -> bool:
        """Investigators cannot move out of this location."""
        return isinstance(mover, Investigator) and mover.at is self.card.host
