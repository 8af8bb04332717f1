"""The Mystic cards of The Dream-Eaters."""

from arkham.content.common.effects import draw_and_gain
from arkham.content.common.selectors import titled, your_turn
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, at_most, card, constant, play, revelation
from arkham.rules.keywords import bonded
from arkham.rules.terms import ATTACHED, Period


def _stars(this: Script) -> list[Card]:
    return bonded.bonded(this.you, "The Stars Are Right")


@card("06027")
class Stargazing(Script):
    @play(only_if=lambda this: len(this.game.encounter_deck) >= 10 and _stars(this), limit=at_most(2, Period.GAME))
    def gaze(self) -> None:
        """Shuffle The Stars Are Right from your bonded cards into the top 10 encounter cards.

        It needs an encounter deck of 10 or more, and can be played twice a game at most.
        """
        do.shuffle_into_top(_stars(self)[0], 10)


@card("06028")
class TheStarsAreRight(Script):
    @revelation
    async def align(self) -> None:
        """Remove this from the game. An investigator of your choice draws a card and gains 1 resource.

        They may then take one extra action at once, as if in their turn.
        """
        await do.remove_from_game(self.card)
        eligible = [you for you in self.game.investigators if can.affect(self.you, you)]
        favoured = await do.choose_card(self.you, "Whom do the stars favour?", eligible)
        await draw_and_gain(favoured, 1, 1)
        await do.take_immediate_action(favoured)


def _gates(this: Script) -> list[Card]:
    return titled(this.game.piles[ATTACHED], "Open Gate")


@card("06029")
class OpenGate(Script):
    @play(only_if=lambda this: your_turn(this) and len(_gates(this)) < 3)
    async def open(self) -> None:
        """Play in your turn, and attach to your location. At most 3 can be in play."""
        await do.attach(self.card, self.you.location)

    @constant(stats.ALSO_REACHABLE)
    def passage(self, you: Investigator) -> list[Card]:
        """Investigators can move between locations with an Open Gate as if they were connected."""
        return [gate.location for gate in _gates(self) if gate.host is not you.at] if you.at is self.card.host else []
