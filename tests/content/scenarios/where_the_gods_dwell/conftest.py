import pytest

from arkham.game.background import Background
from arkham.rules import do, piles
from arkham.rules.terms import Zone

PARTY = ("Daisy Walker", "Roland Banks", "Agnes Baker", "Wendy Adams")
EIGHT_PARTS = ["the black cat knows the truth", "the investigators possess the Silver Key"]


@pytest.fixture
def kadath(table):
    """Set the scenario up and skip to an act, up to the fourth. Returns the seats."""

    def start(act=1, players=1, difficulty="standard", **background):
        for name in PARTY[len(table.seats) : players]:
            table.seat(name)
        table.set_up("4a", difficulty, Background(**background))
        while table.game.act.facts.stage < act:
            for priest in list(table.game.enemies):
                piles.place(priest, Zone.REMOVED)
            table.run(lambda: do.advance_act(table.game))
        return table.seats

    return start


@pytest.fixture
def expose(table):
    """Put these copies of Nyarlathotep in the victory display."""

    def expose(*codes):
        table.run(lambda: [piles.place(table.find(code), Zone.VICTORY) for code in codes])

    return expose


@pytest.fixture
def true_shape(table, kadath, expose):
    """Reach act 5 with one investigator fewer than there are copies. Returns the enemy and the seats."""

    def start(*codes):
        seats = kadath(act=4, players=len(codes) - 1, record=EIGHT_PARTS)
        for seat in seats:
            table.put(seat, table.game.locations[1])
        expose(*codes)
        return table.game.enemies[0], *seats

    return start
