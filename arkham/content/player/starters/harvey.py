"""Harvey Walters and his signature cards."""

from arkham.content.common.selectors import investigators_here
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    TokenEffect,
    after,
    by_you,
    card,
    constant,
    in_phase,
    investigating,
    on_token,
    once_per,
    reaction,
    revelation,
)
from arkham.rules.events import CardsDrawn, TestSucceeded
from arkham.rules.terms import Period, Phase, Token


def _someone_here_can_read_on(this: Script, event: CardsDrawn) -> bool:
    reader = event.you
    has_drawn = event.from_deck and bool(event.cards)
    return has_drawn and reader is not None and reader in investigators_here(this) and can.draw(reader)


@card("60201")
class HarveyWalters(Script):
    @reaction(after(CardsDrawn, in_phase(Phase.INVESTIGATION), _someone_here_can_read_on), limit=once_per(Period.ROUND))
    async def further_reading(self, event: CardsDrawn) -> None:
        """Once a round, after someone here draws from their deck in the investigation phase, they draw 1 more card."""
        await do.draw(event.you or self.you)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. Draw a card."""
        return TokenEffect(1, now=lambda _: do.draw(self.you))


@card("60202")
class VaultOfKnowledge(Script):
    @constant(stats.HAND_SIZE)
    def capacious(self, you: Investigator) -> int:
        """Your maximum hand size is 2 higher."""
        return 2 * (you is self.you)

    @reaction(
        after(TestSucceeded, by_you, investigating),
        cost=EXHAUST,
        target=lambda this: [other for other in investigators_here(this) if can.draw(other)],
    )
    async def share(self, _: TestSucceeded) -> None:
        """After you investigate successfully, exhaust this to have an investigator at your location draw a card."""
        await do.draw(self.chosen_investigator)


@card("60203")
class ThriceDamnedCuriosity(Script):
    @revelation
    async def know_too_much(self) -> None:
        """Take damage equal to a third of the cards that you hold, rounded down."""
        await do.take_damage(self.you, len(self.you.hand) // 3)
