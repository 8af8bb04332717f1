import pytest

from arkham.game.background import Background
from arkham.rules import do

PARTY = ("Skids O'Toole", "Tommy Muldoon", "Daisy Walker", "Agnes Baker")


@pytest.fixture
def underworld(table):
    """Set the scenario up, skip to an act, and set everyone down at a location. Returns the seats."""

    def start(act=1, players=1, at=None, steps=0, randolph=False, difficulty="standard"):
        seats = [table.seat(name) for name in PARTY[:players]]
        record = ["Randolph survived the descent"] if randolph else None
        table.set_up("3b", difficulty, Background(record=record, tallies={"Steps of the Bridge": steps}))
        for _ in range(act - 1):
            table.run(lambda: do.advance_act(table.game))
        for seat in seats if at else ():
            table.put(seat, at)
        return seats

    return start


@pytest.fixture
def unveil(table):
    """Clear an investigator's location of clues, and have them flip it."""

    def flip(seat):
        seat.at.clues = 0
        seat.use(seat.at, ability="unveil")

    return flip
