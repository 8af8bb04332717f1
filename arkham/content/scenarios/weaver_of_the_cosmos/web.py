"""The shape of The Great Web: a column, then a ring. Its locations lie in the order in which they entered play."""

from arkham.content.common.effects import for_each
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.weaver_of_the_cosmos.codes import WEBS
from arkham.rules import do
from arkham.rules.cards import Card
from arkham.rules.state import State

COLUMN_LENGTH = 4
RING_LENGTH = 8


def webs(game: State) -> list[Card]:
    """From the top, downward or clockwise."""
    return [place for place in game.locations if place.face.code in WEBS]


def is_web(location: Card) -> bool:
    return location.face.code in WEBS


def position(web: Card) -> int:
    """The top is 0."""
    return webs(web.game).index(web)


async def _extend(game: State, length: int) -> None:
    spare = aside(game, *WEBS)
    game.random.shuffle("locations", spare)
    await for_each(spare[: length - len(webs(game))], do.put_location_into_play)


async def hang_column(game: State) -> None:
    await _extend(game, COLUMN_LENGTH)


async def weave_ring(game: State) -> None:
    """The bottom of the column, with all that is on it, becomes the top of the ring."""
    kept = webs(game)[-1]
    # From the bottom up, so that the log gives each its own number.
    await for_each([place for place in reversed(game.locations) if place is not kept], do.remove_from_game)
    await _extend(game, RING_LENGTH)


def neighbours(web: Card) -> list[Card]:
    here = position(web)
    # The ends of the ring are this far apart too. No two places in the column are.
    return [other for there, other in enumerate(webs(web.game)) if abs(there - here) in (1, RING_LENGTH - 1)]


def clockwise(web: Card, steps: int) -> Card:
    return webs(web.game)[(position(web) + steps) % RING_LENGTH]


def across(web: Card) -> Card:
    return clockwise(web, RING_LENGTH // 2)
