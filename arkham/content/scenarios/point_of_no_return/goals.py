"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.goals import Clear, Clues, Defeat, Goal, goals_of, places, read_the_story, short_of
from arkham.content.scenarios.point_of_no_return.codes import SEAS_OF_PITCH, VALE_OF_PNATH
from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State

_PLAIN, _SEA_OF_BONES, _CENTER_OF_THE_SEA = "06257", "06259", "06265"


@goals_of("point-of-no-return")
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    ways = _ways_on(game, you)
    more = short_of(game, 3 * game.player_count)
    if more <= 0:
        yield Clues("keep the clues for the way on", more)
        for way in ways:
            yield from read_the_story(way, worth=30)
        return
    elsewhere = more - sum([way.clues for way in ways if len(ways) == 1])
    yield Clues("find clues to the way on", elsewhere, but_not=places(game, _SEA_OF_BONES))
    if len(ways) == 1:
        yield Clear(f"explore {ways[0].name}", ways[0])
    if more > sum([place.clues for place in game.locations]):
        yield from [Defeat(f"take the clues from {enemy.name}", enemy) for enemy in game.enemies if enemy.clues]


def _ways_on(game: State, you: Investigator) -> list[Card]:
    """The locations whose story may end the act."""
    if game.act.facts.stage != 3:
        return places(game, _PLAIN if game.act.facts.stage == 1 else VALE_OF_PNATH)
    seas = places(game, *SEAS_OF_PITCH)
    seen = [sea for sea in seas if sea.seen_by >> you.seat & 1]
    return [sea for sea in seen if sea.code == _CENTER_OF_THE_SEA] or [sea for sea in seas if sea not in seen]
