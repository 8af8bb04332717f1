"""The ghouls of the house, and the woman who hunts them."""

from arkham.content.common.encounter import spawns_at
from arkham.content.common.selectors import has, investigators_here
from arkham.content.scenarios.the_gathering.codes import GHOUL_PRIEST, LITA, PRIEST_LIVES
from arkham.rules import piles, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, card, constant, prey, reaction, when
from arkham.rules.events import TestSucceeded
from arkham.rules.faces import face
from arkham.rules.state import State
from arkham.rules.terms import COMBAT, ActionType, Skill, Zone


def is_ghoul(found: Card) -> bool:
    return found.face.is_enemy and has(found, "Ghoul")


def surviving_priest(game: State) -> list[Card]:
    """For a later scenario's encounter deck: the Ghoul Priest, if the log says that it lives."""
    return [piles.create(game, face(GHOUL_PRIEST), Zone.SET_ASIDE)] if PRIEST_LIVES in game.record else []


def priest_is_slain(game: State) -> bool:
    return any(slain.code == GHOUL_PRIEST for slain in game.victory_display)


@card(GHOUL_PRIEST)
class GhoulPriest(Script):
    prey = prey("Its prey is whoever has the highest combat.", lambda _, you: values.skill(you, COMBAT))


def _is_rallied(this: Script, you: Investigator | None) -> bool:
    return this.card.controller is not None and you in investigators_here(this)


def _hits_a_monster(this: Script, event: TestSucceeded) -> bool:
    test = event.test
    is_a_hit = test.action is ActionType.FIGHT and test.target_remains
    return is_a_hit and test.target is not None and has(test.target, "Monster") and _is_rallied(this, test.you)


@card(LITA)
class LitaChantler(Script):
    @constant(stats.SKILL)
    def rally(self, you: Investigator, skill: Skill) -> int:
        """While you control her, every investigator at your location has +1 combat."""
        return int(skill is COMBAT and _is_rallied(self, you))

    @reaction(when(TestSucceeded, _hits_a_monster))
    def zeal(self, event: TestSucceeded) -> None:
        """When an attack on a Monster by an investigator at your location succeeds, it deals +1 damage."""
        event.test.extra_damage += 1


@card("01118")
class FleshEater(Script):
    lair = spawns_at("Attic")


@card("01119")
class IcyGhoul(Script):
    lair = spawns_at("Cellar")
