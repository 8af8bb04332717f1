"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.goals import Clues, Defeat, Goal, Reach, enemies, goals_of, pay_for_the_act
from arkham.content.scenarios.weaver_of_the_cosmos.codes import ATLACH_NACHA, LEGS
from arkham.content.scenarios.weaver_of_the_cosmos.web import webs
from arkham.rules import values
from arkham.rules.cards import Investigator
from arkham.rules.state import State

_DAMAGE_PER_CLUE = 3


@goals_of("weaver-of-the-cosmos")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    if game.act.facts.stage == 1:
        yield from pay_for_the_act(game, at=webs(game)[-1:])
        return
    foes = enemies(game, ATLACH_NACHA, *LEGS)
    left = sum(map(values.remaining_health, foes))
    yield Clues("find clues to unravel her web with", min(4, left // _DAMAGE_PER_CLUE + 2) - you.clues)
    for foe in foes:
        yield Defeat(f"defeat {foe.name}", foe)
        if you.clues * _DAMAGE_PER_CLUE >= values.remaining_health(foe):
            yield Reach(f"unravel the web under {foe.name}", foe.location, 10)
