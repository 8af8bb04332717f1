"""What the rules need from a scenario, and what they recheck after every effect."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Final

from arkham.catalog import CardType
from arkham.kernel.native import mypyc_attr
from arkham.rules.abilities.triggered import CONDITION_KEY, met_condition
from arkham.rules.cards import Investigator
from arkham.rules.choices import choose
from arkham.rules.defeats import next_fallen
from arkham.rules.drawing import announce_empty_decks, refill_encounter_deck
from arkham.rules.engagement import check_engagement
from arkham.rules.frames import ScenarioEnded
from arkham.rules.harm import check_defeats
from arkham.rules.progress import Escape
from arkham.rules.slots import is_overfull, make_room
from arkham.rules.state import State
from arkham.rules.terms import TABLE, Fate, Phase

NO_RESOLUTION: Final = "no resolution"

_RESOLUTION: Final = Phase.RESOLUTION


@mypyc_attr(native_class=False)
class Scenario(ABC):
    """Holds no game state, so every game and fork of a scenario shares one."""

    name: str
    secret_sets: tuple[str, ...] = ()
    """Encounter sets of equal size, of which one is in the encounter deck and the rest are removed, all unseen."""
    removed_by_lot: tuple[str, ...] = ()
    """Titles of which some copies leave the game unseen. Everyone knows how many, but not which."""

    @abstractmethod
    async def set_up(self, game: State) -> None:
        """Lay out the scenario, once opening hands are settled."""

    @abstractmethod
    async def conclude(self, game: State) -> None:
        """Carry out the resolution in `game.resolution`, which is None if none was reached."""

    async def desert(self, game: State) -> None:
        """The last investigator has just been eliminated, which may meet an objective."""
        if any(you.fate is Fate.RESIGNED for you in game.seats):
            for card in list(game.piles[TABLE]):
                for objective in card.face.all(Escape) if card.revealed else ():
                    await objective.effect(card.face.script(card, game.lead))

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
            if you.play_area and is_overfull(you):
                await make_room(you)
        if not game.encounter_deck:
            refill_encounter_deck(game)
        if CONDITION_KEY in game.index and met_condition(game, game.conditions_tried.copy()) is not None:
            await self.meet_conditions(game)

    async def meet_conditions(self, game: State, only_on: CardType | None = None) -> None:
        """Resolve every "if" ability that is now true, or those on one type of card."""
        if game.phase is _RESOLUTION:
            return
        # Nested rechecks share the list, so a condition that is being resolved does not start again.
        tried, depth = game.conditions_tried, len(game.conditions_tried)
        while (offer := met_condition(game, tried, only_on)) is not None:
            await offer.take()
        del tried[depth:]

    async def offer_objective(self, you: Investigator) -> None:
        """The last investigator is falling. If the act's objective is met as well, they choose which comes first.

        Either way they are then eliminated, but a resolution that the objective has reached stands.
        """
        game = you.game
        tried, depth = game.conditions_tried, len(game.conditions_tried)
        offer = met_condition(game, tried, only_on=CardType.ACT)
        endings = {"The objective": True, "The defeat, with no resolution": False}
        if offer is not None and await choose(you, "You fall as the objective is met. Which counts?", endings):
            resolving = game.frame, game.event
            with suppress(ScenarioEnded):  # The elimination raises it again.
                await offer.take()
            game.frame, game.event = resolving
        del tried[depth:]
