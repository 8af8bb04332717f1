"""False Awakening, the weakness that either campaign's third scenario can leave behind."""

from arkham.rules import do
from arkham.rules.declare import Script, action, card, opening
from arkham.rules.terms import Skill


@card("06233", "06275")
class FalseAwakening(Script):
    @opening
    async def linger(self) -> None:
        """This starts every game beside the agenda, holding 1 doom."""
        await do.put_on_table(self.card)
        await do.place_doom(self.card)

    @action()
    async def wake(self) -> None:
        """Anyone may test any skill (2, plus 1 per investigator) to remove this from the game."""
        await do.test(self, list(Skill), 2 + self.game.player_count, success=lambda _: do.remove_from_game(self.card))
