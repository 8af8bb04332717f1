"""The locations on the way to the castle."""

from arkham.content.scenarios.where_the_gods_dwell.codes import EVIDENCE, LURED, MONASTERY, ONYX_GATES
from arkham.rules import do, stats
from arkham.rules.actions.economy import actions_left
from arkham.rules.cards import Card
from arkham.rules.declare import (
    Script,
    after,
    card,
    constant,
    forced,
    free,
    spend_clue_per_investigator,
    to_itself,
)
from arkham.rules.events import LocationRevealed, TokenRevealed
from arkham.rules.geography import investigators_at
from arkham.rules.remembering import remembers
from arkham.rules.script import Ability
from arkham.rules.terms import ILL_OMENS, ActionType


def sealed_until_revealed(text: str) -> Ability:
    def bars_entry(this: Script, mover: Card, location: Card) -> bool:
        return location is this.card and not mover.face.is_enemy

    return constant(stats.CANNOT_ENTER, text, unrevealed=True)(bars_entry)


@card("06295")
class PlateauOfLeng(Script):
    @constant(stats.STANDS_IN_FOR_EMPTY)
    def vast(self, location: Card) -> bool:
        """An enemy that needs an empty location to spawn at, and finds none, spawns here."""
        return location is self.card


def _is_ill_omen_here(this: Script, event: TokenRevealed) -> bool:
    test = event.reveal.test
    is_investigation = test is not None and test.action is ActionType.INVESTIGATE and test.target is this.card
    return is_investigation and event.token.token in ILL_OMENS


@card("06296")
class ColdWastes(Script):
    @forced(after(TokenRevealed, _is_ill_omen_here))
    async def freeze(self, _: TokenRevealed) -> None:
        """Any symbol but the elder sign, revealed while you investigate here, costs you 1 damage or 1 action."""
        prices = {"Take 1 damage": False, "Lose 1 action": True}
        if actions_left(self.you) and await do.choose(self.you, "The cold demands", prices):
            await do.lose_actions(self.you, 1)
        else:
            await do.take_damage(self.you, 1)


_CLUES_OF_THOSE_HERE = spend_clue_per_investigator(lambda this: investigators_at(this.card))


@card(MONASTERY)
class MonasteryOfLeng(Script):
    shut = sealed_until_revealed("Its door will not open. You cannot enter.")

    @free(cost=_CLUES_OF_THOSE_HERE, only_if=lambda this: not remembers(this.game, LURED))
    def lure(self) -> None:
        """Those here spend 1 clue per investigator between them to lure the High Priest toward the well."""
        do.remember(self.game, LURED)


@card(ONYX_GATES)
class OnyxGates(Script):
    @constant(stats.SHROUD)
    def forbidding(self, location: Card) -> int:
        """Its shroud is 1 higher per investigator."""
        return self.game.player_count if location is self.card else 0

    @forced(after(LocationRevealed, to_itself), only_if=lambda this: this.game.tallies.get(EVIDENCE))
    def recognize(self, _: LocationRevealed) -> None:
        """Once revealed, it loses 1 clue for each piece of Evidence of Kadath in the campaign log."""
        do.remove_clues(self.card, self.game.tallies[EVIDENCE])
