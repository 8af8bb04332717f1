"""The eight steps of a skill test."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TypedDict, Unpack

from arkham.kernel import park
from arkham.rules import lasting, piles, stats
from arkham.rules.abilities.token_effects import resolve_for_tokens
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose, choose_card
from arkham.rules.events import (
    CardPlayed,
    Negated,
    TestBegins,
    TestEnds,
    TestEvent,
    TestFailed,
    TestOver,
    TestSucceeded,
    TokensResolved,
)
from arkham.rules.frames import Frame, perform, resume_parked, run_task
from arkham.rules.keywords import alert, retaliate
from arkham.rules.log import label_for, note
from arkham.rules.modifiers import Term
from arkham.rules.script import Script
from arkham.rules.skilltests.committing import AfterTest, IfFailed, IfSuccessful, commit_cards, committed_results
from arkham.rules.skilltests.model import Amount, Result, SkillTest
from arkham.rules.skilltests.symbols import modifier, token_ability, token_effect, token_source
from arkham.rules.state import State
from arkham.rules.terms import ENEMIES, ActionType, Period, Prompt, Skill, Token, Zone
from arkham.rules.timing import as_effect, happen, is_heard
from arkham.rules.tokens import RevealedToken, return_tokens, reveal_token, treat_as_revealed
from arkham.rules.zones import discard

_TEST = Period.TEST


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
    for step in (_begin, commit_cards, _reveal_tokens, _determine, _apply_results):
        if you.fate is None:
            await step(test)
    if test.committed:
        test.afterwards += committed_results(test, AfterTest)
    await happen(TestEnds(you, you, test), _end)
    for result in test.afterwards:
        await _resolve(test, result)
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


async def _resolve(test: SkillTest, result: Result) -> None:
    await run_task(test.game, as_effect(test.game, perform(result.apply, test), result.source, result.actor))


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
        if isinstance(event, CardPlayed) and event.you is you:
            test.boosts += event.boosts
        event = event.parent
    for result in test.on_beginning:
        await _resolve(test, result)
    if stats.SUBSTITUTE_SKILLS in test.game.index or stats.RESTORED_SKILLS in test.game.index:
        await _choose_skill(test)
    if test.target is not None and not test.target.in_play:
        piles.show(test.target)
    if test.game.log is not None:
        note(test.game, "test", "{} tests {} ({} against {}).", you, test.skill, test.value, test.difficulty)
    if is_heard(test.game, TestBegins):
        await happen(TestBegins(you, you, test))


def can_reveal_for(test: SkillTest) -> bool:
    return not test.reveal.is_made and test.automatic is None and not stats.REVEALS_NO_TOKEN.holds(test.you)


async def reveal_for(test: SkillTest) -> None:
    """Step 3. It is taken once, so an ability that calls this moves it ahead of committing cards."""
    reveal, you = test.reveal, test.you
    if not can_reveal_for(test):
        return
    reveal.is_made = True
    if test.on_symbol is not None:
        reveal.watcher = partial(_watch_for_symbol, test)
    if fixed := stats.FIXED_TOKEN.gather(test):
        note(test.game, "token", "{} counts as having revealed {}.", you, fixed[-1])
        await treat_as_revealed(reveal, fixed[-1])
    else:
        await reveal_token(reveal, 1 + stats.ADDITIONAL_TOKENS.total(test))


async def _watch_for_symbol(test: SkillTest, token: Token) -> None:
    if test.on_symbol is not None and token in test.on_symbol[0]:
        result, test.on_symbol = test.on_symbol[1], None
        effect = partial(resolve_for_tokens, result.source, test.you, [token], partial(result.apply, test))
        await _resolve(test, result._replace(apply=lambda _: effect()))


async def _reveal_tokens(test: SkillTest) -> None:
    """Steps 3 and 4, repeated for as long as tokens call for another."""
    if test.reveal.is_made and (fixed := stats.FIXED_TOKEN.gather(test)):
        for early in test.reveal.resolved:
            early.token, early.read_by = fixed[-1], None
    await reveal_for(test)
    await _apply_symbols(test)


async def reveal_afresh(test: SkillTest) -> None:
    """Return the test's tokens to the bag and reveal anew. The old ones lose their modifiers, but are not cancelled."""
    for revealed in test.reveal.resolved:
        revealed.is_muted = True
    return_tokens(test.reveal)
    await as_effect(test.game, reveal_token(test.reveal), test.game.frame.source, test.game.frame.actor)
    await _apply_symbols(test)
    _add_up(test)


async def _apply_symbols(test: SkillTest) -> None:
    for revealed in test.reveal.resolved:  # The list grows on the way.
        if not test.you.eliminated and not revealed.is_muted and await _apply_symbol(test, revealed):
            await reveal_token(test.reveal)
    if TokensResolved.after in test.game.index and test.reveal.is_made:
        await happen(TokensResolved(test.you, test.you, test))


async def _apply_symbol(test: SkillTest, revealed: RevealedToken) -> bool:
    """True if the token calls for another."""
    token, read_by = revealed.token, revealed.read_by
    if stats.IGNORES_SYMBOL in test.game.index and (ignoring := stats.IGNORES_SYMBOL.answers(test, token)):
        card, revealed.is_muted = ignoring[0][0], True
        note(test.game, "token", "{} ignores the effects of the {} token.", card, token)
        await happen(Negated(card, card.holder, (token,), test.reveal))
        return False
    effect = token_effect(test, token, read_by, test.readings)
    if effect.automatic is not None and test.automatic is not False:
        test.automatic = effect.automatic
    ability = token_ability(test, token, read_by)
    if ability is None:
        return False
    source = read_by or token_source(test, token)
    note(test.game, "ability", "The {} token: {}", token, ability.text)
    result = partial(
        Result, f"The {token} token's effect", source, test.you if source is test.you else source.controller
    )
    for results, apply in (
        (test.on_success, effect.on_success),
        (test.on_failure, effect.on_failure),
        (test.afterwards, effect.afterwards),
    ):
        if apply is not None:
            results.append(result(apply))
    if effect.now is not None:
        await _resolve(test, result(effect.now))
    return effect.reveal_another


def _add_up(test: SkillTest) -> None:
    test.token_terms = [Term(f"{revealed.token} token", modifier(test, revealed)) for revealed in test.reveal.resolved]
    test.settle_sums()


async def _determine(test: SkillTest) -> None:
    """Steps 5 and 6. An ability can still turn what would be a failure into a success."""
    you = test.you
    _add_up(test)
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


async def _apply_results(test: SkillTest) -> None:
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
        await _resolve(test, result)
    enemy = test.target
    if with_keywords and test.failed and enemy is not None and test.target_remains and enemy.zone is ENEMIES:
        if test.action is ActionType.FIGHT:
            await run_task(test.game, retaliate.answer_failed_attack(enemy, you, test.retaliate_ignored_by))
        elif test.action is ActionType.EVADE:
            await run_task(test.game, alert.answer_failed_evasion(enemy, you))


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
