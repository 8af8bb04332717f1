"""The Survivor assets and skills of The Forgotten Age, with their later levels."""

from arkham.catalog import Slot
from arkham.content.common.effects import draw_and_gain
from arkham.content.common.player import limit_one
from arkham.content.common.selectors import current_test, in_your_test, takes_up, titled
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EXHAUST,
    FIGHT,
    SPEND_USE,
    Easing,
    Script,
    SkillTest,
    action,
    card,
    commit_rule,
    condition,
    constant,
    discard_from_hand,
    free,
    if_failed,
    if_successful,
    lasting_constant,
    once_per,
    play_aid,
)
from arkham.rules.terms import ActionType, Period, Skill, Token, Zone


@card("04035")
class Yaotl(Script):
    @free(cost=EXHAUST, only_if=in_your_test)
    def recall(self) -> None:
        """Exhaust him. In this test, the icons on top of your discard pile, wild ones apart, add to your skills."""
        do.begin(self, Yaotl.memory, Period.TEST)

    @lasting_constant(stats.SKILL)
    def memory(self, you: Investigator, skill: Skill) -> int:
        """The icons on top of your discard pile add to your skills."""
        return you.discard[-1].face.icons[skill] if you is self.you and you.discard else 0

    @free(only_if=lambda this: this.you.deck, limit=once_per(Period.PHASE))
    async def forget(self) -> None:
        """Once per phase, discard the top card of your deck."""
        await do.discard(self.you.deck[0])


@card("04036")
class LastChance(Script):
    @commit_rule
    def alone(self, test: SkillTest) -> bool:
        """Commit this only to a test that has no other card."""
        return not any(other.zone is Zone.COMMITTED for other in test.committed)

    @constant(stats.CANNOT_COMMIT, works_in=[Zone.COMMITTED])
    def last(self, _: Investigator, other: Card, __: SkillTest) -> bool:
        """No other card can be committed after it."""
        return other is not self.card

    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def dwindle(self, card: Card, icon: Skill | None) -> int:
        """It loses a wild icon for each card in your hand."""
        if card is not self.card or icon is not None:
            return 0
        return -min(card.face.wild_icons, len([held for held in self.you.hand if held is not card]))


def _hits_an_evadable_enemy(_: Script, test: SkillTest) -> bool:
    attacked = test.target if test.action is ActionType.FIGHT and test.target_remains else None
    return attacked is not None and can.evade(attacked)


@card("04112")
class StunningBlow(Script):
    @if_successful(_hits_an_evadable_enemy)
    async def stun(self, test: SkillTest) -> None:
        """If an attack succeeds, evade its target with no test."""
        if test.target is not None:
            await do.evade_enemy(self.you, test.target)


@card("04160")
class Cornered(Script):
    @free(only_if=in_your_test, cost=discard_from_hand(), limit=once_per(Period.TEST))
    def lash_out(self) -> None:
        """Once per test, discard a card from your hand for +2 to your skill value."""
        current_test(self).boost(self.card, 2)


@card("04201")
class TakeHeart(Script):
    only_one = commit_rule(
        lambda this, test: not titled(test.committed, this.card.name),
        "It can be committed to any test, but only one copy can.",
        needs_icon=False,
    )

    @if_failed(lambda this, test: can.affect(this.you, test.you))
    async def console(self, test: SkillTest) -> None:
        """If the test fails, the tester draws 2 cards and gains 2 resources."""
        await draw_and_gain(test.you, 2, 2)


@card("53010")
class OnYourOwnPermanent(Script):
    """Its ban on allies is a fact that deck checking reads."""

    @play_aid(cost=EXHAUST)
    def thrift(self, played: Card, _: bool) -> list[Easing]:
        """As you play a Survivor event, exhaust this to make it 2 cheaper."""
        return [Easing(discount=2)] if played.face.is_event and "survivor" in played.facts.classes else []


def _has_company(this: Script) -> bool:
    return any(takes_up(asset, Slot.ALLY) for asset in this.you.assets) and can.leave(this.card)


@card("04236")
class OnYourOwn(OnYourOwnPermanent):
    limited = limit_one()

    @condition(_has_company)
    async def spoiled(self) -> None:
        """Discard this if one of your assets takes up an ally slot."""
        await do.discard(self.card)


JAMS = "jams"


@card("04273")
class OldHuntingRifle(Script):
    @action(FIGHT, cost=SPEND_USE, only_if=lambda this: not this.card.count(JAMS))
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +3 combat and +2 damage. On a skull or auto-fail, the attack fails and it jams."""
        await do.fight(self, bonus=3, damage=2, on_symbol=((Token.SKULL, Token.AUTO_FAIL), self._jam))

    def _jam(self, test: SkillTest) -> None:
        test.automatic = False
        if not self.card.count(JAMS):
            do.add_counters(self.card, JAMS, 1)

    @action(only_if=lambda this: this.card.count(JAMS))
    def clear(self) -> None:
        """Clear the jam, so that it can fire again."""
        do.add_counters(self.card, JAMS, -1)
