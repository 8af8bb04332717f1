"""Agents of Yog-Sothoth."""

from arkham.rules import do
from arkham.rules.declare import Script, card, forced, prey, revelation, to_itself, when
from arkham.rules.events import EnemyAttacks


@card("01177")
class YithianObserver(Script):
    prey = prey("Its prey is whoever holds the fewest cards.", lambda _, you: -len(you.hand))

    @forced(when(EnemyAttacks, to_itself))
    async def steal_a_thought(self, event: EnemyAttacks) -> None:
        """When it attacks you, discard a random card. If you cannot, the attack deals +1 damage and +1 horror."""
        if not await do.discard_at_random(self.you):
            event.damage += 1
            event.horror += 1


@card("01178")
class OfferOfPower(Script):
    @revelation
    async def tempt(self) -> None:
        """Either draw 2 cards and put 2 doom on the agenda, which may advance it, or take 2 horror."""
        you, answers = self.you, {"Draw 2 cards, for 2 doom": True, "Take 2 horror": False}
        if await do.choose(you, "Do you accept the offer?", answers):
            await do.draw(you, 2)
            await do.place_doom_and_check(self.game, 2)
        else:
            await do.take_horror(you, 2)
