"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.common.selectors import has
from arkham.content.scenarios.goals import (
    IDLE,
    Avoid,
    Exit,
    Goal,
    Raise,
    Reach,
    Rush,
    Wait,
    enemies,
    goals_of,
    is_cleared,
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
_HOLD_SIGNS = (DYLATH_LEEN, "06130", "06134", "06135", "06137", "06138", "06140")
_DETOURS = {("06131", "06132"): 2, ("06139", "06141", TEMPLE, UNMAPPED_CITY): 4}
"""The ways to Sarnath's sign and to the hidden city's two, with the rounds that each takes."""
_NAMELESS_RUINS = "06138"
_ROUNDS_FOR_A_REGION = 2
_TOWARD_A_SIGN = 2.5
"""What a clue is worth beyond the usual, where it hides a story."""
_SAILING = 8.0
"""The worth of a step toward the ship, which sails only at the end of a round, and leaves every enemy behind."""


@goals_of("the-search-for-kadath", answers=["Leave empty-handed", *_ITINERARY])
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    ports, unread = [place for place in game.locations if has(place, "Port")], _worth_reading(game)
    port = max(ports, key=lambda place: place.code in _HOLD_SIGNS)
    for location in unread:
        yield from read_the_story(location)
        yield Raise(f"read the story of {location.name}", location, lambda card: -card.clues, worth=_TOWARD_A_SIGN)
    if game.act.facts.stage == 1:
        yield from pay_for_the_act(game, at=[port])
    else:
        yield Reach("wait by the ship", port, IDLE) if unread else Rush("take ship", port, _SAILING)
    if unread and rounds_left(game):
        yield Wait("there are signs of the gods still to find here")
    for beings in enemies(game, BEINGS_OF_IB):
        ruins = [place for place in game.locations if has(place, "Ruins")]
        yield from [Avoid("keep clear of the ghosts of Ib", ruin, horror=1 + len(beings.swarm)) for ruin in ruins]
    if any(has(asset, "Ally") for asset in you.assets):
        yield from [Avoid("spare your allies", ruins, 4) for ruins in places(game, _NAMELESS_RUINS)]
    can_finish = not game.piles[Zone.ACT_DECK] and all(one.at is port for one in game.investigators)
    if not can_finish and (game.piles[Zone.ACT_DECK] or not unread):
        yield Exit("go aboard with what you have learned", port)


def _worth_reading(game: State) -> list[Card]:
    """The signs that are quickest to find, in every region, come before those that take a detour."""
    spare = rounds_left(game) - _ROUNDS_FOR_A_REGION * len(game.piles[Zone.ACT_DECK])
    wanted = list(_HOLD_SIGNS)
    for codes, rounds in _DETOURS.items():
        is_begun = any(is_cleared(place) for place in places(game, *codes) if not has(place, "Port"))
        if spare >= (0 if is_begun else rounds + 2 * bool(enemies(game, BEINGS_OF_IB))):
            wanted += codes
    return [place for place in places(game, *wanted) if not veiled.was_flipped(place)]
