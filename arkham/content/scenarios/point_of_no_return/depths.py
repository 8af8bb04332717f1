"""The four Seas of Pitch, which differ only in the stories on their backs."""

from arkham.content.common.effects import discard_encounters_until, for_each
from arkham.content.common.selectors import has
from arkham.content.scenarios.point_of_no_return.codes import SEAS_OF_PITCH
from arkham.content.scenarios.point_of_no_return.distortion import distortion
from arkham.content.scenarios.point_of_no_return.exploring import Waypoint, seek_the_way
from arkham.rules import do, piles, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, back, card, constant
from arkham.rules.state import State


def _seas(game: State) -> list[Card]:
    return [place for place in game.locations if place.code in SEAS_OF_PITCH]


@card(*SEAS_OF_PITCH)
class SeaOfPitch(Waypoint):
    @constant(stats.SHROUD)
    def murk(self, location: Card) -> int:
        """Its shroud equals the damage on the scenario card."""
        return distortion(self.game) if location is self.card else 0


@card("06262b")
class SpiderInfestedWaters(Script):
    @back("Red-eyed shapes made of the tar itself rise all around your boat, on too many legs.")
    async def beset(self) -> None:
        """The encounter discards are shuffled back in, and the deck is discarded down to its first Spider enemy.

        That enemy spawns here with 1 clue per investigator.
        """
        game = self.game
        do.shuffle_in(game, game.encounter_discard)
        if spider := await discard_encounters_until(game, lambda top: top.face.is_enemy and has(top, "Spider")):
            await do.spawn(spider, self.you, [self.card], clues=game.player_count)


@card("06263b")
class StillSurface(Script):
    @back("Here the sludge lies flat and silent, and you can see a long way down.")
    async def gaze(self) -> None:
        """Learn what is on the back of another Sea of Pitch."""
        others = [sea for sea in _seas(self.game) if sea is not self.card]
        sea = await do.choose_card(self.you, "Look under which Sea of Pitch?", others)
        do.show(sea)
        do.note(self.game, "search", "{} looks under {}.", self.you, sea)


@card("06264b")
class RollingPits(Script):
    @back("Whirlpools open in the windless dark and fling your boat about until you have lost all bearings.")
    async def churn(self) -> None:
        """The Seas of Pitch lose their attachments and tokens and are shuffled, while everyone stays put.

        Their clues are shared out among them evenly, and each can be flipped again.
        """
        seas = _seas(self.game)
        share, spare = divmod(sum(sea.clues for sea in seas), len(seas))
        for sea in seas:
            sea.clear_tokens()  # Whatever marks its story has left goes with them.
            await for_each(sea.attachments, do.discard)
        piles.shuffle_twins(seas)
        richer = await do.choose_cards(self.you, "Which Sea of Pitch gets a spare clue?", seas, spare)
        for sea in seas:
            do.place_clues(sea, share + (sea in richer))


@card("06265b")
class CenterOfTheSea(Script):
    @back("You row for the middle of the sea.")
    async def sound(self) -> None:
        """The group spends 3 clues per investigator to advance the act. With fewer, flip this again later."""
        await seek_the_way(
            self,
            lost="The tar goes on and on. You need to know more of this place.",
            found="There is no far shore. But stars are shining beneath your boat, and no sky is there to cast them.",
        )
