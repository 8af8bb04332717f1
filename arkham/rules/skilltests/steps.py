"""The eight steps of a skill test."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Final, TypedDict, Unpack

from arkham.kernel import park
from arkham.rules import lasting, piles, stats
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose
from arkham.rules.events import (
    CardPlayed,
    Negated,
    TestBegins,
    TestEnds,
    TestEvent,
    TestFailed,
    TestOver,
    TestSucceeded,
)
from arkham.rules.frames import Frame, resume_parked
from arkham.rules.log import label_for, note
from arkham.rules.modifiers import Term
from arkham.rules.script import Script
from arkham.rules.skilltests.committing import AfterTest, commit_cards, committed_results
from arkham.rules.skilltests.model import Amount, Result, SkillTest
from arkham.rules.skilltests.results import apply_results, resolve_result
from arkham.rules.skilltests.revealing import add_up, reveal_tokens
from arkham.rules.state import State
from arkham.rules.terms import Period, Skill, Token, Zone
from arkham.rules.timing import happen, is_heard
from arkham.rules.tokens import return_tokens
from arkham.rules.zones import discard

_TEST: Final = Period.TEST


class TestOptions(TypedDict, total=False):
    """How an ability shapes the test that it makes."""

    bonus: Amount
    added: Skill
    """A skill whose value is added to the skill value, even if another skill comes to be tested."""
    base: int
    """A base skill value in place of the investigator's own."""
    automatic: bool | None
    icons: Callable[[Card, Skill], int]
    """How many matching icons a committed card counts for."""
    begins: Callable[[SkillTest], object]
    """What happens first, inside the test, such as a change to an enemy that lasts as long as it does."""
    success: Callable[[SkillTest], object]
    failure: Callable[[SkillTest], object]
    on_symbol: tuple[Collection[Token], Callable[[SkillTest], object]]
    """What happens, once, if any of these tokens is revealed."""
    afterwards: Callable[[SkillTest], object]


async def make_test(
    this: Script,
    skills: Skill | Sequence[Skill],
    difficulty: Amount,
    *,
    by: Investigator | None = None,
    **options: Unpack[TestOptions],
) -> SkillTest:
    """Test a skill, or the investigator's choice among several. It is `this.you` who tests, unless `by` is given."""
    tester = Script(this.card, by or this.you)
    if not isinstance(skills, Skill):
        skills = await choose(tester.you, "Test which skill?", {skill.title(): skill for skill in skills})
    test = SkillTest(tester, skills, difficulty)
    if tester.you is this.you:
        test.readings.append(this)
    return await run_test(test, **options)


async def run_test(test: SkillTest, **options: Unpack[TestOptions]) -> SkillTest:
    """Inside another test, this waits, and all that follows it waits too, until that test and its action end."""
    _shape(test, options)
    return await _attempt(test)


async def attempt_again(test: SkillTest, boost: Term) -> None:
    """Repeat a test that has ended. The ability that made it sees the new outcome, and the tokens of both attempts."""
    earlier = test.reveal.resolved
    test.rewind()
    await _attempt(test, boost)
    test.reveal.resolved[:0] = earlier


async def _attempt(test: SkillTest, boost: Term | None = None) -> SkillTest:
    game, you = test.game, test.you
    test.mark_beginning()
    if boost is not None:
        test.boosts.append(boost)
    test.note_base_difficulty()
    while game.test is not None:
        await park()
    if you.eliminated:
        return test
    game.used.pop(_TEST, None)
    outer = game.frame
    game.frame, game.test = Frame(outer, outer.source, outer.actor), test
    if game.watcher is not None:
        game.watcher.opens(test)
    for step in (_begin, commit_cards, reveal_tokens, _determine, apply_results):
        if you.fate is None:
            await step(test)
    if test.committed:
        test.afterwards += committed_results(test, AfterTest)
    await happen(TestEnds(you, you, test), _end)
    for result in test.afterwards:
        await resolve_result(test, result)
    if TestOver.after in game.index:
        await happen(TestOver(you, you, test))
    game.frame = outer
    if game.watcher is not None:
        game.watcher.closes(test)
    if game.parked and not outer.in_action:
        await resume_parked(game)
    return test


