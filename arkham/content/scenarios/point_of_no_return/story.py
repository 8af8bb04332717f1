"""The agendas and the acts."""

from collections.abc import Callable

from arkham.content.common.effects import for_each
from arkham.content.scenarios.base import aside, aside_from_sets, put_out_at_random
from arkham.content.scenarios.point_of_no_return.codes import (
    ACT_1_ALONE,
    ACT_1_WITH_RANDOLPH,
    PICKMAN,
    SEAS_OF_PITCH,
    VALE,
)
from arkham.content.scenarios.point_of_no_return.distortion import distort, distortion
from arkham.rules import can, do
from arkham.rules.cards import Investigator
from arkham.rules.choices import decider
from arkham.rules.declare import Script, after, back, card, forced
from arkham.rules.events import Defeated
from arkham.rules.frames import perform
from arkham.rules.state import State
from arkham.rules.terms import Zone

_BREAKING_POINT = 5


@card("06248")
class ASinisterRealm(Script):
    story = "A grey glow with no source lights a cavern as wide as a world."

    @back("For a sickening moment, everything around you seems about to rip.")
    async def the_path_darkens(self) -> None:
        """The discarded encounter cards are shuffled back in, and the scenario card gets 1 damage."""
        do.shuffle_in(self.game, self.game.encounter_discard)
        distort(self.game)


async def _pay_the_toll(you: Investigator) -> None:
    tolls: dict[str, Callable[[], object]] = {}
    if any(can.leave(held) for held in you.hand):
        tolls["Discard a random card"] = lambda: do.discard_at_random(you)
    if you.resources:
        tolls["Lose 2 resources"] = lambda: do.drain_resources(you, 2)
    if tolls:
        await perform(await do.choose(you, "What does the distortion cost you?", tolls))


@card("06249")
class BesetByMonsters(Script):
    story = "Something is driving the Underworld's creatures after you. This agenda repeats while reality holds."

    @back("Another, stronger wave bends the world. It comes from far below, from the Sea of Pitch.")
    async def the_weaver_approaches(self) -> None:
        """Everyone gives up a random card from hand or 2 resources. The encounter discards are shuffled back in.

        The scenario card gets 1 damage. At 5 damage, resolution 2; until then, this agenda begins again.
        """
        game = self.game
        for you in game.investigators:
            await _pay_the_toll(you)
        do.shuffle_in(game, game.encounter_discard)
        distort(game)
        if distortion(game) >= _BREAKING_POINT:
            do.reach_resolution(game, "R2")
        do.start_over(self.card)


class Exploring(Script):
    """The acts have no clue threshold: a story on the back of a location advances each."""

    @forced(after(Defeated, lambda _, event: event.was_enemy and event.clues))
    def claim_clues(self, event: Defeated) -> None:
        """Defeating an enemy wins you the clues on it."""
        do.gain_clues(decider(self.you, self.card), event.clues)


async def _open_the_vale(game: State, *leaving: str) -> None:
    await for_each(aside(game, *VALE), do.put_location_into_play)
    for found in [found for found in game.cards if found.printed.facts.encounter_set in leaving]:
        if found.zone is not Zone.REMOVED:
            do.show(found)
            await do.remove_from_game(found)
    do.shuffle_in(game, aside_from_sets(game, "terror_of_the_vale", "nightgaunts") + game.encounter_discard)


@card(ACT_1_ALONE)
class EnteringTheUnderworldAlone(Exploring):
    story = "You have lost your guide. Explore, and learn enough of this region to deal with those who live in it."

    @back(
        "The ghoul was once Richard Pickman, and he grieves to hear of Randolph. His people will let you be. "
        "He warns of spinners and howling in the vale below."
    )
    async def a_mournful_ally(self) -> None:
        """The Vale enters play, and the Ghouls and Striking Fear sets leave the game.

        The Terror of the Vale and Nightgaunts sets and the discard pile join the encounter deck.
        """
        await _open_the_vale(self.game, "ghouls", "striking_fear")


@card(ACT_1_WITH_RANDOLPH)
class EnteringTheUnderworldWithRandolph(Exploring):
    story = "Randolph has a friend among the ghouls of the plain, a painter called Pickman. Find him."

    @back("Pickman greets Randolph warmly and offers to guide you. He warns of spinners and howling in the vale below.")
    async def an_unlikely_ally(self) -> None:
        """One investigator takes Richard Upton Pickman, who leaves the game if he leaves play.

        The Vale enters play, and the Striking Fear set leaves the game.
        The Terror of the Vale and Nightgaunts sets and the discard pile join the encounter deck.
        """
        game = self.game
        companion = await do.choose_card(game.lead, "Who takes Richard Upton Pickman?", game.investigators)
        await do.take_control(aside(game, PICKMAN)[0], companion)
        await _open_the_vale(game, "striking_fear")


@card("06252")
class TheDescent(Exploring):
    story = "Climb down by the ghouls' crag, and search the vale for a way to the Sea of Pitch."

    @back("You squeeze out on the shore of an ocean of tar, laced with violet webs. Black rowing boats lie waiting.")
    async def a_way_across(self) -> None:
        """The Depths enter play.

        The Descent into the Pitch and Agents of Atlach-Nacha sets and the discard pile join the encounter deck.
        """
        game = self.game
        await put_out_at_random(game, aside(game, *SEAS_OF_PITCH), len(SEAS_OF_PITCH))
        newcomers = aside_from_sets(game, "descent_into_the_pitch", "agents_of_atlach_nacha")
        do.shuffle_in(game, newcomers + game.encounter_discard)


@card("06253")
class TheBlackExpanse(Exploring):
    story = "The web under the tar has a pattern. Row out, and find where the distortion begins."

    @back("The answer lies straight down. You fill your lungs and jump.")
    async def under_the_sea_of_pitch(self) -> None:
        """Resolution 1."""
        do.reach_resolution(self.game, "R1")
