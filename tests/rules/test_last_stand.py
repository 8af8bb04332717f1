"""The last investigator is defeated by the very harm that meets the act's objective."""

import pytest

from arkham.rules import do
from arkham.rules.declare import condition
from arkham.rules.terms import Fate
from tests.rules.props import TEXT, make, rule


def slay(effect):
    return condition(lambda this: this.game.victory_display, TEXT)(effect)


WINNING = make("act", "Slay It", slay(lambda this: do.reach_resolution(this.game, "R1")))


@pytest.fixture
def roland(table):
    seat = table.seat("Roland Banks", hand=["Dynamite Blast"], damage=6)
    table.spawn("Icy Ghoul", damage=1, exhausted=True)
    return seat


@pytest.mark.parametrize(("answer", "resolution"), [("The objective", "R1"), ("The defeat", "no resolution")])
def test_they_choose_the_ending_and_suffer_the_trauma_either_way(table, roland, answer, resolution):
    table.on_table(WINNING)

    roland.play("Dynamite Blast")
    roland.choose(answer)

    assert (table.game.resolution, roland.fate, roland.physical_trauma) == (resolution, Fate.DEFEATED, 1)


def test_with_a_survivor_the_objective_simply_resolves(table, roland):
    daisy = table.seat("Daisy Walker", at="Study")
    table.on_table(WINNING)

    roland.play("Dynamite Blast")

    assert (table.game.resolution, roland.physical_trauma, daisy.fate) == ("R1", 1, None)


def test_of_two_who_fall_together_the_last_chooses(table, roland):
    daisy = table.seat("Daisy Walker", damage=2)
    table.on_table(WINNING)

    roland.play("Dynamite Blast")
    daisy.choose("The objective")

    assert (table.game.resolution, roland.physical_trauma, daisy.physical_trauma) == ("R1", 1, 1)


def test_an_objective_that_does_not_end_the_scenario_cannot_save_them(table, roland):
    table.on_table(make("act", "A First Step", slay(lambda this: do.record(this.game, "it was slain"))))

    roland.play("Dynamite Blast")
    roland.choose("The objective")

    assert (table.game.record, table.game.resolution) == (("it was slain",), "no resolution")


def test_a_condition_on_any_other_card_gives_no_choice(table, roland):
    rule(table, slay(lambda this: do.reach_resolution(this.game, "R1")))

    roland.play("Dynamite Blast")

    assert table.game.resolution == "no resolution"