def _shape(test: SkillTest, options: TestOptions) -> None:
    def result(apply: Callable[[SkillTest], object]) -> Result:
        return Result(f"The result from {test.source.name}", test.source, test.game.frame.actor, apply)

    test.bonus, test.base_skill = options.get("bonus", 0), options.get("base")
    test.automatic, test.count_icons = options.get("automatic"), options.get("icons", test.count_icons)
    test.added = options.get("added")
    if "begins" in options:
        test.on_beginning.append(result(options["begins"]))
    if "success" in options:
        test.on_success.append(result(options["success"]))
    if "failure" in options:
        test.on_failure.append(result(options["failure"]))
    if "afterwards" in options:
        test.afterwards.append(result(options["afterwards"]))
    if "on_symbol" in options:
        test.on_symbol = options["on_symbol"][0], result(options["on_symbol"][1])


async def _choose_skill(test: SkillTest) -> None:
    you = test.you
    restored = {skill: card for card, skills in stats.RESTORED_SKILLS.answers(you, test.skill) for skill in skills}
    if others := [*stats.SUBSTITUTE_SKILLS.gather(you, test.skill), *restored]:
        test.skill = await choose(you, "Test which skill?", {skill.title(): skill for skill in [test.skill, *others]})
    if test.skill in restored:
        await happen(Negated(restored[test.skill], you))


async def _begin(test: SkillTest) -> None:
    you = test.you
    event = test.game.event
    while event is not None:
        if isinstance(event, CardPlayed) and event.you is you and not event.serial:  # It is still resolving.
            test.boosts += event.boosts
        event = event.parent
    for result in test.on_beginning:
        await resolve_result(test, result)
    if stats.SUBSTITUTE_SKILLS in test.game.index or stats.RESTORED_SKILLS in test.game.index:
        await _choose_skill(test)
    if test.target is not None and not test.target.in_play:
        piles.show(test.target)
    if test.game.log is not None:
        note(test.game, "test", "{} tests {} ({} against {}).", you, test.skill, test.value, test.difficulty)
    if is_heard(test.game, TestBegins):
        await happen(TestBegins(you, you, test))


async def _determine(test: SkillTest) -> None:
    """Steps 5 and 6. An ability can still turn what would be a failure into a success."""
    you = test.you
    add_up(test)
    test.may_yet_be_saved = TestFailed.would in test.game.index and not test.would_succeed()
    if (test.would_succeed() or not await happen(TestFailed(you, you, test), _conclude)) and not you.eliminated:
        await happen(TestSucceeded(you, you, test), _conclude)
        if not test.succeeded and not test.would_succeed():  # An ability has taken the success away.
            await _determine(test)


async def _conclude(event: TestEvent) -> None:
    test = event.test
    if test.may_yet_be_saved:
        test.settle_sums()
        test.may_yet_be_saved = False
    test.succeeded = isinstance(event, TestSucceeded)
    test.failed = not test.succeeded
    if test.game.log is not None:
        terms = [
            f"{source if isinstance(source, str) else label_for(source, test.you.seat)} {amount:+}"
            for source, amount in test.terms()
        ]
        verdict = ("succeeds" if test.succeeded else "fails") + ("" if test.automatic is None else " automatically")
        figures = int(test.succeeded), test.value, test.difficulty
        note(
            test.game, "verdict", "{} {}: {} against {} ({}).", test.you, verdict, *figures[1:], terms, figures=figures
        )


async def _end(event: TestEnds) -> None:
    test, game = event.test, event.test.game
    for card in test.committed:
        if card.zone is Zone.COMMITTED:
            await discard(card)
    close_test(game)


def close_test(game: State) -> None:
    if game.test is not None:
        return_tokens(game.test.reveal)
        game.test = None
        lasting.end_period(game, _TEST)
