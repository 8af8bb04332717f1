"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.common.selectors import has
from arkham.content.scenarios.goals import (
    IDLE,
    Avoid,
    Exit,
    Goal,
    Reach,
    Wait,
    enemies,
    goals_of,
    pay_for_the_act,
    places,
    read_the_story,
    rounds_left,
)
from arkham.content.scenarios.the_search_for_kadath.codes import BEINGS_OF_IB, DYLATH_LEEN, TEMPLE, UNMAPPED_CITY
from arkham.content.scenarios.the_search_for_kadath.voyage import REGIONS
from arkham.rules.cards import Card, Investigator
from arkham.rules.keywords import veiled
from arkham.rules.state import State
from arkham.rules.terms import Zone

_ORIAB, _MNAR, _FORBIDDEN_LANDS, _TIMELESS_REALM = "06123", "06124", "06125", "06126"
_ITINERARY = [REGIONS[act].label for act in (_ORIAB, _MNAR, _TIMELESS_REALM, _FORBIDDEN_LANDS)]
_HOLD_SIGNS = (DYLATH_LEEN, "06130", "06131", "06132", "06134", "06135", "06137", "06138", "06140")
"""The locations whose stories give a sign, or are the one step before it."""
_LEAD_TO_THE_CITY = ("06139", "06141", TEMPLE, UNMAPPED_CITY)


@goals_of("the-search-for-kadath", answers=["Leave empty-handed", *_ITINERARY])
def goals(game: State, _: Investigator) -> Iterator[Goal]:
    ports = [place for place in game.locations if has(place, "Port")]
    unread = _worth_reading(game)
    for location in unread:
        yield from read_the_story(location)
    if game.act.facts.stage == 1:
        yield from pay_for_the_act(game, at=ports)
    else:
        yield Reach("take ship", ports[0], IDLE if unread else 6)
    if unread:
        yield Wait("there are signs of the gods still to find here")
    for beings in enemies(game, BEINGS_OF_IB):
        ruins = [place for place in game.locations if has(place, "Ruins")]
        yield from [Avoid("keep clear of the ghosts of Ib", ruin, horror=1 + len(beings.swarm)) for ruin in ruins]
    yield Exit("go aboard with what you have learned", ports[0])


def _worth_reading(game: State) -> list[Card]:
    rounds, unvisited = rounds_left(game), len(game.piles[Zone.ACT_DECK])
    if rounds <= unvisited <= 1:
        return []  # Sailing on from every region wins the search, and there is just time for it.
    wanted = _HOLD_SIGNS + _LEAD_TO_THE_CITY if rounds > 4 and not unvisited else _HOLD_SIGNS
    return [place for place in places(game, *wanted) if not veiled.was_flipped(place)]
