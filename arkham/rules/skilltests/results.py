"""Applying the results of a skill test."""

from __future__ import annotations

from arkham.rules import stats
from arkham.rules.cards import Card
from arkham.rules.choices import choose, choose_card
from arkham.rules.events import (
    Negated,
)
from arkham.rules.frames import perform, run_task
from arkham.rules.keywords import alert, retaliate
from arkham.rules.log import note
from arkham.rules.skilltests.committing import IfFailed, IfSuccessful, committed_results
from arkham.rules.skilltests.model import Result, SkillTest
from arkham.rules.terms import ENEMIES, ActionType, Prompt
from arkham.rules.timing import as_effect, happen


async def resolve_result(test: SkillTest, result: Result) -> None:
    await run_task(test.game, as_effect(test.game, perform(result.apply, test), result.source, result.actor))


async def apply_results(test: SkillTest) -> None:
    """Step 7. While a stand-in resolves a failure, they are the tester and the "you" of its results."""
    if test.succeeded:
        results = test.on_success + committed_results(test, IfSuccessful)
        await _apply(test, results * (1 + stats.SUCCESS_REPEATS.total(test)))
        return
    tester, results = test.you, test.on_failure + committed_results(test, IfFailed)
    if cancelling := stats.FAILURE_IS_CANCELLED.answers(test):
        await _cancel_failure(test, results, cancelling[0][0])
        return
    if volunteers := stats.STAND_INS.gather(test):
        test.you = test.stand_in = await choose_card(test.game.lead, "Who bears the failure?", volunteers)
        note(test.game, "test", "{} resolves the failure in place of {}.", test.you, tester)
    readers = [this.you for this in test.readings]
    for this in test.readings:
        this.you = test.you
    await _apply(test, results)
    test.you = tester
    for this, reader in zip(test.readings, readers, strict=True):
        this.you = reader


async def _cancel_failure(test: SkillTest, results: list[Result], card: Card) -> None:
    """The tester orders the results, and so takes those of helpful committed cards before the rest are cancelled."""
    kept = [result for result in results if result.source in test.committed and not result.source.face.is_weakness]
    await _apply(test, kept, with_keywords=False)
    note(test.game, "test", "{} cancels the effects of the failure.", card)
    await happen(Negated(card, card.holder))


async def _apply(test: SkillTest, waiting: list[Result], *, with_keywords: bool = True) -> None:
    you = test.you
    while (waiting := [r for r in waiting if r.matters is None or r.matters()]) and not you.eliminated:
        result = waiting[0] if len(waiting) == 1 else max(waiting, key=lambda result: result.is_routine)
        if len(waiting) > 1 and not result.is_routine:
            result = await choose(you, "Apply which result next?", {r.label: r for r in waiting}, Prompt.ORDER)
        waiting.remove(result)
        await resolve_result(test, result)
    enemy = test.target
    if with_keywords and test.failed and enemy is not None and test.target_remains and enemy.zone is ENEMIES:
        if test.action is ActionType.FIGHT:
            await run_task(test.game, retaliate.answer_failed_attack(enemy, you, test.retaliate_ignored_by))
        elif test.action is ActionType.EVADE:
            await run_task(test.game, alert.answer_failed_evasion(enemy, you))
