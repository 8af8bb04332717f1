"""Jim Culver and his signature cards."""

from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Script,
    SkillTest,
    TokenEffect,
    card,
    constant,
    on_token,
    reaction,
    revelation,
    when,
)
from arkham.rules.events import TokenRevealed
from arkham.rules.geography import connections
from arkham.rules.terms import Token


@card("02004")
class JimCulver(Script):
    @constant(stats.MODIFIER_IS_ZERO)
    def at_ease_with_the_dead(self, test: SkillTest, token: Token) -> bool:
        """The modifier of your skull tokens is 0."""
        return test.you is self.card and token is Token.SKULL

    @constant(stats.TOKEN_MAY_COUNT_AS)
    def play_it_low(self, you: Investigator, token: Token) -> list[Token]:
        """Your elder signs count as skulls whenever you wish."""
        return [Token.SKULL] if you is self.card and token is Token.ELDER_SIGN else []

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1."""
        return TokenEffect(1)


def _is_skull_in_a_test(this: Script, event: TokenRevealed) -> bool:
    return event.token.token is Token.SKULL and this.game.test is not None


def _listeners(this: Script) -> list[Card]:
    you = this.you
    places = [you.location, *connections(you.location)]
    near = [other for other in this.game.investigators if other.at in places and can.affect(you, other)]
    return [other for other in near if can.healable_horror(other, you)]


@card("02012")
class JimsTrumpet(Script):
    @reaction(when(TokenRevealed, _is_skull_in_a_test), cost=EXHAUST, target=_listeners)
    async def soothe(self, _: TokenRevealed) -> None:
        """When a skull is revealed in any test, exhaust this to heal 1 horror from someone here or next door."""
        await do.heal(self.target, horror=1)


@card("02013")
class FinalRhapsody(Script):
    @revelation
    async def crescendo(self) -> None:
        """Reveal 5 tokens at once. Take 1 damage and 1 horror for each skull or auto-fail among them."""
        notes = sum(token in (Token.SKULL, Token.AUTO_FAIL) for token in await do.reveal_outside_test(self.you, 5))
        await do.deal(self.you, notes, notes)
