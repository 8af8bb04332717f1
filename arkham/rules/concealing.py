"""Turning locations face down again."""

from arkham.rules import lasting, piles
from arkham.rules.cards import Card
from arkham.rules.log import note
from arkham.rules.terms import LOCATIONS
from arkham.rules.zones import discard, expel


async def conceal_location(location: Card) -> None:
    """Turn a location to its unrevealed side, without its tokens and attachments. It is now the last on the map."""
    for attachment in location.attachments:
        if not await discard(attachment):
            await expel(attachment)
    location.clear_tokens()
    lasting.end_those_on(location)
    piles.place(location, LOCATIONS)
    note(location.game, "reveal", "{} is turned face down.", location)


def shuffle_unrevealed(locations: list[Card]) -> None:
    """Shuffle face-down look-alikes. Each place keeps its handle and whatever is at it, so none can be followed."""
    if len(locations) > 1:
        piles.shuffle_twins(locations)
        note(locations[0].game, "reveal", "{} unrevealed locations are shuffled.", len(locations))
