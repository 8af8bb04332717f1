"""The Survivor skills of the Dream-Eaters packs, and Dream Parasite."""

from arkham.content.common.player import one_per_test
from arkham.content.common.selectors import current_test, enemies_here
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import Script, SkillTest, card, constant, if_failed, if_successful
from arkham.rules.engagement import pack
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, HAND, INTELLECT, ActionType, Skill, Zone


def _is_basic(test: SkillTest, attempt: ActionType) -> bool:
    return test.is_basic_action and test.action is attempt


def _excels(test: SkillTest, attempt: ActionType) -> bool:
    return _is_basic(test, attempt) and test.succeeded_by >= 2


def _knack(attempt: ActionType, skill: Skill) -> Ability:
    def gain(this: Script, card: Card, icon: Skill | None) -> int:
        return 2 * (card is this.card and icon is skill and _is_basic(current_test(this), attempt))

    text = f"In a basic {attempt} action, this has 2 more {skill} icons."
    return constant(stats.ICONS, text, works_in=[Zone.COMMITTED])(gain)


@card("06166")
class BruteForce(Script):
    only_one = one_per_test()
    knack = _knack(ActionType.FIGHT, COMBAT)

    @constant(stats.ATTACK_DAMAGE, works_in=[Zone.COMMITTED])
    def smash(self, test: SkillTest) -> int:
        """A basic fight action that succeeds by 2 or more deals +2 damage."""
        return 2 * _excels(test, ActionType.FIGHT)


@card("06204")
class SharpVision(Script):
    only_one = one_per_test()
    knack = _knack(ActionType.INVESTIGATE, INTELLECT)

    @constant(stats.CLUES_DISCOVERED, works_in=[Zone.COMMITTED])
    def spot(self, test: SkillTest) -> int:
        """A basic investigate action that succeeds by 2 or more discovers 1 more clue."""
        return int(_excels(test, ActionType.INVESTIGATE))


def _other_pursuers(this: Script, test: SkillTest) -> list[Card]:
    evaded = [] if test.target is None else pack(test.target)
    return [enemy for enemy in enemies_here(this) if enemy.host is None and enemy not in evaded and can.evade(enemy)]


@card("06246")
class ExpeditiousRetreat(Script):
    only_one = one_per_test()
    knack = _knack(ActionType.EVADE, AGILITY)

    @if_successful(lambda this, test: _excels(test, ActionType.EVADE) and _other_pursuers(this, test))
    async def outrun(self, test: SkillTest) -> None:
        """If a basic evade action succeeds by 2 or more, you may evade another enemy here with no test."""
        if enemy := await do.maybe_choose_card(self.you, "Evade which enemy too?", _other_pursuers(self, test), "None"):
            await do.evade_enemy(self.you, enemy)


@card("06331")
class DreamParasite(Script):
    @constant(stats.MUST_COMMIT, works_in=[HAND])
    def cling(self, you: Investigator) -> list[Card]:
        """While you hold this, you must commit it to your next test if you can."""
        return [self.card] if you is self.you else []

    @constant(stats.ICONS_SUBTRACT, works_in=[HAND, Zone.COMMITTED])
    def sap(self, card: Card) -> bool:
        """Its icons count against you."""
        return card is self.card

    @if_failed()
    async def feed(self, _: SkillTest) -> None:
        """If the test fails, take 1 damage and 1 horror."""
        await do.deal(self.you, 1, 1)
