"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.goals import (
    IDLE,
    Clues,
    Exit,
    Goal,
    Raise,
    Reach,
    goals_of,
    pay_for_the_act,
    places,
    short_of,
)
from arkham.content.scenarios.waking_nightmare.codes import BASEMENT
from arkham.content.scenarios.waking_nightmare.infestation import infested_locations, is_infested
from arkham.rules.cards import Investigator
from arkham.rules.state import State

_WAITING_ROOM, _PRIVATE_ROOM = "06070", "06077"


@goals_of("waking-nightmare", answers=["She comes with you"])
def goals(game: State, _: Investigator) -> Iterator[Goal]:
    if game.act.facts.stage == 1:
        yield from pay_for_the_act(game)
    elif game.act.facts.stage == 2:
        yield from _find_the_patient(game)
    else:
        for rift in infested_locations(game):
            yield Raise(f"seal the rift at {rift.name}", rift, lambda card: -card.damage, rift)
    yield from [Exit("flee the hospital", room) for room in places(game, _WAITING_ROOM) if not is_infested(room)]


def _find_the_patient(game: State) -> Iterator[Goal]:
    more = short_of(game, game.player_count)
    yield Clues("find clues to win the patient's trust", more)
    rooms = places(game, *BASEMENT)
    found = [room for room in rooms if room.revealed and room.code == _PRIVATE_ROOM]
    for room in found or [room for room in rooms if not room.revealed]:
        yield Reach("find the patient", room, 6 if more <= 0 else IDLE)
