"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.base import aside
from arkham.content.scenarios.goals import Clues, Defeat, Exit, Goal, Use, enemies, goals_of, short_of
from arkham.content.scenarios.the_midnight_masks.codes import CONSPIRATORS, CULTIST_DECK
from arkham.rules.cards import Investigator
from arkham.rules.state import State


@goals_of("the-midnight-masks")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    at_large = enemies(game, *CONSPIRATORS)
    yield Clues("find clues to the cultists", short_of(game, 2 * game.player_count * len(aside(game, *CULTIST_DECK))))
    if len(at_large) <= len(game.investigators):
        yield Use("unmask a cultist", game.act, "unmask", worth=12 + 6 * game.player_count)
    for cultist in at_large:
        yield Defeat(f"make {cultist.name} talk", cultist)
    yield Exit("leave before midnight", you.location)
