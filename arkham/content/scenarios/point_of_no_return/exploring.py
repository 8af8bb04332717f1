"""What the locations' stories have in common."""

from collections.abc import Callable

from arkham.content.common.effects import for_each
from arkham.rules import can, do
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script
from arkham.rules.keywords.veiled import allow_another_flip, can_flip
from arkham.rules.state import State


def is_unread(this: Script) -> bool:
    return can_flip(this.card)


async def seek_the_way(this: Script, lost: str, found: str) -> None:
    """Each act ends at one story, which asks for 3 clues per investigator."""
    game = this.game
    price = 3 * game.player_count
    if can.spend_clues(game.investigators, price):
        do.narrate(game, found)
        await do.spend_clues(this.you, game.investigators, price)
        await do.advance_act(game)
    else:
        do.narrate(game, lost)
        allow_another_flip(this.card)


async def find_and_spawn_exhausted(
    you: Investigator, matches: Callable[[Card], bool], at: Card, clues: int = 0
) -> None:
    await do.search_encounter_cards(
        you,
        lambda found: for_each(found, lambda enemy: do.spawn(enemy, you, [at], exhausted=True, clues=clues)),
        matches,
    )


def location_of(game: State, code: str) -> Card:
    return next(place for place in game.locations if place.code == code)
