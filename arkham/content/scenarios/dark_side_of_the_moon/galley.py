"""The ship on which captured investigators begin, and the story on its other side."""

from arkham.content.common.effects import for_each
from arkham.content.scenarios.dark_side_of_the_moon.alarm import raise_alarm
from arkham.content.scenarios.dark_side_of_the_moon.codes import CITY, FOREST, GALLEY
from arkham.rules import do, stats, values
from arkham.rules.cards import Card
from arkham.rules.declare import Script, at, back, card, constant, forced, free
from arkham.rules.events import RoundEnds
from arkham.rules.geography import enemies_at


@card(GALLEY)
class MoonBeastGalley(Script):
    @constant(stats.CLOSED_TO_PLAYER_CARDS)
    def in_the_void(self, location: Card) -> bool:
        """No player card can take an investigator aboard or off this ship."""
        return location is self.card

    @free(only_if=lambda this: not this.card.clues)
    async def slip_away(self) -> None:
        """Once no clue is left here, flip this."""
        await do.resolve_story(self.card, self.you)

    @forced(at(RoundEnds), only_if=lambda this: values.doom_in_play(this.game) >= 3)
    async def dock(self, _: RoundEnds) -> None:
        """Flip this at the end of a round with 3 or more doom in play."""
        await do.resolve_story(self.card, self.you)


@card("06214b")
class OffTheGalley(Script):
    @back("The voyage is over, one way or the other.")
    async def disembark(self) -> None:
        """With no clues left, its enemies are discarded and those aboard move to the Moon-Forest.

        Otherwise their alarm levels rise by 1, and they and its enemies move to the City of the Moon-Beasts.
        The Galley is removed from the game.
        """
        game, galley = self.game, self.card
        aboard = [you for you in game.investigators if galley in (you.at, you.really_at)]
        landing = next(place for place in game.locations if place.code == (CITY if galley.clues else FOREST))
        if galley.clues:
            do.narrate(
                game, "You are still aboard when it reaches the moon-beasts' port, and run with the crew behind you."
            )
            await raise_alarm(*aboard)
        else:
            do.narrate(game, "You steal a small boat and row it down through the void, unseen.")
            await for_each(self._crew(), do.discard)
        await do.relocate_together(aboard, landing)
        await for_each(self._crew(), lambda enemy: do.move_enemy(enemy, landing))
        await do.remove_from_game(galley)

    def _crew(self) -> list[Card]:
        return [enemy for enemy in enemies_at(self.card) if not enemy.is_swarm_card]
