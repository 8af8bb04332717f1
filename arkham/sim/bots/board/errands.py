"""Turning a scenario's goals into somewhere to go."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from arkham.content.scenarios import goals
from arkham.content.scenarios.goals import Goal
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.geography import connections
from arkham.rules.movement import can_enter
from arkham.rules.terms import INTELLECT, ActionType
from arkham.sim.bots import scale
from arkham.sim.bots.cards.means import Means

G = TypeVar("G", bound=Goal)
_Routes = tuple[dict[int, int], dict[int, list[int]]]

_USUAL_SHROUD = 3
_MOST_ACTIONS_PER_CLUE = 8.0
_MOST_ICONS = 3
_UNLOCKING = 4.0
_FLIGHT = 50.0
_SHUNNED = 10
_BEFORE_ALL_ELSE = 10_000.0
_MOST_URGENCY = 4.0


class Errand(NamedTuple):
    reason: str
    location: Card
    reward: float
    actions: float = 1.0
    """What it takes once there."""
    clues: int = 0
    """How many there are to find."""
    step: float | None = None
    """What each step toward it is worth, if the scenario says."""


class Course(NamedTuple):
    errand: Errand
    route: tuple[int, ...]
    """The ids of the locations on the way, from the investigator's own to the errand's."""
    step: float
    """What each step of the way is worth. It is more than usual if the errand is urgent."""

    def steps_from(self, location: Card) -> int:
        return len(self.route) - 1 - self.route.index(location.id) if location.id in self.route else len(self.route)


def of_kind(aims: Iterable[Goal], kind: type[G]) -> list[G]:
    return [aim for aim in aims if isinstance(aim, kind)]


def actions_per_clue(means: Means, location: Card) -> float:
    shroud = values.shroud(location) if location.revealed else _USUAL_SHROUD
    # Whatever the hand holds is usually good for 1 more.
    rate = means.best_attempt(ActionType.INVESTIGATE, shroud - (len(means.you.hand) > 2)).rate
    return min(_MOST_ACTIONS_PER_CLUE, 1 / rate)


def cost_of_a_clue(means: Means, location: Card) -> float:
    """In actions, failures and cards, with as many icons committed to each attempt as makes it cheapest."""
    shroud = values.shroud(location) if location.revealed else _USUAL_SHROUD
    costs, failure = [], scale.FAILURE + goals.advice_for(location.game).failure
    for icons in range(min(_MOST_ICONS, means.backing(INTELLECT)) + 1):
        attempt = means.best_attempt(ActionType.INVESTIGATE, shroud - icons)
        costs.append((scale.ACTION + icons * scale.CARD + (1 - attempt.chance) * failure) / attempt.rate)
    return min(costs)


def errands_for(means: Means, aims: list[Goal], *, must_leave: bool) -> Iterator[Errand]:
    """Those that need no fighting."""
    for aim in aims:
        match aim:
            case goals.Clues(reason, more, but_not):
                for location in means.you.game.locations if more > 0 else ():
                    yield from _clue_hunt(
                        means, reason, location, more, scale.CLUE / (_SHUNNED if location in but_not else 1)
                    )
            case goals.Clear(reason, location):
                yield from _clue_hunt(means, reason, location, 2 * means.you.game.player_count, 1.5 * scale.CLUE)
            case goals.Reach(reason, location, worth):
                yield Errand(reason, location, worth, 1.5)
            case goals.Rush(reason, location, step):
                yield Errand(reason, location, _BEFORE_ALL_ELSE, step=step)
            case goals.Raise(reason, _, _, site, worth) if site is not None:
                yield Errand(reason, site, worth, 2.0)
            case goals.Exit(reason, location, wins) if wins or must_leave:
                yield Errand(reason, location, _FLIGHT if must_leave else scale.ADVANCE)


def _clue_hunt(means: Means, reason: str, location: Card, most: int, worth: float) -> Iterator[Errand]:
    you = means.you
    there = location.clues if location.revealed else you.game.player_count
    if not there or (location.revealed and location.facts.shroud is None):
        return
    is_locked = any(
        card is not you and card.host is location for card, _ in stats.CANNOT_INVESTIGATE.answers(you, location)
    )
    count = min(there, most)
    actions = count * actions_per_clue(means, location) + _UNLOCKING * is_locked
    yield Errand(reason, location, worth * count, actions, count)


def best_course(you: Investigator, errands: Iterable[Errand], toll: Callable[[Card], float]) -> Course | None:
    """The errand with the best reward for each action. `toll` is what entering a location costs beyond its action."""
    here = you.location
    open_to_you = {place: 1 + round(toll(place)) for place in you.game.locations if can_enter(you, place)}
    edges = [
        (place.id, other.id, open_to_you[other])
        for place in [here, *open_to_you]
        for other in connections(place)
        if other in open_to_you
    ]
    costs, routes = _cheapest_routes(here.id, tuple(edges))
    reachable = [errand for errand in errands if errand.location.id in costs]
    if not reachable:
        return None

    def rate(errand: Errand) -> float:
        return scale.rounded(errand.reward / (costs[errand.location.id] + errand.actions))

    errand = max(reachable, key=rate)
    urgency = min(_MOST_URGENCY, max(0.0, rate(errand) - scale.STEP) / 2)
    return Course(errand, tuple(routes[errand.location.id]), errand.step or scale.STEP + urgency)


@lru_cache(maxsize=2048)
def _cheapest_routes(start: int, edges: tuple[tuple[int, int, int], ...]) -> _Routes:
    import networkx  # It takes a third of a second to import.

    graph: networkx.DiGraph[int] = networkx.DiGraph()
    graph.add_node(start)
    graph.add_weighted_edges_from(edges)
    return cast(_Routes, networkx.single_source_dijkstra(graph, start))
