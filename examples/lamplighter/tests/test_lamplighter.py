"""The `table` fixture comes with arkham."""

from pathlib import Path

import pytest

from arkham import Game

DECK = Path(__file__).parent.parent / "deck.txt"


def test_wages_are_paid_once_a_round(table):
    room = table.location("Practice Room", clues=2)
    you = table.seat("The Lamplighter", resources=0)

    you.investigate(token=0)
    you.use("The Lamplighter")
    you.investigate(token=0)

    assert (you.clues, room.clues, you.resources) == (2, 0, 1)


@pytest.mark.parametrize(("moths", "horror"), [(0, 1), (1, 2), (2, 2)])
def test_the_flame_gutters_worse_with_an_enemy_near(table, moths, horror):
    you = table.seat("The Lamplighter")
    for _ in range(moths):
        table.spawn("Soot Moth", exhausted=True)

    you.draw_card("Guttering Flame")

    assert you.horror == horror


def test_doing_nothing_loses():
    game = Game.start("lights-out", [DECK], seed=1)
    while decision := game.decision:
        game.choose(decision.options[-1])

    assert (game.outcome.resolution, game.outcome.won) == ("no resolution", False)
