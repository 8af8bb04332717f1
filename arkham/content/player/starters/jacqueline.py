"""Jacqueline Fine and her signature cards."""

from itertools import combinations

from arkham.content.common.encounter import enters_threat_area
from arkham.content.common.selectors import investigators_here, you_can_draw
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    TokenEffect,
    after,
    at,
    by_you,
    card,
    constant,
    forced,
    on_token,
    once_per,
    reaction,
    would,
)
from arkham.rules.events import Negated, TokenDraw, TurnEnds, UseCounted
from arkham.rules.terms import ILL_OMENS, Period, Token


def _loses_your_elder_sign(this: Script, event: Negated) -> bool:
    reveal = event.reveal
    return (
        Token.ELDER_SIGN in event.tokens and reveal is not None and reveal.test is not None and reveal.you is this.you
    )


@card("60401")
class JacquelineFine(Script):
    @reaction(would(TokenDraw, lambda this, event: event.you in investigators_here(this)), limit=once_per(Period.ROUND))
    def foresee(self, event: TokenDraw) -> None:
        """Once a round, when someone here would reveal tokens, reveal 2 more. Cancel the auto-fail, or any 2 others."""
        do.reveal_and_sift(self, event, 2, self._pick)

    async def _pick(self, tokens: list[Token]) -> list[Token]:
        allowed = [token for token in tokens if can.ignore_token(self.you, token)]
        others: list[Token] = sorted(token for token in allowed if token is not Token.AUTO_FAIL)
        ways = {" and ".join(pair): list(pair) for pair in combinations(others, 2)}
        if Token.AUTO_FAIL in allowed:
            ways[Token.AUTO_FAIL.value] = [Token.AUTO_FAIL]
        return await do.choose(self.you, "Cancel which?", ways) if ways else others

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1."""
        return TokenEffect(1)

    @forced(after(Negated, _loses_your_elder_sign, you_can_draw))
    async def consolation(self, _: Negated) -> None:
        """If the elder sign of your test is cancelled or ignored, draw a card."""
        await do.draw(self.you)


@card("60402")
class ArbiterOfFates(Script):
    @reaction(would(UseCounted, by_you, lambda this, event: event.subject is this.you), cost=EXHAUST)
    def overrule(self, event: UseCounted) -> None:
        """When you use Jacqueline's reaction, exhaust this so that the use does not count toward its limit."""
        event.cancel()


@card("60403")
class DarkFuture(Script):
    begin = enters_threat_area()

    @constant(stats.CANNOT_IGNORE_TOKEN)
    def foregone(self, you: Investigator, token: Token) -> bool:
        """You cannot cancel or ignore a token that shows a symbol."""
        return you is self.you and (token in ILL_OMENS or token is Token.ELDER_SIGN)

    @forced(at(TurnEnds, by_you))
    async def search_for_hope(self, _: TurnEnds) -> None:
        """As your turn ends, reveal 5 tokens. Discard this if the elder sign is among them."""
        if Token.ELDER_SIGN in await do.reveal_outside_test(self.you, 5):
            await do.discard(self.card)
