"""The words in which a scenario tells bots what there is to do. No rule reads any of this.

A scenario's goals are a function of the game as it stands, and may use only what `you` can know. They say what is
wanted; bots find out for themselves which abilities bring it about. A worth is on the bots' scale, on which an
action is 2 and a wanted clue is 3.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Final, NamedTuple, TypeAlias

from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.keywords import veiled
from arkham.rules.state import State
from arkham.rules.terms import Zone

IDLE: Final = 0.05
"""The worth of being at a location when there is nothing else to do."""


class Clues(NamedTuple):
    """The group wants `more` clues than it holds, from anywhere. Below zero, it has that many to spare."""

    reason: str
    more: int
    but_not: Sequence[Card] = ()
    """Locations that are better left alone."""


class Clear(NamedTuple):
    """Discover every clue at a location."""

    reason: str
    location: Card


class Reach(NamedTuple):
    """Get to a location, and stay."""

    reason: str
    location: Card
    worth: float = 6


class Rush(NamedTuple):
    """Get to a location before any other errand, and stay. Each step of the way has this worth."""

    reason: str
    location: Card
    step: float


class Avoid(NamedTuple):
    """Ending a turn at this location has this cost, and that of this much horror."""

    reason: str
    location: Card
    worth: float = 0
    horror: int = 0


class Toll(NamedTuple):
    """Passing through this location has this cost, so another way may be better."""

    reason: str
    location: Card
    worth: float


class Defeat(NamedTuple):
    """Get an enemy out of play, by any means. Evading it will not do, unless the scenario has a way on from there."""

    reason: str
    enemy: Card
    worth: float = 0
    """Beyond what its health and its doom would suggest."""
    by_evading: bool = False


class Raise(NamedTuple):
    """Raise a number that `measure` reads from a card. Each point has this worth, and can be gained `at` a location."""

    reason: str
    card: Card
    measure: Callable[[Card], int]
    at: Card | None = None
    worth: float = 10


class Use(NamedTuple):
    """Use a card's ability, by its name in the script, for a gain that will show only later."""

    reason: str
    card: Card
    ability: str
    worth: float = 10


class Wait(NamedTuple):
    """Do not advance the act yet."""

    reason: str


class Prepare(NamedTuple):
    """Advancing the act begins a fight with an enemy. Be ready for it, unless only this many rounds are left."""

    reason: str
    enemy: Card
    rounds: int


class Exit(NamedTuple):
    """Investigators can resign at this location. With `wins`, that is the objective."""

    reason: str
    location: Card
    wins: bool = False


Goal: TypeAlias = Clues | Clear | Reach | Rush | Avoid | Toll | Defeat | Raise | Use | Wait | Prepare | Exit
Goals: TypeAlias = Callable[[State, Investigator], Iterable[Goal]]


class Advice(NamedTuple):
    goals: Goals
    answers: tuple[str, ...] = ()
    """The labels of the story choices to take, best first."""
    failure: float = 0
    """How much more than usual the scenario's tokens add to a failed test, on average."""


_advice: dict[str, Advice] = {}


def goals_of(scenario: str, answers: Sequence[str] = (), failure: float = 0) -> Callable[[Goals], Goals]:
    """Declare a scenario's goals. They are asked for only while an act and an agenda lie face up."""

    def register(goals: Goals) -> Goals:
        _advice[scenario] = Advice(goals, tuple(answers), failure)
        return goals

    return register


def advice_for(game: State) -> Advice:
    return _advice.get(game.scenario.name, _USUAL_ADVICE)


def doom_to_spare(game: State) -> int:
    return (values.doom_threshold(game.agenda) or 0) - values.doom_in_play(game)


def rounds_left(game: State) -> int:
    """How many more rounds begin before the last agenda advances, at 1 doom a round."""
    return max(1, doom_to_spare(game)) + sum([agenda.facts.doom or 0 for agenda in game.piles[Zone.AGENDA_DECK]]) - 1


def short_of(game: State, clues: int) -> int:
    return clues - sum([you.clues for you in game.investigators])


def places(game: State, *codes: str) -> list[Card]:
    """Name all of a set of look-alikes or none of them, since nobody knows which is which."""
    return [place for place in game.locations if place.code in codes]


def enemies(game: State, *codes: str) -> list[Card]:
    return [enemy for enemy in game.enemies if enemy.code in codes and enemy.host is None]


def is_cleared(location: Card) -> bool:
    return location.revealed and not location.clues


def pay_for_the_act(game: State, at: Sequence[Card] = (), then: int = 0) -> Iterable[Goal]:
    """Find the act's clues, and bring them to where they are spent. `then` is how many more will soon be needed."""
    more = short_of(game, values.clue_value(game.act))
    yield Clues(f"find clues for {game.act.name}", more + then)
    for location in at:
        yield Reach(f"bring the clues to {location.name}", location, 6 if more <= 0 else IDLE)


def pass_through(*locations: Card) -> Iterable[Goal]:
    """Clear each location in turn, and stop at the last."""
    for location in locations[:-1]:
        if not is_cleared(location):
            return [Clear(f"open the way on from {location.name}", location)]
    return [Reach(f"get to {locations[-1].name}", locations[-1])]


def read_the_story(location: Card, worth: float = 10) -> Iterable[Goal]:
    """Flip a location that has a story on its back, once its clues are gone."""
    reason = f"read the story of {location.name}"
    if not veiled.was_flipped(location):
        if not is_cleared(location):
            yield Clear(reason, location)
        is_ready = is_cleared(location) and veiled.can_flip(location)
        yield Raise(reason, location, veiled.was_flipped, location if is_ready else None, worth)


_USUAL_ADVICE = Advice(lambda game, _: pay_for_the_act(game))
