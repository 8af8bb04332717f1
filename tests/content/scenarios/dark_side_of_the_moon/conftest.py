import pytest

from arkham.game.background import Background
from arkham.rules import do

# Willpower, intellect, combat and agility: 3 3 4 2, 2 3 3 4, 3 5 2 2 and 5 2 2 3.
PARTY = ("Tommy Muldoon", "Skids O'Toole", "Daisy Walker", "Agnes Baker")


@pytest.fixture
def moon(table):
    """Set the scenario up with one investigator for each alarm level given, skip to an act, and return the seats.

    The first `captured` of them begin on the Galley. Nobody is in the City as act 1 is skipped, so Virgil stays aside.
    """

    def start(*alarms, act=1, at=None, captured=0, difficulty="standard", record=()):
        seats = [table.seat(name) for name in PARTY[: len(alarms) or 1]]
        captives = [f"{seat.name} was captured" for seat in seats[:captured]]
        table.set_up("3a", difficulty, Background(record=[*captives, *record]))
        for _ in range(act - 1):
            table.run(lambda: do.advance_act(table.game))
        for seat, level in zip(seats, alarms, strict=False):
            seat.counters = {"alarm": level}
        for seat in seats if at else ():
            table.put(seat, at)
        return seats

    return start


@pytest.fixture
def alarms(table):
    """Everyone's alarm level, in seat order."""
    return lambda: [seat.count("alarm") for seat in table.seats]
