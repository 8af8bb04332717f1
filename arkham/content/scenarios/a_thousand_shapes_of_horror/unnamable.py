"""The thing that haunts the house, on the back of the first agenda."""

from arkham.content.common.selectors import titled
from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import BONES, MIRROR, PORTRAIT, UNNAMABLE
from arkham.content.scenarios.base import aside
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, back, card, constant, spawn
from arkham.rules.remembering import remembers
from arkham.rules.state import State


def unnamable(game: State) -> Card | None:
    """The Unnamable, if it is in play."""
    return next((enemy for enemy in game.enemies if enemy.code == UNNAMABLE), None)


def is_wounded(game: State, per_investigator: int) -> bool:
    """Whether The Unnamable is in play with at least this much damage."""
    creature = unnamable(game)
    return creature is not None and creature.damage >= per_investigator * game.player_count


def _lairs(this: Script) -> list[Card]:
    return titled(this.game.locations, "Attic", "Upstairs Hallway")


def _is_itself(this: Script, enemy: Card) -> bool:
    return enemy is this.card


def _understanding(this: Script, enemy: Card) -> int:
    return -sum(remembers(this.game, fact) for fact in (MIRROR, PORTRAIT, BONES)) if enemy is this.card else 0


_FINDS = "for each of these that you have found: the mirror, the portrait, the missing bones."


@card(UNNAMABLE)
class TheUnnamable(Script):
    lair = spawn(_lairs, "It spawns at the Attic or the Upstairs Hallway.")
    deathless = constant(stats.CANNOT_BE_DEFEATED, "Nothing can defeat it.")(_is_itself)
    scarred = constant(stats.COLLECTS_DAMAGE, "It has no health, but damage dealt to it stays on it.")(_is_itself)
    weaker = constant(stats.FIGHT, f"It has -1 fight {_FINDS}")(_understanding)
    slower = constant(stats.EVADE, f"It has -1 evade {_FINDS}")(_understanding)

    @back("Something stirs in the house. No two glimpses of it agree.")
    async def awaken(self) -> None:
        """The Unnamable spawns, unless you have already left the house behind."""
        [creature] = aside(self.game, UNNAMABLE)
        # Being the back of an agenda, it could never join the encounter discard pile.
        await (do.spawn(creature, self.you) if _lairs(self) else do.remove_from_game(creature))
