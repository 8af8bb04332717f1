"""Minh Thi Phan and her signature cards."""

from arkham.catalog import CardType
from arkham.content.common.encounter import enters_threat_area
from arkham.content.common.selectors import investigators_here, you_can_draw
from arkham.rules import do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    Limit,
    Script,
    SkillTest,
    TokenEffect,
    after,
    by_you,
    card,
    constant,
    lasting_constant,
    on_token,
    reaction,
)
from arkham.rules.events import CardCommitted, CommitsSettled, TestSucceeded
from arkham.rules.skilltests.committing import committed_by
from arkham.rules.skilltests.model import Result
from arkham.rules.terms import DISCARD, Period, Skill, Token, Zone


def _is_committed_here(this: Script, event: CardCommitted) -> bool:
    return event.you in investigators_here(this) and event.subject.zone is Zone.COMMITTED


@card("03002")
class MinhThiPhan(Script):
    @reaction(after(CardCommitted, _is_committed_here), limit=Limit(1, Period.ROUND, for_each_investigator=True))
    def assist(self, event: CardCommitted) -> None:
        """Once a round for each investigator at your location, a card that they commit gains a wild icon."""
        do.begin(self, MinhThiPhan.extra_icon, Period.TEST, target=event.subject)

    @lasting_constant(stats.ICONS)
    def extra_icon(self, card: Card, skill: Skill | None) -> int:
        """It has 1 more wild icon."""
        return int(skill is None and self.effect is not None and self.effect.target == card.handle)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1. You may pick a committed skill card, which returns to its owner's hand after the test."""
        return TokenEffect(1, now=self._file_away)

    async def _file_away(self, test: SkillTest) -> None:
        skills = [card for card in test.committed if card.facts.type is CardType.SKILL and card.zone is Zone.COMMITTED]
        if kept := await do.maybe_choose_card(self.you, "Which skill card returns after the test?", skills, "None"):
            test.afterwards.append(Result(f"Return {kept.name}", self.card, self.you, lambda _: _take_back(kept)))


async def _take_back(card: Card) -> None:
    if card.zone is DISCARD:
        await do.return_to_hand(card)


@card("03010")
class AnalyticalMind(Script):
    @constant(stats.COMMITS_FROM_AFAR)
    def correspond(self, you: Investigator) -> bool:
        """Distance does not stop you helping with a test."""
        return you is self.you

    @reaction(after(CommitsSettled, by_you, you_can_draw, lambda _, event: len(event.cards) == 1), cost=EXHAUST)
    async def economize(self, _: CommitsSettled) -> None:
        """Having committed a single card to a test, exhaust this to draw a card."""
        await do.draw(self.you)


def _six_icons(this: Script, event: TestSucceeded) -> bool:
    test = event.test
    return sum(test.count_icons(card, test.skill) for card in committed_by(this.you, test)) >= 6


@card("03011")
class TheKingInYellow(Script):
    begin = enters_threat_area()

    @constant(stats.CANNOT_LEAVE_PLAY)
    def enthrall(self, card: Card) -> bool:
        """Only its own reaction can take this out of play."""
        return card is self.card and self.game.frame.source is not card

    @constant(stats.FEWEST_COMMITS)
    def all_or_nothing(self, you: Investigator) -> int:
        """You commit to a test either no card, or at least 3."""
        return 3 * (you is self.you)

    @reaction(after(TestSucceeded, _six_icons))
    async def close_the_book(self, _: TestSucceeded) -> None:
        """After a test succeeds to which you committed 6 or more matching icons, discard this."""
        await do.discard(self.card)
