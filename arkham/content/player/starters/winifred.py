"""Winifred Habbamock and her signature cards."""

from functools import partial

from arkham.content.common.player import own_tests_only
from arkham.content.common.selectors import current_test
from arkham.content.common.signatures import reclaimable
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    TokenEffect,
    card,
    constant,
    free_after_commits,
    if_successful,
    on_token,
    once_per,
)
from arkham.rules.skilltests.committing import committed_by
from arkham.rules.terms import HAND, Period, Token, Zone


def _has_committed_two_titles(this: Script) -> bool:
    committed = committed_by(this.you, current_test(this))
    return len({card.name for card in committed if not card.face.is_weakness}) >= 2 and can.draw(this.you)


@card("60301")
class WinifredHabbamock(Script):
    @free_after_commits(only_if=_has_committed_two_titles, limit=once_per(Period.TEST))
    async def show_off(self) -> None:
        """Once per test, if you have committed 2 different cards that are not weaknesses, draw a card."""
        await do.draw(self.you)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, test: SkillTest) -> TokenEffect:
        """+1. After the test, take back a card that you committed for every 2 points that you succeeded by."""
        return TokenEffect(1, afterwards=partial(self._take_back, committed_by(self.you, test)))

    async def _take_back(self, committed: list[Card], test: SkillTest) -> None:
        spent = reclaimable(self.you, lambda card: card in committed)
        chosen = await do.choose_cards(self.you, "Take back which card?", spent, test.succeeded_by // 2)
        await do.add_to_hand(self.you, chosen)


@card("60302")
class AnythingYouCanDoBetter(Script):
    solo_act = own_tests_only()


@card("60303")
class Arrogance(Script):
    @constant(stats.MUST_COMMIT, works_in=[HAND])
    def insist(self, you: Investigator) -> list[Card]:
        """You must commit this to each of your tests that allows it."""
        return [self.card] if you is self.you else []

    @constant(stats.ICONS_SUBTRACT, works_in=[HAND, Zone.COMMITTED])
    def overreach(self, card: Card) -> bool:
        """Its icons lower the skill value."""
        return card is self.card

    @if_successful()
    async def swell(self, _: SkillTest) -> None:
        """If the test succeeds, this returns to your hand."""
        await do.return_to_hand(self.card)
