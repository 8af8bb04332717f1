"""How bots share out the search of the house, and how much time that leaves."""

from itertools import product
from typing import NamedTuple

from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import (
    ATTIC,
    KEY,
    TOMB,
    UPSTAIRS_HALLWAY,
    UPSTAIRS_ROOMS,
)
from arkham.content.scenarios.a_thousand_shapes_of_horror.unnamable import is_wounded
from arkham.content.scenarios.goals import doom_to_spare, places
from arkham.content.scenarios.legwork import Steps, actions_per_clue, steps_in
from arkham.rules import values
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Card, Investigator
from arkham.rules.remembering import remembers
from arkham.rules.state import State
from arkham.rules.terms import Phase

BURIAL_GROUND, ENTRYWAY = "06174", "06175"
_LIBRARY, _LOCKED_DOOR = "06179", "01174"
_UNSEEN_SHROUD, _ATTIC_SHROUD = 3, 4
_EASY_CLUE, _CLUE_OFF_THE_WAY = 1.5, 2.0
"""In actions."""


class Share(NamedTuple):
    """One investigator's part."""

    sites: tuple[Card, ...]
    """Where they are to spend clues, in order. The Hallway stands for the Attic too, until that is in play."""
    clues: int
    """How many more they need for that."""
    slack: float
    """The actions to spare, if they are to be at the tomb before the first agenda ends."""


def is_upstairs_open(game: State) -> bool:
    return any(hallway.revealed for hallway in places(game, UPSTAIRS_HALLWAY))


def share_out(game: State) -> dict[Investigator, Share]:
    """The plan that leaves most to spare for whoever has least. Everyone helps to open the way upstairs."""
    steps, jobs = steps_in(game), [*_way_to_the_key(game), *_way_to_the_tomb(game)]
    plans = [
        {
            you: _share(you, tuple([job for job, taker in zip(order, takers, strict=True) if taker is you]), steps)
            for you in game.investigators
        }
        for order in (jobs, jobs[::-1])
        for takers in product(game.investigators, repeat=len(jobs))
    ]
    plan = max(plans, key=lambda plan: sorted([share.slack for share in plan.values()]))
    if is_upstairs_open(game):
        return plan
    [door] = places(game, ENTRYWAY)
    return {you: Share((door, *each.sites), each.clues + game.player_count, each.slack) for you, each in plan.items()}


def next_stop(you: Investigator, share: Share) -> Card:
    """Their first site, unless they will need clues that are not to be had there."""
    game, here, site = you.game, you.location, share.sites[0]
    on_the_way = sum([lying for each in share.sites for lying, _ in _payments_at(each)])
    if share.clues > on_the_way and _clues_lying_at(here) and actions_per_clue(you, _likely_shroud(here)) < _EASY_CLUE:
        return here
    pooled = sum([other.clues for other in game.investigators if other.at is site or other is you])
    if pooled + _clues_lying_at(site) >= game.player_count:
        return site
    steps, shut = steps_in(game), [] if is_upstairs_open(game) else places(game, *UPSTAIRS_ROOMS)

    def detour(place: Card) -> tuple[float, bool]:
        walk = steps(here, place) + steps(place, site)
        return walk + 2 * actions_per_clue(you, _likely_shroud(place)), place is not here

    sources = [place for place in game.locations if _clues_lying_at(place) and place not in shut]
    return min(sources, key=detour, default=site)


def _way_to_the_key(game: State) -> list[Card]:
    return [] if remembers(game, KEY) else places(game, ATTIC) or places(game, UPSTAIRS_HALLWAY)


def _way_to_the_tomb(game: State) -> list[Card]:
    if places(game, TOMB):
        return []
    if is_wounded(game, 1):
        return places(game, ENTRYWAY)
    rooms = places(game, *UPSTAIRS_ROOMS)
    known = [room for room in rooms if room.revealed and room.code == _LIBRARY]
    return (known or [room for room in rooms if not room.revealed])[:1]


def _share(you: Investigator, sites: tuple[Card, ...], steps: Steps) -> Share:
    game, at, held, wanted, actions = you.game, you.location, you.clues, 0, 0.0
    for site in sites:
        actions += steps(at, site) + 2 * (site.code == UPSTAIRS_HALLWAY)
        at = site
        for lying, shroud in _payments_at(site):
            short = max(0, game.player_count - held)
            held, wanted = max(0, held - game.player_count), wanted + short
            actions += min(short, lying) * actions_per_clue(you, shroud) + max(0, short - lying) * _CLUE_OFF_THE_WAY
    [graves] = places(game, BURIAL_GROUND)
    actions += 0 if at.code == TOMB else steps(at, graves) + 1
    return Share(sites, wanted, _actions_before_it_wakes(you) - actions)


def _payments_at(site: Card) -> list[tuple[int, int]]:
    """For each time that clues are spent, how many lie at hand, and under what shroud."""
    if site.code == UPSTAIRS_HALLWAY:
        return [(0, 0), (site.game.player_count, _ATTIC_SHROUD)]
    return [] if site.code == ENTRYWAY else [(_clues_lying_at(site), _likely_shroud(site))]


def _actions_before_it_wakes(you: Investigator) -> int:
    game = you.game
    if game.agenda.facts.stage != 1:
        return -ACTIONS_PER_TURN
    later_rounds = doom_to_spare(game) - 1
    is_yet_to_act = game.phase is Phase.MYTHOS or (
        game.phase is Phase.INVESTIGATION and (game.active is you or not you.had_turn)
    )
    return ACTIONS_PER_TURN * later_rounds + you.actions * is_yet_to_act


def _clues_lying_at(location: Card) -> int:
    if any(card.code == _LOCKED_DOOR for card in location.attachments):
        return 0
    if location.revealed:
        return location.clues
    return 0 if location.code == UPSTAIRS_HALLWAY else location.game.player_count


def _likely_shroud(location: Card) -> int:
    if location.revealed:
        return values.shroud(location)
    return _ATTIC_SHROUD if location.code == ATTIC else _UNSEEN_SHROUD
