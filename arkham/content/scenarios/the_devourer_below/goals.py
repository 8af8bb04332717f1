"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.goals import Clues, Defeat, Goal, Raise, Reach, enemies, goals_of, pay_for_the_act, places
from arkham.content.scenarios.the_devourer_below.codes import RITUAL_SITE, UMORDHOTH
from arkham.rules.cards import Investigator
from arkham.rules.state import State


@goals_of("the-devourer-below")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    """There is no exit here: those who resign are killed like the rest."""
    act = game.act
    if risen := enemies(game, UMORDHOTH):
        yield Defeat("drive Umôrdhoth back", risen[0])
    elif act.facts.stage == 1:
        yield from pay_for_the_act(game)
    elif act.facts.stage == 2:
        yield from [Reach("get to the Ritual Site", site) for site in places(game, RITUAL_SITE)]
    else:
        yield Clues("find clues to disrupt the ritual with", 2 * game.player_count - act.clues - you.clues)
        yield Raise("disrupt the ritual", act, lambda card: card.clues, you.at if you.clues else None, worth=12)
