"""Stella Clark and her signature cards."""

from arkham.content.common.encounter import enters_threat_area, two_actions_to_discard
from arkham.content.common.signatures import fail_on_purpose
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    after,
    by_you,
    card,
    constant,
    forced,
    on_token,
    once_per,
    reaction,
)
from arkham.rules.events import TestBegins, TestFailed
from arkham.rules.terms import Period, Token, Zone


@card("60501")
class StellaClark(Script):
    @reaction(after(TestFailed, by_you), only_if=lambda this: can.gain_actions(this.you), limit=once_per(Period.ROUND))
    def press_on(self, _: TestFailed) -> None:
        """Once a round, after you fail a test, you get an additional action in this round's turn."""
        do.gain_actions(self.you, 1)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1, or you may fail automatically to heal 1 damage and 1 horror."""
        return TokenEffect(1, now=self._take_a_breather)

    async def _take_a_breather(self, test: SkillTest) -> None:
        if await fail_on_purpose(test, "heal 1 damage and 1 horror"):
            await do.heal(self.you, 1, 1)


@card("60502")
class NeitherRainNorSnow(Script):
    @constant(stats.FAILURE_IS_CANCELLED, works_in=[Zone.COMMITTED])
    def undeterred(self, test: SkillTest) -> bool:
        """If the test fails, the effects of that failure are cancelled."""
        return self.card in test.committed

    @constant(stats.MAY_IGNORE, works_in=[Zone.COMMITTED])
    def shrug_off(self, _: Card) -> list[Investigator]:
        """So may be each forced ability that answers the failure."""
        return [self.you] if isinstance(self.game.event, TestFailed) else []


@card("60503")
class CalledByTheMists(Script):
    begin = enters_threat_area()

    @forced(after(TestBegins, by_you, lambda _, event: event.test.difficulty >= 4))
    async def lure(self, _: TestBegins) -> None:
        """After you begin a test of difficulty 4 or more, take 1 damage."""
        await do.take_damage(self.you, 1)

    shake_off = two_actions_to_discard()
