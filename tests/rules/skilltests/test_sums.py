"""The skill value and the difficulty. Roland has 3 willpower, 3 intellect, 4 combat and 2 agility."""

import pytest

from arkham.rules import do, stats
from arkham.rules.declare import FIGHT, INVESTIGATE, TokenEffect, after, at, when, would
from arkham.rules.events import Negated, TestBegins, TestFailed, TestSucceeded, TokenRevealed, TokensResolved
from arkham.rules.script import Script
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.terms import AGILITY, COMBAT, INTELLECT, NO_SKILL, WILLPOWER, Period
from tests.rules.props import action, asset, attempt, constant, enemy, forced, rule, skill, symbols


@pytest.fixture
def roland(table):
    return table.seat("Roland Banks")


def standing(table, stat, answer):
    return rule(table, constant(stat, lambda *_: answer))


def setting(**fields):
    return lambda test: [setattr(test, name, value) for name, value in fields.items()]


def test_a_test_has_no_outcome_until_it_is_decided(table, roland):
    seen = []

    def look(_, event):
        test = event.test
        seen.append((test.is_settled, test.succeeded, test.failed, test.succeeded_by, test.failed_by, test.is_repeat))

    rule(table, forced(after(TestBegins), look), forced(after(TestSucceeded), look), forced(after(TestFailed), look))

    roland.test("combat", 1, token=0)
    roland.test("combat", 6, token=0)

    undecided = (False, False, False, 0, 0, False)
    assert seen == [undecided, (True, True, False, 3, 0, False), undecided, (True, False, True, 0, 2, False)]


def test_a_test_that_nothing_has_shaped_is_the_bare_skill(table, roland):
    test = SkillTest(Script(roland.card, roland.card), COMBAT, 2)

    assert (test.value, test.difficulty, test.shroud_change, test.target_remains) == (4, 2, 0, False)


def test_the_log_gives_each_term_of_the_sum(table, roland):
    roland.give("Beat Cop", "play_area")
    roland.give("Knife")

    roland.test("combat", 3, token=-2, commit=["Knife"])
    roland.test("agility", 1, token="auto-fail")

    assert [line for line in table.log if "reveals" not in line] == [
        "Roland Banks tests combat (5 against 3).",
        "Roland Banks commits Knife (+1).",
        "Roland Banks succeeds: 4 against 3 (base combat +4, Beat Cop +1, Knife +1, -2 token -2).",
        "Roland Banks tests agility (2 against 1).",
        "Roland Banks fails automatically: 0 against 1 (base agility +2, auto-fail token +0).",
    ]


def test_an_added_skill_brings_its_own_modifiers_and_boosts(table, roland):
    roland.give("Beat Cop", "play_area")

    def boost(test):
        for boosted, amount in ((COMBAT, 10), (AGILITY, 100), (INTELLECT, 1000)):
            test.boost_skill(roland.card, boosted, amount)

    attempt(roland, AGILITY, 1, added=COMBAT, begins=boost, token=0)

    assert table.last_test == (True, (2 + 100) + (4 + 1 + 10), 1)


@pytest.mark.parametrize(("chosen", "value"), [("Combat", 6 + 2), ("Willpower", 3)])
def test_a_bonus_and_a_base_value_belong_to_the_skill_that_was_named(table, roland, chosen, value):
    standing(table, stats.SUBSTITUTE_SKILLS, [WILLPOWER])

    attempt(roland, COMBAT, 1, bonus=2, base=6, token=0)
    roland.choose(chosen)

    assert table.last_test == (True, value, 1)


@pytest.mark.parametrize(("chosen", "value", "ignored"), [("Combat", 4, 0), ("Agility", 2, 1)])
def test_going_back_to_a_replaced_skill_is_ignoring_an_effect(table, roland, chosen, value, ignored):
    heard = []
    rule(
        table, constant(stats.RESTORED_SKILLS, lambda *_: [AGILITY]), forced(after(Negated), lambda *_: heard.append(1))
    )

    roland.test("combat", 1, token=0)
    roland.choose(chosen)

    assert (table.last_test, len(heard)) == ((True, value, 1), ignored)


def test_a_merged_skill_lends_its_modifiers_but_not_its_base(table, roland):
    roland.give("Beat Cop", "play_area")

    attempt(roland, COMBAT, 1, bonus=2, begins=setting(skill=AGILITY, merged=COMBAT), token=0)

    assert table.last_test == (True, 2 + 1 + 2, 1)


def test_a_test_of_no_skill_takes_only_what_is_added_to_the_skill_value(table, roland):
    standing(table, stats.SKILL, 10)
    standing(table, stats.SKILL_VALUE, 1)

    attempt(roland, COMBAT, 1, begins=setting(skill=NO_SKILL, replaced_base=lambda _: 5), token=0)

    assert table.last_test == (True, 5 + 1, 1)


def test_icons_count_as_the_ability_says(table, roland):
    roland.give(card := skill("Knack", combat=1, wild=1))

    attempt(roland, COMBAT, 1, icons=lambda *_: 5, commit=[card], token=0)

    assert table.last_test == (True, 4 + 5, 1)


def test_gained_icons_count_and_can_be_made_to_subtract(table, roland):
    roland.give(card := skill("Knack", combat=1, wild=1))
    rule(
        table, constant(stats.ICONS, lambda _, __, kind: kind is None), constant(stats.ICONS_SUBTRACT, lambda *_: True)
    )

    roland.test("combat", 1, commit=[card], token=0)

    assert table.last_test == (True, 4 - 3, 1)


