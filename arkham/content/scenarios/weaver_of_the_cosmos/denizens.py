"""The scenario's own encounter cards."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import discarded_by_testing, enters_threat_area, spawns_at_an_empty_location
from arkham.content.common.selectors import has
from arkham.content.scenarios.weaver_of_the_cosmos.codes import SPINNER_IN_DARKNESS
from arkham.content.scenarios.weaver_of_the_cosmos.spider_god import ancient_ones
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, at, card, constant, forced, revelation
from arkham.rules.engagement import engaged_investigators, pack
from arkham.rules.events import RoundEnds
from arkham.rules.geography import nearest
from arkham.rules.terms import AGILITY, COMBAT, ActionType, Skill


@card("06351")
class WebSpinner(Script):
    lair = spawns_at_an_empty_location()

    @forced(at(RoundEnds), only_if=lambda this: not this.card.exhausted)
    async def toil(self, _: RoundEnds) -> None:
        """If it is ready at the end of the round, its location gets 1 doom."""
        await do.place_doom(self.card.location)


def _is_host(this: Script, enemy: Card) -> int:
    return int(enemy is this.card.host)


@card(SPINNER_IN_DARKNESS)
class TheSpinnerInDarkness(Script):
    crueller = constant(stats.ENEMY_DAMAGE, "The attached enemy deals 1 more damage.")(_is_host)
    ghastlier = constant(stats.ENEMY_HORROR, "The attached enemy deals 1 more horror.")(_is_host)
    dispel = discarded_by_testing(tuple(Skill), 5)

    @revelation
    async def empower(self) -> None:
        """Attach this to the Ancient One enemy nearest to you."""
        if hosts := nearest(ancient_ones(self.game.enemies), self.you):
            await do.attach(self.card, await do.choose_card(self.game.lead, "Attach it to which enemy?", hosts))


@card("06353")
class CaughtInAWeb(Script):
    snare = enters_threat_area()
    tear_free = discarded_by_testing((COMBAT,), 3)

    @constant(stats.SKILL)
    def hampered(self, you: Investigator, skill: Skill) -> int:
        """Your agility is 1 lower."""
        return -int(you is self.you and skill is AGILITY)

    @constant(stats.CANNOT_TAKE_ACTION)
    def tethered(self, you: Investigator, types: tuple[ActionType, ...]) -> bool:
        """You can take only one move action a round."""
        return you is self.you and ActionType.MOVE in types and ActionType.MOVE in you.performed


def _is_spider(found: Card) -> bool:
    return found.face.is_enemy and has(found, "Spider")


@card("06354")
class EndlessWeaving(Script):
    @revelation
    async def weave(self) -> None:
        """Pick a Spider enemy. If engaged, it and its swarm attack; if not, its location gets 1 doom.

        With no Spider in play, search the encounter cards for one and draw it.
        """
        you = self.you
        spiders = [enemy for enemy in self.game.enemies if enemy.host is None and _is_spider(enemy)]
        if not spiders:
            await do.search_encounter_cards(
                you, lambda found: for_each(found, lambda spider: do.resolve_drawn(you, spider)), _is_spider
            )
            return
        spider = await do.choose_card(you, "Which Spider?", spiders)
        if not (engaged := engaged_investigators(spider)):
            await do.place_doom(spider.location)
            return
        exposed = [victim for victim in engaged if can.attack(spider, victim)]
        victim = await do.choose_card(self.game.lead, f"Whom does {spider.name} attack?", exposed or engaged)
        for member in pack(spider):
            if member.in_play:
                await do.attack(member, victim)
