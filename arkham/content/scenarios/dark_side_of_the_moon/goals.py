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
from arkham.content.scenarios.goals import Avoid, Clear, Goal, Raise, goals_of, pass_through, pay_for_the_act, places
from arkham.rules.cards import Investigator
from arkham.rules.state import State

_TEMPLE = "06217"
_TURNED_AWAY_AT = 5


@goals_of("dark-side-of-the-moon")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    stage = game.act.facts.stage
    if stage == 4 and alarm_level(you) >= _TURNED_AWAY_AT and you.location.code != WHITE_SHIP:
        yield Raise("shake off the pursuit", you, lambda card: -alarm_level(card), places(game, LIGHT_SIDE)[0], 8)
    else:
        yield Raise("stay unnoticed", you, lambda card: -alarm_level(card), worth=3.5)
    yield from [Avoid("be gone by the curfew", city, 1.5) for city in places(game, CITY)]
    if you.location.code == GALLEY:
        yield Clear("escape from the galley", you.location)
        yield Raise("escape from the galley", you.location, lambda card: not card.in_play)
    elif stage in (1, 2):
        yield from pay_for_the_act(game, at=places(game, CITY if stage == 1 else _TEMPLE))
    elif stage == 3:
        caverns, core = places(game, DARK_CAVERNS, BLACK_CORE)
        yield from pass_through(caverns, core)
        if core.clues:
            yield Clear("cross the black lake", core)
            yield Raise("sound the black lake", core, lambda card: -max(2, card.count(DEPTH)), worth=1.5)
    else:
        yield from pass_through(*places(game, LIGHT_CAVERNS, WHITE_SHIP))
