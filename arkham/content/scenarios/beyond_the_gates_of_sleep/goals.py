"""What bots aim for."""

from collections.abc import Iterator

from arkham.content.scenarios.beyond_the_gates_of_sleep.codes import CAVERN, PATH, PRIESTS
from arkham.content.scenarios.goals import (
    Defeat,
    Goal,
    Raise,
    enemies,
    goals_of,
    is_cleared,
    pass_through,
    pay_for_the_act,
    places,
)
from arkham.rules.cards import Investigator
from arkham.rules.state import State

_UPPER_STEPS, _LOWER_STEPS, _BASE = "06045", "06047", "06048"
_ALLOWANCES = {_UPPER_STEPS: 5, _LOWER_STEPS: 3}


@goals_of("beyond-the-gates-of-sleep", answers=["Speak to the Zoogs yourselves"])
def goals(game: State, you: Investigator) -> Iterator[Goal]:
    match game.act.facts.stage:
        case 1:
            yield from pass_through(*places(game, _UPPER_STEPS, CAVERN))
        case 2:
            yield from [Defeat(f"pass the trial of {priest.name}", priest) for priest in enemies(game, *PRIESTS)]
        case 3:
            yield from pass_through(*places(game, _LOWER_STEPS, _BASE, PATH))
        case _:
            yield from pay_for_the_act(game, at=places(game, PATH))
    if is_cleared(you.location) and (allowance := _ALLOWANCES.get(you.location.code)):
        seat = you.seat
        yield Raise("travel light", you, lambda card: min(0, allowance - len(card.game.seats[seat].hand)), worth=1.5)
