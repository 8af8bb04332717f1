"""Veiled, and the rule for every location with a story on its back: it is flipped once, unless it says otherwise."""

from typing import Final

from arkham.catalog import Keyword
from arkham.rules import piles, stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, free
from arkham.rules.log import note
from arkham.rules.progress import resolve_story

FLIPPED: Final = "flipped"
"""The counter that marks a location whose story has been read."""


def was_flipped(location: Card) -> bool:
    return location.count(FLIPPED) > 0


def can_flip(location: Card) -> bool:
    return location.in_play and not was_flipped(location) and not stats.CANNOT_FLIP.holds(location)


async def flip_over(location: Card, you: Investigator) -> bool:
    """Resolve the story on a location's back. Every such story ends by flipping it back, so its face never changes."""
    if not can_flip(location):
        return False
    location.counters = {**location.counters, FLIPPED: 1}
    piles.show(location)
    note(location.game, "reveal", "{} flips {} over.", you, location)
    await resolve_story(location, you)
    return True


def allow_another_flip(location: Card) -> None:
    location.counters = {name: count for name, count in location.counters.items() if name != FLIPPED}


def _can_be_unveiled(this: Script) -> bool:
    location = this.card
    return not location.clues and can_flip(location) and values.has_keyword(location, Keyword.VEILED)


class Veiled(Script):
    """The base of the script of a location with the keyword. Its story is a `back` on the story card's own script."""

    @free(only_if=_can_be_unveiled)
    async def unveil(self) -> None:
        """Veiled: once no clues are left here, flip this location to read its story."""
        await flip_over(self.card, self.you)
