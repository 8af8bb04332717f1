"""The basic weaknesses of the investigator starter decks."""

from arkham.content.common.encounter import enters_threat_area, two_actions_to_discard
from arkham.rules import can, do, stats
from arkham.rules.declare import (
    Script,
    SkillTest,
    after,
    at,
    by_you,
    card,
    commit_rule,
    constant,
    forced,
    if_failed,
    when,
)
from arkham.rules.events import HarmDealt, Negated, TestFailed, TokenRevealed, TurnBegins, TurnEnds
from arkham.rules.terms import HAND, Token, Zone


@card("60104")
class SelfDestructive(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(when(HarmDealt, by_you, lambda _, event: event.damage and event.subject.face.is_enemy))
    async def backlash(self, _: HarmDealt) -> None:
        """When you damage an enemy, take 1 damage."""
        await do.take_damage(self.you, 1)


@card("60204")
class Obsessive(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(when(TurnBegins, by_you), only_if=lambda this: can.choose_and_discard(this.you))
    async def fret(self, _: TurnBegins) -> None:
        """As your turn begins, discard a random card from your hand, other than a weakness."""
        await do.discard_at_random(self.you, weaknesses=False)


@card("60304")
class Reckless(Script):
    alone = commit_rule(
        lambda this, test: test.you is this.you and not test.committed,
        "Commit it to any test of your own, but only as the first card.",
        needs_icon=False,
    )

    @constant(stats.CANNOT_COMMIT, works_in=[Zone.COMMITTED])
    def no_help(self, *_: object) -> bool:
        """No other card can join it in that test."""
        return True

    @if_failed()
    async def persist(self, _: SkillTest) -> None:
        """If the test fails, it goes back to your hand."""
        await do.return_to_hand(self.card)

    @forced(at(TurnEnds, by_you), works_in=[HAND])
    async def squander(self, _: TurnEnds) -> None:
        """If you hold it as your turn ends, show it and lose 2 resources."""
        do.reveal_from_hand(self.card)
        await do.drain_resources(self.you, 2)


@card("60404")
class Nihilism(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(after(TokenRevealed, by_you, lambda _, event: event.token.token is Token.AUTO_FAIL))
    async def despair(self, _: TokenRevealed) -> None:
        """Each auto-fail that you draw costs you 1 damage and 1 horror."""
        await do.deal(self.you, 1, 1)

    @forced(after(Negated, by_you, lambda _, event: Token.AUTO_FAIL in event.tokens))
    async def no_escape(self, _: Negated) -> None:
        """So does each one that you cancel or ignore."""
        await do.deal(self.you, 1, 1)


@card("60504")
class Atychiphobia(Script):
    begin = enters_threat_area()
    shake_off = two_actions_to_discard()

    @forced(after(TestFailed, by_you))
    async def shame(self, _: TestFailed) -> None:
        """After you fail a test, take 1 horror."""
        await do.take_horror(self.you, 1)
