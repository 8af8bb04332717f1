"""Fighting, evading and investigating: whom or where, and the skill test that each makes."""

from collections.abc import Awaitable, Callable
from typing import Final, Unpack

from arkham.rules import stats, values
from arkham.rules.abilities.triggered import Designator
from arkham.rules.actions.aiming import attackable, can_strike, take_aim
from arkham.rules.cards import Card
from arkham.rules.engagement import engaged_enemies, evade_enemy
from arkham.rules.events import Defeated, Evaded
from arkham.rules.frames import perform
from arkham.rules.geography import enemies_at
from arkham.rules.harm import deal, deal_each
from arkham.rules.log import note
from arkham.rules.pools import discover
from arkham.rules.script import Script
from arkham.rules.skilltests.model import Amount, Result, SkillTest
from arkham.rules.skilltests.steps import TestOptions, run_test
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, ActionType, Skill
from arkham.rules.timing import as_effect, is_heard


def evadable(this: Script) -> list[Card]:
    return [
        enemy
        for enemy in engaged_enemies(this.you) + stats.ALSO_CONFRONTABLE.gather(this.you)
        if enemy.face.facts.evade is not None
    ]


def investigable(this: Script) -> list[Card]:
    """The investigator's own location, if it can be investigated."""
    location = this.you.location
    if (
        not location.revealed
        or location.face.facts.shroud is None
        or stats.CANNOT_INVESTIGATE.holds(this.you, location)
    ):
        return []
    if stats.INVESTIGATING_COSTS in this.game.index:
        costs = stats.INVESTIGATING_COSTS.gather(this.you, location)
        if not all(cost.can_pay(Script(location, this.you)) for cost in costs):
            return []
    return [location]


FIGHT: Final = Designator(ActionType.FIGHT, attackable)
EVADE: Final = Designator(ActionType.EVADE, evadable)
INVESTIGATE: Final = Designator(ActionType.INVESTIGATE, investigable)
MOVE: Final = Designator(ActionType.MOVE)
PARLEY: Final = Designator(ActionType.PARLEY)
RESIGN: Final = Designator(ActionType.RESIGN)


async def fight(
    this: Script,
    skill: Skill = COMBAT,
    *,
    damage: Amount = 0,
    blast: int = 0,
    spread: Callable[[int], Awaitable[dict[Card, int]]] | None = None,
    from_afar: bool = False,
    before_damage: Callable[[SkillTest], object] | None = None,
    on_defeat: Callable[[list[Defeated]], object] | None = None,
    **options: Unpack[TestOptions],
) -> SkillTest:
    """Attack `this.target`. `damage` is on top of the usual 1, and `on_defeat` hears of the enemies that fall.

    `before_damage` resolves on a success, while it can still add to `test.extra_damage`. With `blast`, a success
    deals that much to each enemy at the target's location in place of the usual 1, and anything extra to the target.
    `spread` is given the extra damage, and says whom a success damages instead. `from_afar` needs no shared location.
    """
    you, enemy = this.you, this.target
    test = SkillTest(this, skill, lambda _: values.fight(enemy), ActionType.FIGHT, enemy)

    def total() -> int:
        return max(0, 1 + test.read(damage) + test.extra_damage + stats.ATTACK_DAMAGE.total(test))

    test.attack_damage, place = total, enemy.place or you.location
    preparations = [] if before_damage is None else [before_damage]  # A doubled success repeats no choice.

    async def hit(_: SkillTest) -> None:
        if preparations and test.target_remains:
            await perform(preparations.pop(), test)
        if spread is not None:
            await deal_each(await spread(total() - 1), test)
        elif blast:
            amounts = dict.fromkeys(enemies_at(enemy.location if test.target_remains else place), blast)
            await deal_each(amounts | ({enemy: blast + total() - 1} if test.target_remains else {}), test)
        elif test.target_remains:
            await deal(enemy, total(), cause=test)
        if on_defeat is not None and (fallen := [defeat for defeat in test.defeated if defeat.was_enemy]):
            await perform(on_defeat, fallen)

    async def miss(_: SkillTest) -> None:
        if enemy.engaged is not None and not test.spares_bystander:
            note(you.game, "attack", "The attack hits {} instead.", enemy.engaged)
            await deal(enemy.engaged, total(), cause=test)

    test.on_success.append(
        Result("Deal the attack's damage", this.card, you, hit, lambda: enemy.in_play or blast or spread)
    )
    test.on_failure.append(
        Result("Hit the engaged investigator", this.card, you, miss, lambda: enemy.engaged not in (None, you))
    )
    is_legal = can_strike(this, enemy) if from_afar else await take_aim(this, test)
    return await run_test(test, **options) if is_legal else test


async def evade(
    this: Script,
    skill: Skill = AGILITY,
    *,
    damage: int = 0,
    once_evaded: Callable[[SkillTest], object] | None = None,
    from_afar: bool = False,
    exhausts: bool = True,
    **options: Unpack[TestOptions],
) -> SkillTest:
    """Attempt to evade `this.target`, which `from_afar` need not be engaged. `damage` and `once_evaded` follow that."""
    you, enemy = this.you, this.target
    test = SkillTest(this, skill, lambda _: values.evade(enemy), ActionType.EVADE, enemy)

    async def escape(_: SkillTest) -> None:
        if test.target_remains and await evade_enemy(you, enemy, exhausts=exhausts):
            if damage:
                await deal(enemy, damage)
            if once_evaded is not None:
                await perform(once_evaded, test)

    def matters() -> bool:
        return enemy.in_play or (test.target_remains and is_heard(you.game, Evaded))

    test.on_success.append(Result("Evade the enemy", this.card, you, escape, matters))
    return await run_test(test, **options) if enemy in evadable(this) or (from_afar and enemy.in_play) else test


async def investigate(
    this: Script,
    skill: Skill = INTELLECT,
    *,
    shroud: int = 0,
    clues: Amount = 0,
    instead: Callable[[SkillTest], object] | None = None,
    **options: Unpack[TestOptions],
) -> SkillTest:
    """Investigate your location. `clues` are on top of the usual 1, and `instead` replaces discovering any."""
    you, location = this.you, this.you.location
    test = SkillTest(
        this, skill, lambda test: values.shroud(location, test.shroud_change), ActionType.INVESTIGATE, location
    )
    test.shroud_change, test.instead_of_clues = shroud, instead
    if required := stats.INVESTIGATED_WITH.gather(location):
        test.skill = required[-1]

    async def find(_: SkillTest) -> None:
        if test.instead_of_clues is not None:
            await perform(test.instead_of_clues, test)
        elif test.target_remains:
            await discover(you, 1 + test.read(clues) + stats.CLUES_DISCOVERED.total(test), test.target)

    def matters() -> bool:
        return test.instead_of_clues is not None or (test.target or location).clues > 0

    test.on_success.append(Result("Discover clues", this.card, you, find, matters))
    if not investigable(this):
        return test
    for cost in stats.INVESTIGATING_COSTS.gather(you, location):
        await as_effect(you.game, cost.pay(Script(location, you)), location, you)
    return await run_test(test, **options)
