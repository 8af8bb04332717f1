from fractions import Fraction

from arkham.rules.skilltests.odds import Worth, chance_of_success, odds_of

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
