"""Father Mateo and his signature cards."""

from arkham.content.common.effects import draw_and_gain
from arkham.content.common.encounter import hunts_its_bearer
from arkham.content.common.selectors import token_can_be_cancelled
from arkham.rules import can, do, stats
from arkham.rules.actions.economy import is_taking_turn
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    DISCARD_ITSELF,
    Script,
    SkillTest,
    TokenEffect,
    by_you,
    card,
    constant,
    on_token,
    once_per,
    reaction,
    revelation,
    seals,
    when,
    would,
)
from arkham.rules.events import TokenDraw, TokenRevealed
from arkham.rules.terms import WILLPOWER, Period, Skill, Token
from arkham.rules.tokens import treat_as_revealed


@card("04004")
class FatherMateo(Script):
    @reaction(
        when(TokenRevealed, token_can_be_cancelled, lambda _, event: event.token.token is Token.AUTO_FAIL),
        limit=once_per(Period.GAME),
    )
    async def miracle(self, event: TokenRevealed) -> None:
        """Once a game, cancel anyone's auto-fail: an elder sign takes its place."""
        await do.cancel_token(self, event)
        await treat_as_revealed(event.reveal, Token.ELDER_SIGN)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """You succeed automatically. Afterwards draw a card and gain 1 resource, or in your turn gain an action."""
        return TokenEffect(automatic=True, afterwards=self._blessing)

    async def _blessing(self, _: SkillTest) -> None:
        you, gifts = self.you, {"A card and a resource": False}
        if is_taking_turn(you) and can.gain_actions(you):
            gifts["An additional action"] = True
        if await do.choose(you, "Take which blessing?", gifts):
            do.gain_actions(you, 1)
        else:
            await draw_and_gain(you, 1, 1)


@card("04013")
class TheCodexOfAges(Script):
    sealed = seals(Token.ELDER_SIGN)

    @constant(stats.SKILL)
    def faith(self, you: Investigator, skill: Skill) -> int:
        """You have +1 willpower while a token is sealed here."""
        return int(you is self.you and skill is WILLPOWER and bool(self.card.sealed))

    @reaction(
        would(TokenDraw, by_you, lambda _, event: can.replace_draw(event)),
        only_if=lambda this: Token.ELDER_SIGN in this.card.sealed,
        cost=DISCARD_ITSELF,
    )
    def prophecy(self, event: TokenDraw) -> None:
        """When you would reveal a token, discard this to resolve the elder sign that it held instead."""
        do.reveal_instead(event, Token.ELDER_SIGN)


@card("04014")
class SerpentsOfYig(Script):
    hunt = hunts_its_bearer()

    @revelation
    def coil(self) -> None:
        """Seal the elder sign from the chaos bag on this."""
        do.seal_token(self.card, Token.ELDER_SIGN)
