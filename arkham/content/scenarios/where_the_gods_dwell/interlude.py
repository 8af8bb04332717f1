"""Grand Design, the interlude that leads from Leng into the castle."""

from arkham.content.common.effects import for_each
from arkham.content.scenarios.base import aside, put_out_at_random
from arkham.content.scenarios.where_the_gods_dwell.castle import POSITIONS
from arkham.content.scenarios.where_the_gods_dwell.codes import (
    AVATARS,
    CAT_AT_YOUR_SIDE,
    CRAWLING_MIST,
    GREAT_HALL,
    MYRIAD_FORMS,
    RANDOLPH,
    RANDOLPH_SURVIVED,
    TOWERS,
    WHISPERS,
)
from arkham.rules import do, piles
from arkham.rules.cards import NO_ONE, Card
from arkham.rules.log import counted
from arkham.rules.state import State
from arkham.rules.terms import Zone

HELD_BACK = (CRAWLING_MIST, MYRIAD_FORMS, *WHISPERS)
"""The cards that join the encounter deck here, besides Nyarlathotep."""


def location(game: State, code: str) -> Card:
    return next(place for place in game.locations if place.code == code)


async def grand_design(game: State) -> None:
    hall = location(game, GREAT_HALL)
    await do.reveal_location(hall)
    await do.arrive_together(game.investigators, hall)
    await for_each([place for place in game.locations if place is not hall], do.remove_from_game)
    await _betrayal(game)
    do.shuffle_in(game, _draw_avatars_by_lot(game) + aside(game, *HELD_BACK) + game.encounter_discard)
    await put_out_at_random(game, aside(game, *TOWERS), len(POSITIONS))


async def _betrayal(game: State) -> None:
    if RANDOLPH_SURVIVED in game.record:
        do.narrate(game, "Your guide stabs Virgil dead. He was never Randolph Carter, and this was where he led you.")
        await for_each([card for card in game.cards if card.printed.code == RANDOLPH], do.remove_from_campaign)
    else:
        do.narrate(game, "A stranger dressed as a pharaoh says that the gods have left, and stabs Virgil dead.")
    if CAT_AT_YOUR_SIDE in game.record:
        do.narrate(game, "The black cat looks on without surprise, and offers an apology that it does not mean.")
    do.narrate(game, "The killer is Nyarlathotep. He scatters into more shadows than you can count.")


def _draw_avatars_by_lot(game: State) -> list[Card]:
    """One copy, and one more per investigator. The others leave the game unseen."""
    copies, count = aside(game, *AVATARS), 1 + game.player_count
    game.random.shuffle("avatars", copies)
    for spare in copies[count:]:
        spare.seen_by = NO_ONE
        piles.place(spare, Zone.REMOVED)
    drawn = counted(count, "random copy", "random copies")
    do.note(game, "zone", "The encounter deck gains {} of Nyarlathotep, the set-aside cards and its discards.", drawn)
    return copies[:count]
