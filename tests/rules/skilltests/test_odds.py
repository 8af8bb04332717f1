from fractions import Fraction

import pytest

from arkham.rules import stats, tokens
from arkham.rules.declare import TokenEffect, after, when
from arkham.rules.events import TestSucceeded, TokenRevealed
from arkham.rules.skilltests.odds import Worth, chance_of_success, odds_of
from arkham.rules.terms import COMBAT, Token
from arkham.testing import Table
from tests.rules.props import attempt, constant, forced, rule, symbols

FAIL, SUCCEED = Worth(automatic=False), Worth(automatic=True)


def test_a_tie_succeeds():
    odds = odds_of([Worth(1), Worth(0), Worth(-1), Worth(-1), FAIL])

    assert [odds.chance(value, 3) for value in (1, 2, 3, 4, 9)] == [Fraction(n, 5) for n in (0, 1, 2, 4, 4)]


def test_only_an_automatic_failure_fails_a_difficulty_of_zero():
    assert odds_of([Worth(-8), FAIL]).chance(1, 0) == Fraction(1, 2)


def test_another_token_comes_from_those_still_in_the_bag():
    odds = odds_of([Worth(-1, reveal_another=True), Worth(0), Worth(-1)])

    # 0 alone, -1 alone, or the first and then either of the others.
    assert dict(odds.modifiers) == {0: Fraction(1, 3), -1: Fraction(1, 2), -2: Fraction(1, 6)}


def test_an_automatic_failure_overrides_an_automatic_success():
    assert odds_of([SUCCEED, FAIL, Worth(-5)], draws=2).chance(0, 9) == Fraction(1, 3)


def test_the_chance_reads_the_scenarios_symbols_and_the_elder_sign(table):
    roland = table.seat("Roland Banks", hand=["Perception"])
    table.set_up("the-gathering")
    roland.investigate(pause=True)

    # 3 against 2 passes on +1, 0, 0, three -1, two skulls (no Ghouls), the cultist (-1) and the elder sign.
    assert chance_of_success(table.game.test) == Fraction(10, 16)
    table.resume(token=0)


def test_a_value_below_zero_counts_as_zero():
    assert [odds_of([Worth(-8)]).chance(1, difficulty) for difficulty in (0, 1)] == [1, 0]


def test_like_tokens_are_used_up_one_by_one():
    odds = odds_of([Worth(-1), Worth(-1), Worth(0)], draws=2)

    assert dict(odds.modifiers) == {-2: Fraction(1, 3), -1: Fraction(2, 3)}


def test_drawing_stops_when_the_bag_is_empty():
    assert odds_of([Worth(-1, reveal_another=True)] * 3).modifiers == ((-3, 1),)


def test_an_automatic_success_may_come_second():
    assert odds_of([Worth(-1, reveal_another=True), SUCCEED, Worth(0)]).chance(0, 9) == Fraction(1, 2)


def chance_on_beginning(table, difficulty, **options):
    """Roland tests 4 combat, with a bag of +1, 0, -2 and the auto-fail. The test is left at its commit step."""
    roland = table.seats[0]
    roland.give("Knife")
    table.game.bags[tokens.CHAOS_BAG] = (Token.PLUS_ONE, Token.ZERO, Token.MINUS_TWO, Token.AUTO_FAIL)
    attempt(roland, COMBAT, difficulty, pause=True, **options)
    return chance_of_success(table.game.test)


@pytest.fixture
def own_table():
    """Nothing checks that its test is played out."""
    table = Table()
    table.seat("Roland Banks")
    symbols(
        table,
        skull=TokenEffect(-1, reveal_another=True),
        cultist=TokenEffect(automatic=True),
        tablet=TokenEffect(automatic=True, reveal_another=True),
    )
    return table


@pytest.mark.parametrize(
    ("standing", "chance"),
    [
        ({}, "2/4"),
        ({stats.FAILS_TIES: True}, "1/4"),
        ({stats.REVEALS_NO_TOKEN: True}, "1"),
        ({stats.REVEALS_NO_TOKEN: True, stats.FIXED_TOKEN: [Token.AUTO_FAIL]}, "1"),
        ({stats.ADDITIONAL_TOKENS: 1}, "1/6"),  # Of six pairs, only +1 with 0.
        ({stats.IGNORES_SYMBOL: True}, "1"),
        ({stats.TOKEN_COUNTS_AS: [Token.AUTO_FAIL, Token.AUTO_FAIL, Token.ZERO]}, "1"),
        ({stats.FIXED_TOKEN: [Token.MINUS_TWO, Token.ZERO]}, "1"),
        ({stats.FIXED_TOKEN: [Token.MINUS_ONE]}, "0"),
        ({stats.FIXED_TOKEN: [Token.AUTO_FAIL]}, "0"),
        ({stats.FIXED_TOKEN: [Token.CULTIST]}, "1"),
        ({stats.FIXED_TOKEN: [Token.TABLET]}, "3/4"),
        ({stats.FIXED_TOKEN: [Token.SKULL]}, "1/4"),  # -1, and then it takes the +1.
        ({stats.FIXED_TOKEN: [Token.ZERO], stats.ADDITIONAL_TOKENS: 1}, "1"),
        ({stats.FORETOLD_TOKENS: [Token.PLUS_ONE, Token.MINUS_ONE]}, "1"),
        ({stats.FORETOLD_TOKENS: [Token.PLUS_ONE, Token.AUTO_FAIL]}, "0"),
        ({stats.FORETOLD_TOKENS: [Token.MINUS_TWO, Token.CULTIST]}, "1"),
        ({stats.FORETOLD_TOKENS: [Token.MINUS_ONE], stats.ADDITIONAL_TOKENS: 1}, "1/4"),
    ],
)
def test_the_chance_allows_for_what_changes_the_draw(own_table, standing, chance):
    for stat, answer in standing.items():
        rule(own_table, constant(stat, lambda *_, answer=answer: answer))

    assert chance_on_beginning(own_table, 4) == Fraction(chance)


@pytest.mark.parametrize("automatic", [True, False])
def test_a_result_known_beforehand_is_certain(own_table, automatic):
    assert chance_on_beginning(own_table, 4, automatic=automatic) == automatic


@pytest.mark.parametrize(
    ("stat", "answer", "moment"),
    [
        (stats.SKILL, 0, when(TokenRevealed)),
        (stats.FIXED_TOKEN, [Token.ZERO], after(TokenRevealed)),
        (stats.REVEALS_NO_TOKEN, True, after(TestSucceeded)),
    ],
)
def test_there_is_no_chance_to_give_once_a_token_is_out_or_the_sum_is_done(table, stat, answer, moment):
    roland, chances = table.seat("Roland Banks"), []
    rule(table, constant(stat, lambda *_: answer))
    rule(table, forced(moment, lambda *_: chances.append(chance_of_success(table.game.test))))

    attempt(roland, COMBAT, 1, token=0 if stat is stats.SKILL else None)

    assert chances == [None]
