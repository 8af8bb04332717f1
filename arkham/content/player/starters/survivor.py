"""The Survivor cards of Stella Clark's deck that are no later level of an earlier cycle's card."""

from collections import Counter

from arkham.content.common.player import discard_when_empty, one_per_test, skill_bonus
from arkham.content.common.selectors import clues_here, your_turn
from arkham.content.common.setbacks import exiled_when_defeated_by, fails_within, tested_here
from arkham.content.common.study import discover_among, discoverable, use_up
from arkham.rules import can, do, stats
from arkham.rules.actions.economy import deeds_under_way
from arkham.rules.cards import Card
from arkham.rules.declare import (
    DISCARD_ITSELF,
    EXHAUST,
    FIGHT,
    INVESTIGATE,
    SPEND_USE,
    TAKE_HORROR,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    constant,
    delayed,
    free,
    if_failed,
    investigating,
    play,
    reaction,
    when,
    without_abilities,
    would,
)
from arkham.rules.events import TestBegins, TestFailed
from arkham.rules.geography import connections
from arkham.rules.history import actions_this_turn
from arkham.rules.terms import COMBAT, INTELLECT, WILLPOWER, Period


@card("60505")
class Derringer18(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat and +1 damage. If you fail, this gets 1 ammo."""
        await do.fight(self, bonus=2, damage=1, failure=lambda _: do.add_uses(self.card, 1))


def _fires_anew(this: Script, event: TestBegins) -> bool:
    return event.test.source is this.card and not event.test.is_repeat


@card("60522")
class Derringer18Level2(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def shoot(self) -> None:
        """Spend 1 ammo to fight with +2 combat and +1 damage.

        If you fail, this gets 1 ammo, and your next attack with it in this round has +1 combat.
        """
        await do.fight(self, bonus=2, damage=1, failure=self._take_aim)

    def _take_aim(self, _: SkillTest) -> None:
        do.add_uses(self.card, 1)
        do.begin(self, Derringer18Level2.aimed, Period.ROUND, target=self.card)

    @delayed(when(TestBegins, by_you, _fires_anew))
    def aimed(self, event: TestBegins) -> None:
        """This attack has +1 combat."""
        use_up(self)
        event.test.boost_skill(self.card, COMBAT, 1)


def _needs_comfort(this: Script, event: TestFailed) -> bool:
    return event.test.failed_by >= 2 and can.healable_horror(event.test.you, this.you) > 0


@card("60506")
class GrimmsFairyTales(Script):
    @reaction(after(TestFailed, tested_here, _needs_comfort), cost=[EXHAUST, SPEND_USE])
    async def comfort(self, event: TestFailed) -> None:
        """After anyone here fails a test by 2 or more, exhaust this and spend 1 secret to heal 1 of their horror."""
        await do.heal(event.test.you, horror=1)


@card("60507")
class OldKeyring(Script):
    used_up = discard_when_empty("keys")

    @action(INVESTIGATE)
    async def unlock(self) -> None:
        """Investigate with -2 shroud. If you succeed, this loses 1 key."""
        await do.investigate(self, shroud=-2, success=lambda _: do.add_uses(self.card, -1))


@card("60508")
class GrannyOrne(Script):
    grit = skill_bonus(WILLPOWER)

    @reaction(would(TestFailed, tested_here), cost=EXHAUST)
    async def nudge(self, event: TestFailed) -> None:
        """When anyone here would fail a test, exhaust her to have them fail by 1 less or by 1 more."""
        event.test.failure_change += await do.choose(self.you, "They fail by how much?", {"1 less": -1, "1 more": 1})


@card("60527")
class GrannyOrne3(Script):
    grit = skill_bonus(WILLPOWER, INTELLECT)

    @reaction(would(TestFailed, tested_here, lambda _, event: event.test.automatic is None), cost=EXHAUST)
    async def nudge(self, event: TestFailed) -> None:
        """When anyone here would fail a test, exhaust her to give them +1 or -1 skill value."""
        event.test.boost(self.card, await do.choose(self.you, "Change the skill value how?", {"+1": 1, "-1": -1}))


@card("60509")
class MysteriousRaven(Script):
    @free(cost=[DISCARD_ITSELF, TAKE_HORROR], only_if=clues_here)
    async def croak(self) -> None:
        """Discard this and take 1 horror to discover 1 clue where you are."""
        await do.discover(self.you)


@card("60512")
class WillToSurvive0(Script):
    @play(only_if=your_turn)
    def resolve(self) -> None:
        """Play in your turn. Your next test in it reveals no chaos token."""
        do.begin(self, WillToSurvive0.steady, Period.TURN)

    @delayed(when(TestBegins, by_you))
    def steady(self, _: TestBegins) -> None:
        """This test reveals no chaos token."""
        use_up(self)
        do.modify(self, self.you, stats.REVEALS_NO_TOKEN, until=Period.TEST)


@card("60515")
class GritYourTeeth(Script):
    @play(after(TestFailed, by_you))
    def brace(self, _: TestFailed) -> None:
        """Play after you fail a test, for +1 to each skill for the rest of the round."""
        do.modify(self, self.you, stats.SKILL, 1, until=Period.ROUND)


@card("60521")
class LeatherCoat1(Script):
    torn = exiled_when_defeated_by("damage")


def _clues_within_reach(this: Script, _: object = None) -> list[Card]:
    here = this.you.location
    return discoverable(this.you, [here, *connections(here)])


@card("60524")
class LookWhatIFound2(Script):
    @play(after(TestFailed, fails_within(3), investigating, _clues_within_reach))
    async def stumble_upon(self, _: TestFailed) -> None:
        """Play after you fail an investigation by 3 or less, to discover 2 clues here or at connecting locations."""
        await discover_among(self.you, _clues_within_reach(self), 2, Counter())


@card("60526")
class UnexpectedCourage2(Script):
    limited = one_per_test()

    @if_failed()
    async def persist(self, _: SkillTest) -> None:
        """If the test fails, this returns to your hand."""
        await do.return_to_hand(self.card)


@card("60528")
class Lucky3(Script):
    @play(would(TestFailed, tested_here))
    async def scrape_by(self, event: TestFailed) -> None:
        """Play when anyone here would fail a test. They get +3 to their skill value, and draw a card."""
        event.test.boost(self.card, 3)
        await do.draw(event.test.you)


@card("60529")
class Chainsaw(Script):
    @action(FIGHT, cost=SPEND_USE)
    async def rip(self) -> None:
        """Spend 1 supply to fight with +2 combat and +2 damage. If you fail, regain it or deal the enemy 1 damage."""
        await do.fight(self, bonus=2, damage=2, failure=self._sputter)

    async def _sputter(self, test: SkillTest) -> None:
        can_graze = test.target_remains and can.damage(self.target, self.you)
        choices = {"Regain 1 supply": False, "Deal 1 damage": True}
        if can_graze and (not self.card.in_play or await do.choose(self.you, "The attack fails. What then?", choices)):
            await do.deal(self.target, 1)
        else:
            do.add_uses(self.card, 1)


@card("60530")
class QuickLearner(Script):
    @constant(stats.DIFFICULTY)
    def warm_up(self, test: SkillTest) -> int:
        """In your turn, your tests are 1 harder until your first action is over, and 1 easier from your third on."""
        you = self.you
        if test.you is not you or self.game.active is not you or you.is_out_of_turn:
            return 0
        begun = actions_this_turn(you)
        return -1 if begun >= 3 else int(begun == 0 or (begun == 1 and bool(deeds_under_way(you))))


without_abilities("60531")  # Déjà Vu, whose discount is a fact that deck upgrades read.
