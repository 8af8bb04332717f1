"""The agendas and the acts."""

from arkham.catalog import Keyword
from arkham.content.common.effects import for_each
from arkham.content.common.encounter import advances_once_all_resign
from arkham.content.common.selectors import titled
from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import ENDLESS_DESCENT, STAIRS, UNNAMABLE
from arkham.content.scenarios.a_thousand_shapes_of_horror.stairs import staircase
from arkham.content.scenarios.a_thousand_shapes_of_horror.unnamable import unnamable
from arkham.content.scenarios.base import aside, put_out_at_random
from arkham.rules import do, lasting, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, at, back, card, constant, forced
from arkham.rules.events import TurnBegins
from arkham.rules.log import counted
from arkham.rules.script import Ability
from arkham.rules.terms import WILLPOWER

_RATS = "Swarm of Rats"
_FLIGHTS = 5


@card("06169a")
class TheHouseWithNoName(Script):
    story = "The house beside the burial ground has stood empty for years. Randolph swears that something lives there."


def _looms(this: Script) -> bool:
    creature = unnamable(this.game)
    return creature is not None and not creature.exhausted and creature.at is this.you.at


def _more_rats(count: int) -> Ability:
    text = f"A Swarm of Rats enters play with {counted(count, 'swarm card')}."
    return constant(stats.SWARMING, text)(lambda _, enemy: count * (enemy.name == _RATS))


class Haunted(Script):
    @constant(stats.GAINS_KEYWORD)
    def infested(self, enemy: Card, keyword: Keyword) -> bool:
        """Every Swarm of Rats has swarming."""
        return keyword is Keyword.SWARMING and enemy.name == _RATS

    @forced(at(TurnBegins), only_if=_looms)
    async def dread(self, _: TurnBegins) -> None:
        """If your turn begins where The Unnamable is ready, pass a willpower (2) test or it attacks you."""
        await do.test(self, WILLPOWER, 2, failure=self._pounce)

    async def _pounce(self, _: object) -> None:
        if (creature := unnamable(self.game)) is not None:
            await do.attack(creature, self.you)


@card("06170")
class TheThingWithNoName(Haunted):
    story = "It keeps to the corner of your eye, and the rats run ahead of it."

    rats = _more_rats(1)

    @back("It has stopped hiding from you.")
    async def bolder(self) -> None:
        """The discarded encounter cards are shuffled back in."""
        do.shuffle_in(self.game, self.game.encounter_discard)


@card("06171")
class TheDeadWithNoName(Haunted):
    story = "Every shape that it wears is coming for you at once."

    rats = _more_rats(2)

    @constant(stats.LOSES_KEYWORD)
    def unhidden(self, enemy: Card, keyword: Keyword) -> bool:
        """The Unnamable is no longer aloof."""
        return keyword is Keyword.ALOOF and enemy.code == UNNAMABLE

    @constant(stats.GAINS_KEYWORD)
    def towering(self, enemy: Card, keyword: Keyword) -> bool:
        """The Unnamable is massive."""
        return keyword is Keyword.MASSIVE and enemy.code == UNNAMABLE

    @back("It was never only a story, and it has caught you.")
    async def caught(self) -> None:
        """Resolution 2."""
        do.reach_resolution(self.game, "R2")


@card("06172")
class SearchingTheUnnamable(Script):
    story = "Search the house for Randolph's key and a way into the Dreamlands. A location will say how to go on."

    @back("The key opens the tomb. Steps lead down inside it, farther than any grave should go.")
    async def descend(self) -> None:
        """Five Mysterious Stairs replace the map, with everyone and The Unnamable at the top.

        Locked Door and Secrets in the Attic leave the encounter deck; Endless Descent and the discard pile join it.
        """
        game, house = self.game, list(self.game.locations)
        await put_out_at_random(game, aside(game, *STAIRS), _FLIGHTS)
        top = staircase(game)[0]
        for you in game.investigators:
            do.set_down(you, top)
        if (creature := unnamable(game)) is not None:
            # Of its state, only tokens and attachments survive being set aside.
            lasting.end_those_on(creature)
            do.ready(creature)
            do.set_down(creature, top)
        await for_each(house, _leave_behind)
        await do.reveal_location(top, self.you)
        for spent in titled(game.encounter_deck + game.encounter_discard, "Locked Door", "Secrets in the Attic"):
            do.show(spent)
            await do.remove_from_game(spent)
        do.shuffle_in(game, aside(game, ENDLESS_DESCENT) + game.encounter_discard)


async def _leave_behind(location: Card) -> None:
    is_cleared = location.revealed and location.facts.victory and not location.clues
    await (do.add_to_victory_display if is_cleared else do.remove_from_game)(location)


@card("06173")
class TheEndlessStairs(Script):
    story = "The way back is gone. Keep going down."

    escaped = advances_once_all_resign(
        "Objective: everyone undefeated must resign at the bottom of the stairs, which the map lists from the top down."
    )

    @back("The steps end at last, in a world that is not your own.")
    async def break_through(self) -> None:
        """Resolution 1."""
        do.reach_resolution(self.game, "R1")
