import pytest

from arkham.rules import do

PARTY = ("Tommy Muldoon", "Skids O'Toole", "Daisy Walker", "Agnes Baker")


@pytest.fixture
def hospital(table):
    """Set the scenario up and skip to an act and agenda. From agenda 2 the Waiting Room is infested.

    Returns the seats. The top of the encounter deck is left as it was shuffled.
    """

    def start(act=1, agenda=1, players=1, doctor=False, difficulty="standard"):
        game = table.game
        seats = [table.seat(name) for name in PARTY[:players]]
        table.set_up("1b", difficulty)
        seats[0].choose("comes" if doctor else "stays")
        for _ in range(act - 1):
            table.run(lambda: do.advance_act(game))
        while game.agenda.facts.stage < agenda:
            table.run(lambda: do.advance_agenda(game))
        return seats

    return start


@pytest.fixture
def infested(table):
    """The printed titles of the infested locations."""
    return lambda: {place.face.name for place in table.game.locations if place.damage}
