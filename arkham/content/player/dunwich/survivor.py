"""The Survivor assets and skills of The Dunwich Legacy, with their later levels."""

from functools import partial

from arkham.catalog import CardType
from arkham.content.common.effects import for_each
from arkham.content.common.player import discard_when_empty, limit_one, own_tests_only, paid_boost, skill_bonus
from arkham.content.common.selectors import current_test, enemies_here, is_attempting
from arkham.content.common.weapons import attack
from arkham.rules import can, do, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.declare import (
    EVADE,
    EXHAUST,
    EXILE_ITSELF,
    FIGHT,
    HORROR_TO_ITSELF,
    SPEND_USE,
    Cost,
    Limit,
    Script,
    SkillTest,
    action,
    after,
    by_you,
    card,
    commit_rule,
    constant,
    forced,
    free,
    if_successful,
    reaction,
    spend_resources,
    when,
    would,
)
from arkham.rules.engagement import engaged_enemies, pack
from arkham.rules.events import CluesDiscovered, EnemyAttacks, TestFailed, TokensResolved, TurnEnds, UpkeepIncome
from arkham.rules.script import Ability
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, WILLPOWER, ActionType, Period, Skill, Zone


def _is_being_swung(this: Script) -> bool:
    return is_attempting(this.you, ActionType.FIGHT) and current_test(this).source is this.card


@card("02032")
class FireAxe(Script):
    @action(FIGHT)
    async def swing(self) -> None:
        """Fight, with +1 damage if your resource pool is empty."""
        await do.fight(self, damage=lambda _: int(not self.you.resources))

    @free(only_if=_is_being_swung, cost=spend_resources(1), limit=Limit(3, Period.TEST))
    def heave(self) -> None:
        """Up to 3 times in an attack with this, pay 1 resource for +2 combat."""
        current_test(self).boost_skill(self.card, COMBAT, 2)


@card("02033")
class PeterSylvestre(Script):
    poise = skill_bonus(AGILITY)

    @reaction(after(TurnEnds, by_you), only_if=lambda this: can.healable_horror(this.card, this.you))
    async def recover(self, _: TurnEnds) -> None:
        """After your turn ends, heal 1 horror from him."""
        await do.heal(self.card, horror=1)


@card("02035")
class PeterSylvestre2(PeterSylvestre):
    poise = skill_bonus(WILLPOWER, AGILITY)


def _other_pursuers(test: SkillTest) -> list[Card]:
    evaded = [] if test.target is None else pack(test.target)
    return [enemy for enemy in engaged_enemies(test.you) if enemy.host is None and enemy not in evaded]


async def _evade_the_others(test: SkillTest) -> None:
    await for_each(_other_pursuers(test), partial(do.evade_enemy, test.you))


@card("02114")
class FireExtinguisher(Script):
    bash = attack(combat=1)

    @action(EVADE, cost=EXILE_ITSELF)
    async def spray(self) -> None:
        """Exile this to evade with +3 agility. If you succeed, evade all your other enemies too."""
        await do.evade(self, bonus=3, success=_evade_the_others)


@card("02155")
class Newspaper(Script):
    @constant(stats.SKILL)
    def lead(self, you: Investigator, skill: Skill) -> int:
        """While you investigate without holding a clue, you have +2 intellect."""
        is_fresh = you is self.you and skill is INTELLECT and not you.clues
        return 2 * (is_fresh and is_attempting(you, ActionType.INVESTIGATE))


def _leaves_a_clue_here(this: Script, event: CluesDiscovered) -> bool:
    return event.subject is this.you.at and event.subject.clues > event.amount


@card("03313")
class Newspaper2(Newspaper):
    @reaction(would(CluesDiscovered, by_you, _leaves_a_clue_here), only_if=lambda this: not this.you.clues)
    def scoop(self, event: CluesDiscovered) -> None:
        """When you hold no clue and would discover some at your location, discover 1 more."""
        event.amount += 1


