"""Zoogs."""

from functools import partial

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import preys_on_lowest
from arkham.content.common.selectors import has
from arkham.rules import can, do, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import best
from arkham.rules.declare import Script, SkillTest, card, forced, revelation, spawn, to_itself, when
from arkham.rules.events import Defeated
from arkham.rules.geography import connections, investigators_at, nearest
from arkham.rules.keywords import swarming
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import AGILITY, COMBAT, Skill


def swarming_zoogs(game: State) -> list[Card]:
    """The hosts: a swarm card that is added to any of a swarm goes under its host."""
    return [
        enemy for enemy in game.enemies if enemy.host is None and has(enemy, "Zoog") and swarming.is_swarming(enemy)
    ]


def _ambushes_the_weakest(skill: Skill) -> Ability:
    def weakest(this: Script) -> list[Investigator]:
        return best(investigators_at(this.you.location), lambda you: -values.skill(you, skill))

    return spawn(weakest, f"It spawns engaged with the investigator at your location who has the lowest {skill}.")


@card("06106")
class FurtiveZoog(Script):
    ambush = _ambushes_the_weakest(COMBAT)
    prey = preys_on_lowest(COMBAT)


@card("06107")
class StealthyZoog(Script):
    ambush = _ambushes_the_weakest(AGILITY)
    prey = preys_on_lowest(AGILITY)


@card("06108")
class InconspicuousZoog(Script):
    @spawn
    def nearby(self) -> list[Card]:
        """It spawns at any location that connects to yours."""
        return connections(self.you.location)

    @forced(when(Defeated, to_itself), only_if=lambda this: this.card.is_swarm_card)
    async def scatter(self, event: Defeated) -> None:
        """When one is defeated, excess damage is lost, and the rest flee, exhausted, to a connecting location."""
        event.excess = 0
        if exits := [place for place in connections(self.card.location) if can.move_enemy(self.card, place)]:
            do.exhaust(self.card)
            await do.move_enemy(self.card, await do.choose_card(self.game.lead, "Where do the Zoogs flee?", exits))


@card("06109")
class ZoogBurrow(Script):
    @revelation
    async def stumble(self) -> None:
        """Test agility (3). The nearest swarming Zoog gains a swarm card per point that you fail by.

        If you fail and there is none, search the encounter cards for a Zoog enemy and draw it.
        """
        await do.test(self, AGILITY, 3, failure=self._disturb)

    async def _disturb(self, test: SkillTest) -> None:
        you = self.you
        if zoogs := nearest(swarming_zoogs(self.game), you):
            zoog = await do.choose_card(self.game.lead, "Which Zoog's swarm grows?", zoogs)
            await do.add_swarm(zoog, test.failed_by, you)
        else:
            await do.search_encounter_cards(
                you,
                lambda found: for_each(found, partial(do.resolve_drawn, you)),
                lambda found: found.face.is_enemy and has(found, "Zoog"),
            )
