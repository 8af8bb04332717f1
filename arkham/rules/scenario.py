"""What the rules need from a scenario, and what they recheck after every effect."""

from abc import ABC, abstractmethod

from arkham.rules.abilities.triggered import CONDITION_KEY, met_condition
from arkham.rules.drawing import announce_empty_decks, refill_encounter_deck
from arkham.rules.engagement import check_engagement
from arkham.rules.harm import check_defeats, next_fallen
from arkham.rules.slots import is_overfull, make_room
from arkham.rules.state import State
from arkham.rules.terms import Phase

NO_RESOLUTION = "no resolution"

_RESOLUTION = Phase.RESOLUTION


class Scenario(ABC):
    """Holds no game state, so every game and fork of a scenario shares one."""

    name: str

    @abstractmethod
    async def set_up(self, game: State) -> None:
        """Lay out the scenario, once opening hands are settled."""

    @abstractmethod
    async def conclude(self, game: State) -> None:
        """Carry out the resolution in `game.resolution`, which is None if none was reached."""

    async def recheck(self, game: State) -> None:
        """Bring about whatever the rules say must now be so."""
        if game.phase is _RESOLUTION:
            return
        if next_fallen(game, []) is not None:
            await check_defeats(game)
        if game.emptied_decks:
            await announce_empty_decks(game)
        if game.enemies:
            await check_engagement(game)
        for you in game.investigators:
            if is_overfull(you):
                await make_room(you)
        if not game.encounter_deck:
            refill_encounter_deck(game)
        if CONDITION_KEY not in game.index:
            return
        # Nested rechecks share the list, so a condition that is being resolved does not start again.
        tried, depth = game.conditions_tried, len(game.conditions_tried)
        while (offer := met_condition(game, tried)) is not None:
            await offer.take()
        del tried[depth:]
