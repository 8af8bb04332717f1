"""The agendas and the acts."""

from arkham.content.common.selectors import has
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_search_for_kadath.codes import (
    BEINGS_OF_IB,
    CATS,
    CORSAIR,
    CRAWLING_MIST,
    HORDE,
    MANTICORE,
    PRIEST,
    VOONITHS,
)
from arkham.content.scenarios.the_search_for_kadath.signs import signs
from arkham.content.scenarios.the_search_for_kadath.voyage import leave_behind, set_sail
from arkham.rules import do, values
from arkham.rules.cards import Investigator
from arkham.rules.declare import RESIGN, Script, action, at, back, card, condition, reaction, spend_group_clues
from arkham.rules.events import RoundEnds
from arkham.rules.geography import investigators_at
from arkham.rules.script import Ability

_ALL_THE_SIGNS = 10


def _in_port(this: Script) -> bool:
    return has(this.you.location, "Port")


class Agenda(Script):
    @action(RESIGN, only_if=_in_port)
    async def go_aboard(self) -> None:
        """At a Port location, resign with what you have learned."""
        await do.resign(self.you)


@card("06120")
class JourneyAcrossTheDreamlands(Agenda):
    story = "The Dreamlands are wide, and your questions do not go unnoticed."

    @back("A black galley has been following you from port to port.")
    async def pursuit(self) -> None:
        """Both Corsairs of Leng and the discard pile join the encounter deck."""
        do.shuffle_in(self.game, aside(self.game, CORSAIR) + self.game.encounter_discard)


@card("06121")
class AgentsOfTheOuterGods(Agenda):
    story = "Servants of the Outer Gods are closing in."

    @back("The corsairs catch you at last.")
    async def captured(self) -> None:
        """Everyone still in the scenario is defeated."""
        # The lead goes last, so that nobody is asked to name a successor.
        for you in reversed(self.game.investigators):
            await do.defeat_investigator(you)


def _passengers(this: Script) -> list[Investigator]:
    return investigators_at(this.you.location)


_FARE = spend_group_clues(_passengers, lambda this: values.clue_value(this.card), "clue threshold")


def _speaks_for_the_port(this: Script) -> bool:
    """The group decides once, through the first of those who are there."""
    return _in_port(this) and _passengers(this)[0] is this.you


@card("06122")
class KingdomOfTheSkai(Script):
    story = "Kadath is not in this kingdom. Learn what you can along the river, and find a ship."

    @reaction(at(RoundEnds), only_if=_speaks_for_the_port, cost=_FARE)
    async def embark(self, _: RoundEnds) -> None:
        """Objective: as the round ends, the investigators at a Port location may spend this act's clues to advance."""
        await do.advance_act(self.game)

    @back("A captain agrees to take you wherever you like.")
    async def to_the_sea(self) -> None:
        """The Cats of Ulthar, the Vooniths and the Zoogs set are removed from the game.

        The Priests of a Thousand Masks and the discard pile join the encounter deck. Choose a region to sail to.
        """
        game = self.game
        await leave_behind(game, lambda found: found.code in (CATS, VOONITHS) or found.facts.encounter_set == "zoogs")
        do.shuffle_in(game, aside(game, PRIEST))
        await set_sail(game)


class Overseas(Script):
    @reaction(
        at(RoundEnds), only_if=lambda this: _speaks_for_the_port(this) and _passengers(this) == this.game.investigators
    )
    async def embark(self, _: RoundEnds) -> None:
        """Objective: find signs of the gods. If a round ends with everyone at one Port, you may advance."""
        await do.advance_act(self.game)

    @condition(lambda this: signs(this.game) >= _ALL_THE_SIGNS)
    async def search_complete(self) -> None:
        """Objective: with 10 signs of the gods, go to Resolution 1."""
        do.reach_resolution(self.game, "R1")


def _sails_on(enemies: str = "", *codes: str) -> Ability:
    async def sail_on(this: Script) -> None:
        await leave_behind(this.game, lambda found: found.code in codes)
        await set_sail(this.game)

    sail_on.__doc__ = (f"Remove {enemies} from the game. " if codes else "") + (
        "The discard pile joins the encounter deck. Sail to an unvisited region, or if none is left go to Resolution 1."
    )
    return back("The ship is ready, and the captain asks for a heading.")(sail_on)


@card("06123")
class TheIsleOfOriab(Overseas):
    story = "You land at Baharna. Inland are a sacred mountain and ruins that nobody will name."

    where_to = _sails_on()


@card("06124")
class TheDoomThatCameBefore(Overseas):
    story = "You land at Kadatheron, in a country that still remembers the fall of Ib and of Sarnath."

    where_to = _sails_on("the Beings of Ib", BEINGS_OF_IB)


@card("06125")
class SeekOutTheNight(Overseas):
    story = "You land at Ilek-Vad. Beyond it lie wastes that nobody crosses, and a city of the dead."

    where_to = _sails_on("the Horde of Night and the Stalking Manticore", HORDE, MANTICORE)


@card("06126")
class TheKingsDecree(Overseas):
    story = "You land at Celephaïs, where time stands still and a dreamer is king."

    where_to = _sails_on("The Crawling Mist", CRAWLING_MIST)
