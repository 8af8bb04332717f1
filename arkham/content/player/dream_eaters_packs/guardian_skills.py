"""The Guardian skills of the Dream-Eaters packs."""

from arkham.catalog import Keyword
from arkham.content.common.selectors import current_test, others_here
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    Script,
    SkillTest,
    after_test,
    at,
    card,
    commit_rule,
    constant,
    forced,
    if_successful,
    to_itself,
    when,
)
from arkham.rules.events import CardCommitted, TestEnds
from arkham.rules.terms import WILLPOWER, ActionType, Period, Skill, Zone


@card("06111")
class Daring(Script):
    @commit_rule
    def confrontation(self, test: SkillTest) -> bool:
        """Commit this only to an attack or an evasion against an enemy."""
        return test.action in (ActionType.FIGHT, ActionType.EVADE) and bool(test.target and test.target.face.is_enemy)

    @forced(at(CardCommitted, to_itself), works_in=[Zone.COMMITTED])
    def goad(self, event: CardCommitted) -> None:
        """The enemy gains retaliate and alert for this test."""
        if event.test.target is not None:
            for keyword in (Keyword.RETALIATE, Keyword.ALERT):
                do.modify(self, event.test.target, stats.GAINS_KEYWORD, detail=keyword, until=Period.TEST)

    @after_test()
    async def exult(self, _: SkillTest) -> None:
        """After the test, draw a card."""
        await do.draw(self.you)


@card("06157")
class SelfSacrifice(Script):
    for_another = commit_rule(
        lambda this, test: test.you in others_here(this),
        "Commit this only to the test, of any skill, of another investigator at your location.",
        needs_icon=False,
    )

    @constant(stats.STAND_INS, works_in=[Zone.COMMITTED])
    def take_the_fall(self, _: SkillTest) -> list[Investigator]:
        """If the test fails, you resolve all the effects of that instead."""
        return [self.you]

    @forced(when(TestEnds, lambda this, event: event.test.stand_in is this.you), works_in=[Zone.COMMITTED])
    async def console(self, event: TestEnds) -> None:
        """Once you have, either you or the investigator who failed draws 2 cards."""
        pair = [you for you in (self.you, event.test.you) if not you.eliminated]
        await do.draw(await do.choose_card(self.you, "Who draws 2 cards?", pair), 2)


@card("06235")
class Leadership2(Script):
    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def inspire(self, card: Card, icon: Skill | None) -> int:
        """In another investigator's test, this gains a willpower icon and a wild icon."""
        return int(card is self.card and icon in (WILLPOWER, None) and current_test(self).you is not self.you)

    @if_successful()
    def reward(self, test: SkillTest) -> None:
        """If the test succeeds, gain 2 resources. If it is another investigator's, so do they."""
        do.gain_resources(self.you, 2)
        if test.you is not self.you and can.affect(self.you, test.you):
            do.gain_resources(test.you, 2)
