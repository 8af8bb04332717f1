"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.goals import Avoid, Clues, Defeat, Goal, Raise, Reach, enemies, goals_of, pay_for_the_act
from arkham.content.scenarios.weaver_of_the_cosmos.codes import ATLACH_NACHA, LEGS
from arkham.content.scenarios.weaver_of_the_cosmos.web import position, webs
from arkham.rules import values
from arkham.rules.cards import Investigator
from arkham.rules.state import State

_TANGLED_WEB, _WEB_SPINNER = "06342", "06351"
_DAMAGE_PER_CLUE = 3


@goals_of("weaver-of-the-cosmos")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    yield from _keep_doom_down(game, you)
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


def _keep_doom_down(game: State, you: Investigator) -> Iterator[Goal]:
    yield Raise("keep doom off the web", you, lambda card: -sum([web.doom for web in webs(card.game)]), worth=5)
    settled = [other.at for other in game.investigators if other.had_turn and other is not you]
    for web in webs(game):
        if web.revealed and web.code == _TANGLED_WEB and web not in settled:
            yield Avoid("keep the web from tightening", web, worth=8)
    for spinner in enemies(game, _WEB_SPINNER):
        if game.act.facts.stage != 1 or position(spinner.location) >= position(you.location):
            yield Defeat("stop the spinning", spinner)
