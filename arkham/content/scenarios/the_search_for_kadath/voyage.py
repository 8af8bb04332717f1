"""The four regions overseas, and the set-up that takes the investigators to one."""

from collections.abc import Callable
from typing import NamedTuple

from arkham.content.common.effects import for_each
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_search_for_kadath.codes import (
    BEINGS_OF_IB,
    CRAWLING_MIST,
    HORDE,
    MANTICORE,
    NIGHTRIDERS,
    PRIEST,
)
from arkham.rules import do, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Event
from arkham.rules.state import State
from arkham.rules.terms import ENCOUNTER_DECK, ENCOUNTER_DISCARD, IN_PLAY, Zone
from arkham.rules.timing import happen


class Region(NamedTuple):
    label: str
    locations: tuple[str, ...]
    """The port of arrival comes first."""
    guardians: tuple[tuple[str, str], ...] = ()
    """Set-aside enemies, and where each spawns."""
    patrol: tuple[str, str, str] | None = None
    """An enemy from the encounter deck, where it spawns, and where a second does for a large group."""
    joins_the_deck: tuple[str, ...] = ()


REGIONS = {
    "06123": Region("South, to the isle of Oriab", ("06136", "06137", "06138"), patrol=(NIGHTRIDERS, "06137", "06138")),
    "06124": Region("West, to ancient Mnar", ("06130", "06131", "06132"), guardians=((BEINGS_OF_IB, "06132"),)),
    "06125": Region(
        "North, to the Forbidden Lands", ("06133", "06134", "06135"), guardians=((MANTICORE, "06134"), (HORDE, "06135"))
    ),
    "06126": Region(
        "East, to the Timeless Realm",
        ("06139", "06140", "06141"),
        patrol=(PRIEST, "06141", "06139"),
        joins_the_deck=(CRAWLING_MIST,),
    ),
}
"""By the code of the region's act. A region is unvisited while that act is in the act deck."""

_SEARCHED = IN_PLAY | {ENCOUNTER_DECK, ENCOUNTER_DISCARD, Zone.BENEATH}


class Voyage(Event):
    """The old region leaves play, with all that is in it. The subject is the port of arrival."""

    summary = "the investigators sail to {0}"

    def __init__(self, subject: Card, you: Investigator | None, shores: list[Card]) -> None:
        super().__init__(subject, you)
        self.shores = shores
        """The new region's locations."""


def is_large_group(game: State) -> bool:
    """The eliminated count only towards per-investigator values."""
    return len(game.investigators) >= 3


def location_of(game: State, code: str) -> Card:
    return next(place for place in game.locations if place.code == code)


async def leave_behind(game: State, matches: Callable[[Card], bool]) -> None:
    """Remove cards from the game, wherever they are in play or among the encounter cards."""
    for card in sorted(game.cards, key=lambda card: card.code):
        if card.zone in _SEARCHED and not card.is_swarm_card and matches(card):
            do.show(card)
            await do.remove_from_game(card)


async def set_sail(game: State) -> None:
    """Shuffle the discards in, and go to a region of the group's choice. With none left, the search is over."""
    do.shuffle_in(game, game.encounter_discard)
    do.shuffle(game, None)
    acts = game.piles[Zone.ACT_DECK]
    if not acts:
        do.reach_resolution(game, "R1")
    act = await do.choose(game.lead, "Where do you sail?", {REGIONS[act.code].label: act for act in acts})
    acts.sort(key=lambda other: other is not act)
    await _set_up(game, REGIONS[act.code])


async def _set_up(game: State, region: Region) -> None:
    for you in game.investigators:
        if you.clues:
            you.clues = 0
            do.note(game, "clues", "{} loses all their clues.", you)
    # The new map goes down before the old one is cleared, so that nobody is ever at no location.
    shores = [aside(game, code)[0] for code in region.locations]
    await for_each(shores, do.put_location_into_play)
    await happen(Voyage(shores[0], None, shores), _cross)

    for enemy, lair in region.guardians:
        await do.spawn(aside(game, enemy)[0], game.lead, [location_of(game, lair)])
    do.shuffle_in(game, aside(game, *region.joins_the_deck))
    if region.patrol is not None:
        await _post_patrol(game, *region.patrol)


async def _cross(voyage: Voyage) -> None:
    port, game = voyage.subject, voyage.subject.game
    left = [place for place in game.locations if place not in voyage.shores]
    await for_each([enemy for enemy in game.enemies if enemy.at in left and enemy.host is None], do.discard)
    for you in game.investigators:
        do.set_down(you, port)
    for place in left:
        is_won = values.victory(place) and not place.clues
        await (do.add_to_victory_display(place) if is_won else do.remove_from_game(place))


async def _post_patrol(game: State, code: str, first: str, second: str) -> None:
    posts = (first, second) if is_large_group(game) else (first,)
    for post, enemy in zip(posts, [card for card in game.encounter_deck if card.code == code], strict=False):
        await do.spawn(enemy, game.lead, [location_of(game, post)])
    do.shuffle(game, None)
