"""Connections, distances, and who is where."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, TypeAlias, TypeVar

from arkham.rules import stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import best
from arkham.rules.faces import Face
from arkham.rules.state import State

C = TypeVar("C", bound=Card)

UNREACHABLE: Final = 1000

Distances: TypeAlias = dict[int, dict[int, int]]


@lru_cache(maxsize=512)
def _printed_links(layout: tuple[tuple[int, Face, bool], ...]) -> dict[int, tuple[int, ...]]:
    """From each location's id, face, and whether it is revealed."""
    sides = {card_id: (not revealed and face.facts.unrevealed) or face.facts for card_id, face, revealed in layout}
    return {
        origin: tuple([other for other, there in sides.items() if other != origin and there.symbol in side.connections])
        for origin, side in sides.items()
    }


def connections(location: Card, mover: Card | None = None) -> list[Card]:
    """With `mover`, the shortcuts that it alone can take count too."""
    game = location.game
    if game.links is None:
        game.links = _printed_links(tuple([(card.id, card.face, card.revealed) for card in game.locations]))
    found = [game.cards[card_id] for card_id in game.links.get(location.id, ())]
    if stats.CONNECTIONS not in game.index and stats.SHORTCUTS not in game.index:
        return found
    further = stats.CONNECTIONS.gather(location)
    for other in further if mover is None else further + stats.SHORTCUTS.gather(mover, location):
        if other is not location and other not in found:
            found.append(other)
    return found


@lru_cache(maxsize=512)
def _all_distances(edges: tuple[tuple[int, tuple[int, ...]], ...]) -> Distances:
    import networkx  # It takes a third of a second to import, and many commands need no map.

    return dict(networkx.all_pairs_shortest_path_length(networkx.DiGraph(dict(edges))))


def distances(game: State, *, for_enemies: bool = False, mover: Card | None = None) -> Distances:
    """Connections between each pair of locations that a path joins, by card id. Blocked connections count."""
    places = open_to_enemies(game) if for_enemies else game.locations
    edges = [
        (place.id, tuple([other.id for other in connections(place, mover) if other in places])) for place in places
    ]
    return _all_distances(tuple(edges))


def open_to_enemies(game: State) -> list[Card]:
    return [location for location in game.locations if not stats.CLOSED_TO_ENEMIES.holds(location)]


def nearest(cards: Sequence[C], *origins: Card) -> list[C]:
    """The cards tied for nearest to any of the origins. One that no path reaches is farther than all others."""
    if len(cards) < 2:
        return list(cards)
    table = distances(cards[0].game)
    starts = [table.get(origin.location.id, {}) for origin in origins]
    return best(cards, lambda card: -min(start.get(card.location.id, UNREACHABLE) for start in starts))


def farthest(locations: Sequence[Card], origin: Card) -> list[Card]:
    """The locations that are the most connections from a card, among those that a path reaches."""
    reach = distances(origin.game).get(origin.location.id, {})
    return best(locations, lambda location: reach.get(location.id, -1))


def farthest_spawn_locations(origin: Card) -> list[Card]:
    return farthest(open_to_enemies(origin.game), origin)


def investigators_at(location: Card) -> list[Investigator]:
    return [you for you in location.game.investigators if you.at is location]


def enemies_at(location: Card) -> list[Card]:
    return [enemy for enemy in location.game.enemies if enemy.at is location]


def empty_spawn_locations(game: State) -> list[Card]:
    """The locations with no investigator or enemy, or failing that, those that stand in for one."""
    empty = [place for place in game.locations if not investigators_at(place) and not enemies_at(place)]
    return empty or [place for place in game.locations if stats.STANDS_IN_FOR_EMPTY.holds(place)]
