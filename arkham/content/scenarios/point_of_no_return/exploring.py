"""What the locations' stories have in common."""

from arkham.rules import can, do, stats
from arkham.rules.cards import Card
from arkham.rules.declare import Script, constant
from arkham.rules.keywords.veiled import Veiled, allow_another_flip, can_flip
from arkham.rules.state import State

_NEEDED = "clues needed"
"""The counter on a location whose story has sent the investigators away for more."""


class Waypoint(Veiled):
    """A location whose story may turn out to end the act."""

    @constant(stats.CANNOT_FLIP)
    def unready(self, location: Card) -> bool:
        """If its story has asked for clues, it flips again only once the group has them."""
        # Until then a flip would change nothing, and so could be repeated without end.
        return location is self.card and not can.spend_clues(self.game.investigators, location.count(_NEEDED))


def is_unread(this: Script) -> bool:
    return can_flip(this.card)


async def seek_the_way(this: Script, lost: str, found: str) -> None:
    """Each act ends at one story, which asks for 3 clues per investigator."""
    game, here = this.game, this.card
    price = 3 * game.player_count
    if can.spend_clues(game.investigators, price):
        here.counters = {name: count for name, count in here.counters.items() if name != _NEEDED}
        do.narrate(game, found)
        await do.spend_clues(this.you, game.investigators, price)
        await do.advance_act(game)
    else:
        do.narrate(game, lost)
        here.counters = {**here.counters, _NEEDED: price}
        allow_another_flip(here)


def location_of(game: State, code: str) -> Card:
    return next(place for place in game.locations if place.code == code)
