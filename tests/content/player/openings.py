"""Running a game's set-up at the test table."""

from arkham.rules.terms import Phase
from tests.rules.props import play_on


def begin_the_game(table):
    """Deal opening hands, and stop at the first mulligan. A deck of five cards is the whole hand."""
    table.game.round, table.game.phase = 0, Phase.SETUP
    for seat in table.seats:
        seat.had_turn = False
    play_on(table, "setup", "investigation")
