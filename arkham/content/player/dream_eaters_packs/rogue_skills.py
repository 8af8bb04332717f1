"""The Rogue skills of the Dream-Eaters packs."""

from arkham.catalog import CardType
from arkham.content.common.effects import draw_and_gain
from arkham.content.common.selectors import titled
from arkham.content.player.dream_eaters_packs.shared import add_success
from arkham.rules import can, do, stats
from arkham.rules.declare import (
    Script,
    SkillTest,
    after,
    at,
    at_most,
    by_you,
    card,
    delayed,
    forced,
    if_successful,
    lasting_constant,
    to_itself,
    would,
)
from arkham.rules.events import CardCommitted, TestBegins
from arkham.rules.terms import Period, Zone


@card("06115")
class Momentum(Script):
    @if_successful(lambda _, test: test.succeeded_by)
    def build(self, test: SkillTest) -> None:
        """If the test succeeds, your next one this phase is easier by the margin, up to 3."""
        do.begin(self, Momentum.carry_over, Period.PHASE, amount=min(3, test.succeeded_by))

    @delayed(would(TestBegins, by_you))
    def carry_over(self, _: TestBegins) -> None:
        """Your last success makes this test easier."""
        if self.effect is not None:
            do.end(self.game, self.effect)
            do.begin(self, Momentum.ease, Period.TEST, amount=self.effect.amount)

    @lasting_constant(stats.DIFFICULTY)
    def ease(self, _: SkillTest) -> int:
        """This test is easier."""
        return 0 if self.effect is None else -self.effect.amount


def _completes_the_set(this: Script, event: CardCommitted) -> bool:
    aces = titled(event.test.committed, this.card.name)
    return len([ace for ace in aces if ace.zone is Zone.COMMITTED and ace.holder is this.you]) >= 3


@card("06199")
class ThreeAces(Script):
    @forced(at(CardCommitted, to_itself, _completes_the_set), works_in=[Zone.COMMITTED], limit=at_most(1, Period.TEST))
    def lay_down(self, event: CardCommitted) -> None:
        """Commit 3 copies, and the test succeeds with no token. You then draw 3 cards and gain 3 resources."""
        if event.test.automatic is None:
            event.test.automatic = True
        add_success(self, event.test, "Draw 3 cards and gain 3 resources.", self._collect)

    async def _collect(self, _: SkillTest) -> None:
        await draw_and_gain(self.you, 3, 3)


@card("06240")
class Daredevil2(Script):
    @forced(after(CardCommitted, to_itself), works_in=[Zone.COMMITTED], only_if=lambda this: this.you.deck)
    async def improvise(self, event: CardCommitted) -> None:
        """After you commit this, reveal your deck down to a Rogue skill that you can commit, commit it, and shuffle."""
        you, revealed, found = self.you, [], None
        for top in you.deck:
            do.show(top)
            revealed.append(top)
            if top.facts.type is CardType.SKILL and "rogue" in top.facts.classes and can.commit(you, top, event.test):
                found = top
                break
        do.note(self.game, "search", "{} reveals {}.", you, revealed)
        if found is not None:
            await do.commit(you, found, event.test)
        if revealed != [found]:
            do.shuffle(self.game, you)
