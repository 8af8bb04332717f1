"""Preston Fairmont and his signature cards."""

from arkham.content.common.selectors import titled
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    action,
    at,
    by_you,
    card,
    constant,
    forced,
    on_token,
    play,
    when,
)
from arkham.rules.events import GameEnds, TurnBegins, TurnEnds
from arkham.rules.pools import RESOURCES
from arkham.rules.terms import HAND, Token


@card("05003")
class PrestonFairmont(Script):
    @constant(stats.GAINS_GO_TO)
    def held_in_trust(self, you: Investigator) -> list[Card]:
        """The resources that card effects gain you go on Family Inheritance."""
        return titled(you.play_area, "Family Inheritance") if you is self.card else []

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+0, or you may pay 2 resources to succeed automatically."""
        return TokenEffect(now=self._buy_success)

    async def _buy_success(self, test: SkillTest) -> None:
        is_for_sale = test.automatic is None and can.spendable(self.you) >= 2
        if is_for_sale and await do.confirm(self.you, "Pay 2 resources to succeed automatically?"):
            await do.spend(self.you, 2)
            test.automatic = True


def _funds(this: Script) -> int:
    return this.card.count(RESOURCES)


@card("05011")
class FamilyInheritance(Script):
    @action(only_if=_funds)
    def withdraw(self) -> None:
        """Move all the resources here to your pool."""
        funds = _funds(self)
        do.add_counters(self.card, RESOURCES, -funds)
        do.gain_resources(self.you, funds, to_pool=True)

    @forced(when(TurnBegins, by_you))
    def allowance(self, _: TurnBegins) -> None:
        """When your turn begins, put 4 resources here."""
        do.add_counters(self.card, RESOURCES, 4)

    @constant(stats.PURSES)
    def line_of_credit(self, you: Investigator) -> list[Card]:
        """You may spend the resources here as if they were in your pool."""
        return [self.card] if you is self.you else []

    @forced(at(TurnEnds, by_you), only_if=_funds)
    def lapse(self, _: TurnEnds) -> None:
        """At the end of your turn, discard the resources here."""
        do.add_counters(self.card, RESOURCES, -_funds(self))


@card("05012")
class LodgeDebts(Script):
    @play()
    async def settle(self) -> None:
        """Remove this from the game."""
        await do.remove_from_game(self.card)

    @forced(when(GameEnds, by_you), works_in=[HAND])
    def called_in(self, _: GameEnds) -> None:
        """If you still hold this as your game ends, however it does, suffer 1 mental trauma."""
        do.suffer_trauma(self.you, mental=1)
