"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.dark_side_of_the_moon.alarm import alarm_level
from arkham.content.scenarios.dark_side_of_the_moon.codes import (
    BLACK_CORE,
    CITY,
    DARK_CAVERNS,
    GALLEY,
    LIGHT_CAVERNS,
    LIGHT_SIDE,
    WHITE_SHIP,
)
from arkham.content.scenarios.dark_side_of_the_moon.locations import DEPTH
from arkham.content.scenarios.goals import (
    IDLE,
    Avoid,
    Clear,
    Clues,
    Goal,
    Raise,
    Reach,
    Rush,
    Toll,
    goals_of,
    is_cleared,
    pass_through,
    pay_for_the_act,
    places,
)
from arkham.content.scenarios.legwork import best_sleuth, clues_held
from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.geography import investigators_at
from arkham.rules.pools import has_discovered_this_turn
from arkham.rules.state import State
from arkham.rules.terms import AGILITY, WILLPOWER, Skill

_CRATER, _TEMPLE, _PATROL = "06216", "06217", "06232"
_TURNED_AWAY_AT = 5
_HURRY = 12.0
_ALARM = 10.0
"""Every enemy, treachery and token here grows with it."""


def _calm(any_card: Card) -> int:
    return -sum(map(alarm_level, any_card.game.seats))


def _stay_unnoticed(game: State, you: Investigator) -> Iterator[Goal]:
    stage, here = game.act.facts.stage, you.location
    is_nearly_away = stage == 4 and (alarm_level(you) < _TURNED_AWAY_AT or here.code == WHITE_SHIP)
    yield Raise("stay unnoticed", you, _calm, worth=_ALARM / 3 if is_nearly_away else _ALARM)
    yield from [Avoid("be gone by the curfew", city, _ALARM * _risk(you, AGILITY, 2)) for city in places(game, CITY)]
    if here.code == _CRATER and has_discovered_this_turn(you, here):
        yield Avoid("do not linger in the crater", here, _ALARM * _risk(you, WILLPOWER, 3))
    for patrol in here.attachments:
        if patrol.code == _PATROL:
            worth = 0.7 * _ALARM * len(investigators_at(here))
            yield Raise("lose the patrol", patrol, lambda card: not card.in_play, worth=worth)
    for place in game.locations:
        if patrols := sum([card.code == _PATROL for card in place.attachments]):
            yield Toll("keep out of the patrol's way", place, 0.7 * _ALARM * patrols)


def _risk(you: Investigator, skill: Skill, difficulty: int) -> float:
    """Roughly, the chance of failing, with a little help from the hand."""
    return max(0.1, 0.55 - 0.25 * (values.skill(you, skill) - difficulty))


def _rescue_virgil(game: State, you: Investigator) -> Iterator[Goal]:
    """Only those whose clues are needed go to the City. The others wait at the Temple, with the next act's."""
    [city], [temple] = places(game, CITY), places(game, _TEMPLE)
    sleuth = best_sleuth(game)
    spare = game.player_count - (clues_held(you) - sleuth.clues)
    if spare < 0:
        yield from pay_for_the_act(game, at=[city], then=game.player_count)
    elif you is sleuth:
        more = values.clue_value(game.act) - you.clues
        yield Clues("find clues to Virgil's prison", more)
        yield Reach("free Virgil", city, 6 if more <= 0 else IDLE)
    else:
        yield Clues("find clues for the temple", spare, but_not=[city])
        yield Reach("wait at the temple", temple, IDLE)


def _cross_the_lake(game: State) -> Iterator[Goal]:
    caverns, core = places(game, DARK_CAVERNS, BLACK_CORE)
    if is_cleared(core):
        yield Rush("cross the black lake together", core, _HURRY)
        return
    yield from pass_through(caverns, core)
    if core.clues:
        yield Clear("cross the black lake", core)
        yield Raise("sound the black lake", core, lambda card: -max(3, card.count(DEPTH)), worth=2.2)


@goals_of("dark-side-of-the-moon", failure=1.0)
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    stage = game.act.facts.stage
    yield from _stay_unnoticed(game, you)
    if you.location.code == GALLEY:
        yield Clear("escape from the galley", you.location)
        yield Raise("escape from the galley", you.location, lambda card: not card.in_play)
    elif stage == 1:
        yield from _rescue_virgil(game, you)
    elif stage == 2:
        yield from pay_for_the_act(game, at=places(game, _TEMPLE))
    elif stage == 3:
        yield from _cross_the_lake(game)
    else:
        caverns, surface, ship = places(game, LIGHT_CAVERNS, LIGHT_SIDE, WHITE_SHIP)
        if is_cleared(caverns):
            yield Rush("get to the ship", surface if alarm_level(you) >= _TURNED_AWAY_AT else ship, _HURRY / 2)
        else:
            yield Clear("open the way to the surface", caverns)
