"""The scenario's own treacheries."""

from arkham.rules import can, do
from arkham.rules.declare import Script, card, revelation
from arkham.rules.terms import INTELLECT


@card("01135")
class HuntingShadow(Script):
    @revelation
    async def pursue(self) -> None:
        """Spend 1 clue, or take 2 damage."""
        you, prices = self.you, {"Spend 1 clue": True, "Take 2 damage": False}
        if can.spend_clues([you], 1) and await do.choose(you, "The shadow closes in.", prices):
            await do.spend_clues(you, [you], 1)
        else:
            await do.take_damage(you, 2)


@card("01136")
class FalseLead(Script):
    @revelation
    async def mislead(self) -> None:
        """With no clues, this surges. Otherwise test intellect (4), and drop a clue here per point that you fail by."""
        if self.you.clues:
            await do.test(
                self, INTELLECT, 4, failure=lambda test: do.place_clues(test.you.location, test.failed_by, test.you)
            )
        else:
            do.gain_surge(self.card)
