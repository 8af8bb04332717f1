"""Ashcan Pete and his signature cards."""

from arkham.content.common.encounter import two_actions_to_discard
from arkham.content.common.selectors import titled
from arkham.content.common.signatures import begins_with
from arkham.rules import can, do, stats
from arkham.rules.actions.attempts import investigable
from arkham.rules.cards import Card
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    Script,
    SkillTest,
    TokenEffect,
    action,
    card,
    constant,
    discard_from_hand,
    free,
    on_token,
    once_per,
    revelation,
)
from arkham.rules.engagement import can_ready
from arkham.rules.terms import Period, Token
from arkham.rules.timing import as_effect


@card("02005")
class AshcanPete(Script):
    companion = begins_with("Duke")

    @free(
        cost=discard_from_hand(),
        target=lambda this: [asset for asset in this.you.assets if can_ready(asset)],
        limit=once_per(Period.ROUND),
    )
    def make_do(self) -> None:
        """Once a round, discard a card to ready one of your assets."""
        do.ready(self.target)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+2, and Duke readies."""
        return TokenEffect(2, now=self._whistle)

    def _whistle(self, _: SkillTest) -> None:
        for duke in titled(self.game.cards_in_play(), "Duke"):
            do.ready(duke)


def _trails(this: Script) -> list[Card]:
    return investigable(this) + can.destinations(this.you)


@card("02014")
class Duke(Script):
    @action(FIGHT, cost=EXHAUST)
    async def bite(self) -> None:
        """Exhaust Duke to fight with a base combat of 4 and +1 damage."""
        await do.fight(self, base=4, damage=1)

    @action(INVESTIGATE, cost=EXHAUST, target=_trails)
    async def sniff(self) -> None:
        """Exhaust Duke to investigate with a base intellect of 4, either here or after moving one connection."""
        if self.target is not self.you.at:
            # An effect of its own, so that what answers the move comes before the test.
            await as_effect(self.game, do.move(self.you, self.target), self.card, self.you)
        if not self.you.eliminated:
            await do.investigate(self, base=4)


@card("02015")
class WrackedByNightmares(Script):
    @revelation
    async def toss_and_turn(self) -> None:
        """Exhaust all your assets, and put this into your threat area."""
        for asset in self.you.assets:
            do.exhaust(asset)
        await do.put_into_threat_area(self.card, self.you)

    @constant(stats.CANNOT_READY)
    def sleepless(self, card: Card) -> bool:
        """Your assets cannot ready."""
        return card.face.is_asset and card.controller is self.you

    shake_off = two_actions_to_discard()
