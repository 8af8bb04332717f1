"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.base import aside
from arkham.content.scenarios.goals import Defeat, Exit, Goal, Prepare, enemies, goals_of, pay_for_the_act, places
from arkham.content.scenarios.the_gathering.codes import GHOUL_PRIEST, HALLWAY, PARLOR
from arkham.rules.cards import Investigator
from arkham.rules.state import State


@goals_of("the-gathering", answers=["Leave it standing"])
def goals(game: State, _: Investigator) -> Iterator[Goal]:
    if game.act.facts.stage != 3:
        yield from pay_for_the_act(game, at=places(game, HALLWAY))
    if game.act.facts.stage == 2:
        yield Prepare("get ready for what is behind the barrier", aside(game, GHOUL_PRIEST)[0], rounds=8)
    for priest in enemies(game, GHOUL_PRIEST):
        yield Defeat("defeat the Ghoul Priest", priest)
        yield Exit("get out by the front door", places(game, PARLOR)[0])
