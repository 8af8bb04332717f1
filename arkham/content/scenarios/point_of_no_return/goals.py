"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.goals import (
    Clear,
    Clues,
    Defeat,
    Goal,
    Raise,
    Rush,
    goals_of,
    places,
    read_the_story,
    short_of,
)
from arkham.content.scenarios.legwork import clues_held, is_beset, reserves
from arkham.content.scenarios.point_of_no_return.codes import CITY_OF_GUGS, SEAS_OF_PITCH, VALE_OF_PNATH
from arkham.rules import values
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Card, Investigator
from arkham.rules.geography import connections
from arkham.rules.keywords import veiled
from arkham.rules.state import State

_VAULTS_OF_ZIN, _PLAIN, _SEA_OF_BONES, _CENTER_OF_THE_SEA = "06254", "06257", "06259", "06265"
_STROLL, _FLIGHT = 2.3, 16.0
"""The worth of a step."""
_FRAIL = 3


@goals_of("point-of-no-return")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    ways = _ways_on(game, you)
    more = short_of(game, 3 * game.player_count)
    if _should_flee_gugs(game, you, more):
        yield Rush("get away from the Gugs", places(game, _PLAIN)[0], _FLIGHT)
    elif game.act.facts.stage == 1 and more > 0:
        yield from _raid_the_city(game, you)
    if more <= 0:
        yield Clues("keep the clues for the way on", more)
        for way in ways:
            yield from read_the_story(way, worth=30)
        return
    elsewhere = more - sum([way.clues for way in ways if len(ways) == 1])
    yield Clues("find clues to the way on", elsewhere, but_not=places(game, _SEA_OF_BONES))
    if len(ways) == 1:
        yield Clear(f"explore {ways[0].name}", ways[0])
    if more > sum([place.clues for place in game.locations if place.code != CITY_OF_GUGS]):
        holders = [enemy for enemy in game.enemies if enemy.clues]
        is_short = more > sum([place.clues for place in game.locations])
        yield from [Defeat(f"take the clues from {one.name}", one) for one in holders if is_short or not _is_a_gug(one)]


def _is_a_gug(enemy: Card) -> bool:
    return values.has_trait(enemy, "Gug")


def _should_flee_gugs(game: State, you: Investigator, clues_wanted: int) -> bool:
    """No Gug enters the Plain, so one attack of opportunity is the most that it need cost to be rid of them."""
    gugs = [enemy for enemy in game.enemies if enemy.engaged is you and _is_a_gug(enemy)]
    if sum(map(values.remaining_health, gugs)) <= 2 or places(game, _PLAIN)[0] not in connections(you.location):
        return False
    elsewhere = sum([place.clues for place in game.locations if place is not you.at])
    return not you.location.clues or clues_wanted <= elsewhere or min(reserves(you)) < _FRAIL


def _raid_the_city(game: State, you: Investigator) -> Iterator[Goal]:
    """Every clue outside it comes first, the Ghast's too. Then the sturdiest goes in and out again in one turn."""
    [city], [vaults], [plain] = places(game, CITY_OF_GUGS), places(game, _VAULTS_OF_ZIN), places(game, _PLAIN)
    if veiled.was_flipped(city):
        if you.at is city:
            yield Raise("find the last clues, and be gone", you, clues_held, worth=16)
        return
    yield from read_the_story(vaults)
    ghasts = [enemy.location for enemy in game.enemies if enemy.clues]
    work = [place for place in (vaults, plain) if place.clues] + [vaults] * (not veiled.was_flipped(vaults)) + ghasts
    sturdiest = max(game.investigators, key=_fitness_for_two_blows)
    if is_beset(you) or you.at in work:
        yield Rush("find the clues outside the City of Gugs", you.location, _STROLL)
    elif work:
        yield Rush("find the clues outside the City of Gugs", work[0], _STROLL)
    elif you is sturdiest and you.actions >= ACTIONS_PER_TURN:
        yield Rush("raid the City of Gugs", city, _FLIGHT)
    else:
        yield Rush("get ready to raid the City of Gugs", plain, _STROLL)


def _fitness_for_two_blows(you: Investigator) -> int:
    health, sanity = reserves(you)
    return min(health - 4, sanity - 2)


def _ways_on(game: State, you: Investigator) -> list[Card]:
    """The locations whose story may end the act."""
    if game.act.facts.stage != 3:
        return places(game, _PLAIN if game.act.facts.stage == 1 else VALE_OF_PNATH)
    seas = places(game, *SEAS_OF_PITCH)
    seen = [sea for sea in seas if sea.seen_by >> you.seat & 1]
    return [sea for sea in seen if sea.code == _CENTER_OF_THE_SEA] or [sea for sea in seas if sea not in seen]