def _rises_above(gap: int) -> Ability:
    def is_daunting(this: Script, test: SkillTest) -> bool:
        return test.you is this.you and test.undoubled_difficulty - test.base_value >= gap

    text = f"Commit this only to your own test, whose difficulty is {gap} or more above your base skill."
    return commit_rule(is_daunting, text)


@card("02192")
class RiseToTheOccasion(Script):
    daunted = _rises_above(2)


@card("51010")
class RiseToTheOccasion3(Script):
    daunted = _rises_above(1)

    @constant(stats.ICONS, works_in=[Zone.COMMITTED])
    def rise(self, card: Card, icon: Skill | None) -> int:
        """It has 1 more wild icon, up to 3, for each point between your base skill and the difficulty."""
        if card is not self.card or icon is not None:
            return 0
        test = current_test(self)
        return min(3, abs(test.difficulty - test.base_value))


@card("02193", "60511")
class Scrapper(Script):
    combat = paid_boost(COMBAT)
    agility = paid_boost(AGILITY)


@card("02234")
class DarkHorse(Script):
    limited = limit_one()

    @forced(would(UpkeepIncome, by_you))
    async def abstain(self, event: UpkeepIncome) -> None:
        """You may go without your resources in the upkeep phase."""
        if not await do.confirm(self.you, "Gain your resources for upkeep?"):
            event.cancel()

    @constant(stats.SKILL)
    def hungry(self, you: Investigator, _: Skill) -> int:
        """While your resource pool is empty, you have +1 to each skill."""
        return int(you is self.you and not you.resources)

    @constant(stats.GAINS_BY_SPENDING)
    def spendthrift(self, you: Investigator) -> bool:
        """To empty it, you may pay to boost a skill that you are not testing."""
        return you is self.you and you.resources > 0


@card("02235")
class SurvivalInstinct2(Script):
    @if_successful(lambda this, test: test.action is ActionType.EVADE and can.affect(this.you, test.you))
    async def run(self, test: SkillTest) -> None:
        """If an evasion succeeds, the evader may evade all their other enemies, and may move."""
        if _other_pursuers(test) and await do.confirm(test.you, "Evade all your other enemies?"):
            await _evade_the_others(test)
        if destination := await do.maybe_choose_card(test.you, "Move where?", can.destinations(test.you), "Stay"):
            await do.move(test.you, destination)


@card("02271")
class StrokeOfLuck(Script):
    personal = own_tests_only()

    @reaction(after(TokensResolved), works_in=[Zone.COMMITTED], cost=EXILE_ITSELF)
    def fluke(self, event: TokensResolved) -> None:
        """Once the tokens are revealed, you may exile this to succeed automatically, unless you fail automatically."""
        if event.test.automatic is None:
            event.test.automatic = True


@card("02308")
class Aquinnah3(Script):
    @reaction(
        when(EnemyAttacks, by_you, lambda this, event: event.damage and enemies_here(this)),
        cost=[EXHAUST, HORROR_TO_ITSELF],
    )
    async def deflect(self, event: EnemyAttacks) -> None:
        """When an enemy attacks you, exhaust this and deal it 1 horror to send the damage to any enemy here."""
        damage, event.damage = event.damage, 0
        if enemies := enemies_here(self):
            await do.deal(await do.choose_card(self.you, "Deal the damage to", enemies), damage)


def _your_committed_skills(this: Script) -> list[Card]:
    committed = [held for held in current_test(this).committed if held.zone is Zone.COMMITTED]
    return [held for held in committed if held.owner is this.you and held.facts.type is CardType.SKILL]


def _second_chance(paying: str, *costs: Cost) -> Ability:
    text = f"After a test fails, {paying} to take back a skill card of yours that is committed to it."
    declare = reaction(after(TestFailed), cost=list(costs), target=_your_committed_skills, text=text)
    return declare(lambda this, _: do.return_to_hand(this.target))


@card("02309")
class TryAndTryAgain3(Script):
    retry = _second_chance("exhaust this", EXHAUST)


@card("04159")
class TryAndTryAgain1(Script):
    retry = _second_chance("exhaust this and spend 1 try", EXHAUST, SPEND_USE)
    used_up = discard_when_empty("tries")
