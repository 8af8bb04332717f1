from fractions import Fraction

import pytest

from arkham import Background
from arkham.campaign.bags import TableBag
from arkham.content.scenarios.base import playable_scenarios
from arkham.rules.script import Script
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.skilltests.odds import Worth, worth_in
from arkham.rules.terms import Difficulty, Skill, Token

# What each skull's X counts just after set-up, with no cards in hand: on Standard, and on Hard.
SKULL_COUNTS = {"2b": (1, 1), "3a": (1, 1), "4a": (1, 2)}


def bag(tokens, scenario, difficulty="standard", **x):
    counts = {Token(name.replace("_", " ")): count for name, count in x.items()}
    return TableBag(list(map(Token, tokens)), scenario, Difficulty(difficulty), counts, Worth(1))


@pytest.mark.parametrize("difficulty", ["standard", "hard"])
@pytest.mark.parametrize("number", [scenario.facts.number for scenario in playable_scenarios()])
def test_the_tables_symbols_agree_with_the_scenario_card(table, number, difficulty):
    you = table.seat("Roland Banks")
    table.set_up(number, difficulty, Background(record=[] if number == "2" else None))
    while table.prompt is not None:
        you.choose(table.labels[-1])
    for card in list(you.hand):
        you.hand.remove(card)
    test = SkillTest(Script(you.card, you.card), Skill.COMBAT, 3)

    meanings = bag([], number, difficulty, skull=SKULL_COUNTS.get(number, (0, 0))[difficulty == "hard"]).meanings

    for token in (Token.SKULL, Token.CULTIST, Token.TABLET, Token.ELDER_THING):
        assert meanings[token].worth == worth_in(test, token), token


def test_the_odds_follow_a_token_that_reveals_another():
    odds = bag(["0", "-2", "cultist", "skull"], "2a", skull=3).odds()

    # The cultist has no modifier, so each of the other three decides a third of the tests.
    assert [odds.chance(skill, 3) for skill in (2, 3, 5, 6)] == [0, Fraction(1, 3), Fraction(2, 3), 1]


@pytest.mark.parametrize(("ancient_ones", "chance"), [(0, Fraction(1, 2)), (1, 0)])
def test_a_reveal_can_depend_on_the_table(ancient_ones, chance):
    assert bag(["elder thing", "auto-fail"], "3", elder_thing=ancient_ones).odds().chance(9, 1) == chance


def test_a_draw_goes_on_while_tokens_call_for_another():
    draws = {tuple(bag(["cultist", "cultist", "0"], "1b").draw(seed)) for seed in range(40)}

    assert draws == {("0",), ("cultist", "0"), ("cultist", "cultist", "0")}
