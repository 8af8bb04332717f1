"""The agendas and the acts."""

from arkham.content.common.effects import for_each
from arkham.content.common.encounter import objective, spend_clues_to_advance
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.dark_side_of_the_moon.alarm import half_alarm, raise_alarm
from arkham.content.scenarios.dark_side_of_the_moon.codes import (
    BLACK_CORE,
    CATS_FROM_SATURN,
    CITY,
    DARK_CAVERNS,
    FORCED_THE_TEMPLE,
    LIGHT_CAVERNS,
    LIGHT_SIDE,
    MOON_LIZARD,
    RANDOLPH,
    VIRGIL,
    WHITE_SHIP,
)
from arkham.rules import do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, back, card, constant
from arkham.rules.terms import ActionType


@card("06207")
class SilentStirring(Script):
    story = "Nothing on the Moon makes a sound, so every sound that you make carries."

    @back("Eyeless winged things shriek and wheel above you. They may have noticed you.")
    async def sighted(self) -> None:
        """The discarded encounter cards are shuffled back in, and every alarm level rises by 1."""
        do.shuffle_in(self.game, self.game.encounter_discard)
        await raise_alarm(*self.game.investigators)


@card("06208")
class TheAlarmIsRaised(Script):
    story = "The hunt is up, and its cries come from all sides."

    @back("Sleek, patterned things that only resemble cats hem you in. You hope that someone will come.")
    async def cornered(self) -> None:
        """The discarded encounter cards are shuffled back in, and every alarm level rises by 1.

        If you forced your way into Ulthar's temple, the lead investigator finds and draws a Cats from Saturn.
        """
        game, lead = self.game, self.game.lead
        do.shuffle_in(game, game.encounter_discard)
        await raise_alarm(*game.investigators)
        if FORCED_THE_TEMPLE not in game.record:
            do.narrate(
                game, "Earth's own cats spring across the void, led by the scarred elder, and cover your retreat."
            )
            return
        do.narrate(game, "The cats of Ulthar remember the temple, and stay at home.")
        await do.search_encounter_cards(
            lead,
            lambda found: for_each(found, lambda cats: do.resolve_drawn(lead, cats)),
            lambda found: found.code == CATS_FROM_SATURN,
        )


@card("06209")
class TheyAreUponYou(Script):
    story = "Everything that lives here is now looking for you. This agenda repeats without end."

    @back("Every way out is watched.")
    async def noose(self) -> None:
        """Every alarm level rises by 1, and you each take horror of half yours, rounded up.

        This agenda begins again with 2 doom.
        """
        await raise_alarm(*self.game.investigators)
        for you in self.game.investigators:
            await do.take_horror(you, half_alarm(you))
        do.start_over(self.card)
        await do.place_doom(self.card, 2)


@card("06210")
class InTheBellyOfTheMoonBeast(Script):
    story = "The moon-beasts hold Virgil Gray in their city. Find him without being seen."

    advance = spend_clues_to_advance("City of the Moon-Beasts")

    @back("A chain of prisoners is being marched up from the harbour. You draw the guards off and unlock it.")
    async def rescue(self) -> None:
        """An investigator in the City takes Virgil Gray. A captured Randolph Carter goes to his owner's hand."""
        game = self.game
        if rescuers := [you for you in game.investigators if you.location.code == CITY]:
            await do.take_control(
                aside(game, VIRGIL)[0], await do.choose_card(game.lead, "Who takes Virgil Gray?", rescuers)
            )
        await for_each(aside(game, RANDOLPH), do.return_to_hand)


@card("06211")
class ExploringTheMoon(Script):
    story = "Randolph says that the sunlit side is safer, but it is too far to walk. The temple may show another way."

    advance = spend_clues_to_advance("Temple of the Moon Lizard")

    @back("The temple's texts tell of a black lake underground that touches every part of the Moon.")
    async def descend(self) -> None:
        """The dark side's Caverns and The Black Core enter play, with the Moon Lizard exhausted at the Core.

        The discarded encounter cards are shuffled back in.
        """
        game = self.game
        (core,), (lizard,) = aside(game, BLACK_CORE), aside(game, MOON_LIZARD)
        await for_each([*aside(game, DARK_CAVERNS), core], do.put_location_into_play)
        await do.spawn(lizard, self.you, [core], exhausted=True)
        do.shuffle_in(game, game.encounter_discard)


def _has_sounded_the_core(this: Script) -> bool:
    places = [you.true_location for you in this.game.investigators]
    return all(place.code == BLACK_CORE and place.revealed and not place.clues for place in places)


@card("06212")
class TheMoonsCore(Script):
    story = "Go down through the caverns, and find a way across the black lake."

    crossed = objective(
        _has_sounded_the_core, "Objective: advance once everyone is at The Black Core, and it has no clues."
    )

    @constant(stats.CANNOT_DISCOVER_AT)
    def fathomless(self, location: Card) -> bool:
        """Only a successful investigation can discover clues at The Black Core."""
        test = self.game.test
        is_earned = test is not None and test.succeeded and test.action is ActionType.INVESTIGATE
        return location.code == BLACK_CORE and not is_earned

    @back("The lake bed drops away and a current drags you under. You surface in a cave with daylight overhead.")
    async def surface(self) -> None:
        """The light side's Caverns, the Light Side of the Moon and The White Ship enter play."""
        await for_each(aside(self.game, LIGHT_CAVERNS, LIGHT_SIDE, WHITE_SHIP), do.put_location_into_play)


@card("06213")
class UnexpectedRescue(Script):
    story = "One shining ship among the patrols is not the moon-beasts'. Get everyone aboard, and talk to its captain."

    @back("The captain will not be hurried. He waits for a many-coloured bird to take wing, and then follows it.")
    async def weigh_anchor(self) -> None:
        """Resolution 1."""
        do.reach_resolution(self.game, "R1")
