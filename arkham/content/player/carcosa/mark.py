"""Mark Harrigan and his signature cards."""

from arkham.content.common.selectors import current_test, you_can_draw
from arkham.content.common.signatures import begins_with, never_leaves_play
from arkham.rules import can, do, stats
from arkham.rules.cards import Investigator
from arkham.rules.declare import (
    Cost,
    Script,
    SkillTest,
    TokenEffect,
    after,
    card,
    condition,
    constant,
    free,
    harms_you,
    if_successful,
    on_token,
    once_per,
    reaction,
    revelation,
)
from arkham.rules.events import HarmPlaced
from arkham.rules.terms import ActionType, Period, Skill, Token


@card("03001")
class MarkHarrigan(Script):
    keepsake = begins_with("Sophie")

    @reaction(after(HarmPlaced, harms_you, you_can_draw, lambda _, event: event.damage), limit=once_per(Period.PHASE))
    async def soldier_on(self, _: HarmPlaced) -> None:
        """Once a phase, after damage is placed on Mark or on another of your cards, draw a card."""
        await do.draw(self.you)

    @on_token(Token.ELDER_SIGN)
    def elder_sign(self, _: SkillTest) -> TokenEffect:
        """+1 per damage on Mark."""
        return TokenEffect(self.card.damage)


def _can_pass_on_a_wound(this: Script, test: SkillTest) -> bool:
    is_hit = test.action is ActionType.FIGHT and test.target is not None and test.target_remains
    return is_hit and test.target is not None and this.you.damage > 0 and can.damage(test.target, this.you)


@card("03007")
class TheHomeFront(Script):
    @if_successful(_can_pass_on_a_wound)
    async def strike_back(self, test: SkillTest) -> None:
        """If an attack succeeds, move 1 damage from Mark to the attacked enemy."""
        if test.target is not None:
            await do.move_harm(self.you, test.target, damage=1)


@card("03008")
class ShellShock(Script):
    @revelation
    async def relive(self) -> None:
        """Take horror equal to half your damage, rounded down."""
        await do.take_horror(self.you, self.you.damage // 2)


_DIRECT_DAMAGE = Cost("direct damage", 1, lambda _: True, lambda this: do.take_damage(this.you, 1, direct=True))


@card("03009")
class SophieInLovingMemory(Script):
    constant_companion = never_leaves_play()

    @free(cost=_DIRECT_DAMAGE, only_if=lambda this: this.game.test is not None and this.game.test.you is this.you)
    def for_her(self) -> None:
        """Take 1 direct damage for +2 skill value in your test."""
        current_test(self).boost(self.card, 2)

    @condition(lambda this: this.you.damage >= 5)
    def guilt(self) -> None:
        """Flip this if Mark has 5 or more damage."""
        do.flip(self.card)


@card("03009b")
class SophieItWasAllMyFault(Script):
    constant_companion = never_leaves_play()

    @constant(stats.SKILL)
    def weigh(self, you: Investigator, _: Skill) -> int:
        """You have -1 to every skill."""
        return -int(you is self.you)

    @condition(lambda this: this.you.damage <= 4)
    def forgiveness(self) -> None:
        """Flip this if Mark has 4 damage or less."""
        do.flip(self.card)