def test_a_card_that_leaves_the_test_takes_its_icons_along(table, roland):
    knife = roland.give("Knife")
    rule(table, forced(after(TokenRevealed), lambda *_: do.return_to_hand(knife)))

    roland.test("combat", 1, commit=[knife], token=0)

    assert (table.last_test, roland.hand) == ((True, 4, 1), [knife])


@pytest.mark.parametrize(("change", "difficulty"), [(1, (2 + 1) * 2), (-3, 0)])
def test_the_difficulty_is_doubled_last_and_is_never_negative(table, roland, change, difficulty):
    standing(table, stats.DIFFICULTY, change)
    standing(table, stats.DIFFICULTY_DOUBLED, True)

    roland.test("combat", 2, token=0)

    assert table.last_test[2] == difficulty


@pytest.mark.parametrize(("moment", "leaves"), [(TokenRevealed, False), (TestBegins, True)])
def test_the_difficulty_follows_its_source_until_that_leaves_play(table, roland, moment, leaves):
    foe = table.spawn(enemy("Foe"), engaged_with=roland)
    rule(table, forced(after(moment), lambda this, _: do.modify(this, foe, stats.FIGHT, 1, until=Period.TEST)))
    if leaves:
        rule(table, forced(after(TokensResolved), lambda *_: do.discard(foe)))

    roland.fight(foe, token=0)

    assert table.last_test == (True, 4, 3 + 1)


def test_a_target_that_leaves_as_the_test_begins_leaves_its_value(table, roland):
    roland.give(
        gun := asset("Gun", action(lambda this: do.fight(this, begins=lambda _: do.discard(foe)), FIGHT)), "play_area"
    )
    foe = table.spawn(enemy("Foe"), engaged_with=roland)

    roland.use(gun, token=0)

    assert table.last_test == (True, 4, 3)


def test_a_test_can_be_turned_on_another_target(table, roland):
    attic = table.location("Attic", clues=1)

    def turn(test):
        test.retarget(attic)
        test.replace_difficulty(1)

    roland.give(lens := asset("Lens", action(lambda this: do.investigate(this, begins=turn), INVESTIGATE)), "play_area")

    roland.use(lens, token=-2)

    assert (table.last_test, attic.clues) == ((True, 1, 1), 0)


def test_the_margin_is_fixed_once_the_test_is_decided(table, roland):
    cop = roland.give("Beat Cop", "play_area")

    async def upset(_):
        await do.discard(cop)
        do.modify(Script(roland.card, roland.card), roland.card, stats.SKILL, -2, until=Period.TEST)
        difficulty.append(5)

    difficulty = [2]
    made = attempt(roland, COMBAT, lambda _: difficulty[-1], success=upset, token=0)

    assert made[0].succeeded_by == 5 - 2


@pytest.mark.parametrize(("change", "margin"), [(1, 3), (-1, 1), (-3, 0)])
def test_the_amount_failed_by_can_change_but_not_below_zero(table, roland, change, margin):
    made = attempt(roland, COMBAT, 6, begins=setting(failure_change=change), token=0)

    assert (made[0].failed, made[0].failed_by) == (True, margin)


@pytest.mark.parametrize(("token", "succeeds"), [(1, True), (0, False), ("skull", True)])
def test_one_who_fails_ties_can_still_succeed_automatically(table, roland, token, succeeds):
    standing(table, stats.FAILS_TIES, True)
    symbols(table, skull=TokenEffect(-9, automatic=True))

    roland.test("combat", 4, token=token)

    assert table.last_test[0] is succeeds


def test_a_constant_ability_can_still_save_a_test_that_would_fail_and_is_then_fixed(table, roland):
    cop = roland.give("Beat Cop")
    rule(table, forced(would(TestFailed), lambda *_: do.put_into_play(cop, roland.card)))

    made = attempt(roland, COMBAT, 5, success=lambda _: do.discard(cop), token=0)

    assert (table.last_test, made[0].value, made[0].failed) == ((True, 5, 5), 5, False)


@pytest.mark.parametrize(("point", "difficulty"), [(when(TestSucceeded), 1), (when(TestFailed), 9)])
def test_otherwise_a_constant_ability_comes_too_late(table, roland, point, difficulty):
    cop = roland.give("Beat Cop")
    rule(table, forced(point, lambda *_: do.put_into_play(cop, roland.card)))
    if difficulty == 1:  # Being ready to save a failure keeps no success open.
        rule(table, forced(would(TestFailed), lambda *_: None))

    roland.test("combat", difficulty, token=0)

    assert table.last_test[1:] == (4, difficulty)


def test_one_who_falls_while_saving_a_test_does_not_pass_it(table, roland):
    table.seat("Daisy Walker")

    async def save(this, event):
        event.test.boost(this.card, 9)
        await do.resign(event.you)

    rule(table, forced(would(TestFailed), save))

    assert not attempt(roland, COMBAT, 5, token=0)[0].succeeded


def test_a_success_that_is_taken_away_becomes_a_failure(table, roland):
    def spoil(this, event):
        event.cancel()
        event.test.boost(this.card, -9)

    rule(table, forced(would(TestSucceeded), spoil))

    roland.test("combat", 1, token=0)

    assert table.last_test == (False, 0, 1)


def test_a_success_stands_once_it_has_happened(table, roland):
    rule(table, forced(at(TestSucceeded), lambda this, event: event.test.boost(this.card, -9)))

    assert attempt(roland, COMBAT, 1, token=0)[0].succeeded
