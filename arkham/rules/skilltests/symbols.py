"""What chaos tokens mean. Reading a token changes nothing, so odds can be worked out exactly."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from arkham.rules import stats
from arkham.rules.cards import Card
from arkham.rules.modifiers import is_blank
from arkham.rules.script import Ability, Script
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.terms import Token
from arkham.rules.tokens import RevealedToken


class TokenEffect(NamedTuple):
    modifier: int = 0
    reveal_another: bool = False
    automatic: bool | None = None
    """True for an automatic success, and False for an automatic failure."""
    now: Callable[[SkillTest], object] | None = None
    on_success: Callable[[SkillTest], object] | None = None
    on_failure: Callable[[SkillTest], object] | None = None
    afterwards: Callable[[SkillTest], object] | None = None


class TokenAbility(Ability):
    """A symbol's entry on the scenario card, or an investigator's elder sign."""

    def __init__(self, token: Token, read: Callable[[Any, SkillTest], TokenEffect]) -> None:
        super().__init__(read.__doc__)
        self.token = token
        self.heading = token.capitalize()
        self.read = read


_BLANK: Final = TokenEffect()
_FIXED: Final = {token: TokenEffect(int(token)) for token in Token if token[-1].isdigit()}
_FIXED[Token.AUTO_FAIL] = TokenEffect(automatic=False)


def token_source(test: SkillTest, token: Token) -> Card:
    """The card that says what a symbol does."""
    return test.you if token is Token.ELDER_SIGN else test.game.scenario_card


def token_ability(test: SkillTest, token: Token, read_by: Card | None = None) -> TokenAbility | None:
    if token not in _FIXED:
        card = read_by or token_source(test, token)
        for ability in card.face.all(TokenAbility):
            if ability.token is token and not is_blank(card, ability):
                return ability
    return None


def token_effect(
    test: SkillTest, token: Token, read_by: Card | None = None, readings: list[Script] | None = None
) -> TokenEffect:
    """The reading of the card that the effect's functions are bound to is added to `readings`."""
    ability = token_ability(test, token, read_by)
    if ability is None:
        return _FIXED.get(token, _BLANK)
    card = read_by or token_source(test, token)
    this = card.face.script(card, test.you)
    if readings is not None:
        readings.append(this)
    return ability.read(this, test)


def modifier(test: SkillTest, revealed: RevealedToken) -> int:
    if revealed.is_muted:
        return 0
    amount = token_effect(test, revealed.token, revealed.read_by).modifier
    if stats.MODIFIER_IS_ZERO.holds(test, revealed.token):
        amount = 0
    if revealed.inverted:
        amount = abs(amount)
    return amount + stats.TOKEN_MODIFIER.total(test, amount)
