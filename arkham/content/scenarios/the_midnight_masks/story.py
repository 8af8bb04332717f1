"""The agendas and the act."""

from arkham.content.common.encounter import objective
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.the_midnight_masks.codes import CONSPIRATORS, CULTIST_DECK
from arkham.content.scenarios.the_midnight_masks.cultists import unmasked
from arkham.rules import do
from arkham.rules.declare import RESIGN, Script, action, back, card, spend_group_clues

_CLUES_PER_CULTIST = 2


class InTheStreets(Script):
    @action(RESIGN)
    async def withdraw(self) -> None:
        """Resign, with what you have learned so far."""
        await do.resign(self.you)


@card("01121a")
class PredatorOrPrey(InTheStreets):
    story = "You comb the city for the cult, and cannot shake the feeling that it is combing the city for you."


@card("01122")
class TimeIsRunningShort(InTheStreets):
    story = "Midnight is close. Every name that you can still learn will count."

    @back("The bells begin to toll.")
    async def midnight(self) -> None:
        """Resolution 2."""
        do.reach_resolution(self.game, "R2")


def _price(this: Script) -> int:
    return _CLUES_PER_CULTIST * this.game.player_count


_LEAD_TO_A_CULTIST = spend_group_clues(
    lambda this: this.game.investigators, _price, "clues per investigator", _CLUES_PER_CULTIST
)


@card("01123")
class UncoveringTheConspiracy(Script):
    story = "Follow the clues to the people behind the masks, and make them talk."

    complete = objective(
        lambda this: len(unmasked(this.game)) == len(CONSPIRATORS),
        "Objective: get as many of the six unique Cultists as you can into the victory display. Advance with all six.",
    )

    @action(cost=_LEAD_TO_A_CULTIST, only_if=lambda this: aside(this.game, *CULTIST_DECK))
    async def unmask(self) -> None:
        """Spend 2 clues per investigator, as a group, to draw from the five cards of the Cultist deck."""
        # Nothing can look at this deck, so a pick at the last moment is as good as a shuffle, and keeps no secret.
        await do.resolve_drawn(self.you, self.game.random.pick("cultist deck", aside(self.game, *CULTIST_DECK)))

    @back("The last of them has talked.")
    async def unveiled(self) -> None:
        """Resolution 1."""
        do.reach_resolution(self.game, "R1")
