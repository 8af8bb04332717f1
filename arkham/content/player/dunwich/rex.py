"""Rex Murphy and his signature cards."""

from arkham.content.common.encounter import enters_threat_area
from arkham.content.common.selectors import clues_here
from arkham.content.common.signatures import fail_on_purpose
from arkham.rules import can, do
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    after,
    at,
    by_you,
    card,
    delayed,
    forced,
    investigating,
    on_token,
    once_per,
    play,
    reaction,
    would,
)
from arkham.rules.events import TestFailed, TestSucceeded
from arkham.rules.terms import Period, Token


@card("02002")
class RexMurphy(Script):
    @reaction(after(TestSucceeded, by_you, investigating, clues_here, lambda _, event: event.test.succeeded_by >= 2))
    async def scoop(self, _: TestSucceeded) -> None:
        """After you investigate and succeed by 2 or more, discover 1 clue at your location."""
        await do.discover(self.you)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2, or you may fail automatically to draw 3 cards."""
        return TokenEffect(2, now=self._take_a_fall)

    async def _take_a_fall(self, test: SkillTest) -> None:
        if can.draw(self.you) and await fail_on_purpose(test, "draw 3 cards"):
            await do.draw(self.you, 3)


@card("02008")
class SearchForTheTruth(Script):
    @play(only_if=lambda this: this.you.clues and can.draw(this.you))
    async def piece_together(self) -> None:
        """Draw a card for each of your clues, up to 5."""
        await do.draw(self.you, min(5, self.you.clues))


@card("02009")
class RexsCurse(Script):
    begin = enters_threat_area()

    @forced(would(TestSucceeded, by_you, lambda _, event: event.test.reveal.drawn), limit=once_per(Period.TEST))
    async def jinx(self, event: TestSucceeded) -> None:
        """Once per test, when you would succeed, put the token back and reveal a new one.

        If that makes you fail, shuffle this into your deck.
        """
        await do.reveal_afresh(event.test)
        if not event.test.would_succeed():
            event.cancel()
            do.begin(self, RexsCurse.lift, Period.TEST, target=self.card)

    @delayed(at(TestFailed, by_you))
    async def lift(self, _: TestFailed) -> None:
        """If you fail this test, shuffle the curse into your deck."""
        await do.shuffle_away(self.card)
