import pytest

from arkham.kernel import Randomness
from arkham.rules import do

PARTY = ("Daisy Walker", "Tommy Muldoon", "Skids O'Toole", "Agnes Baker")


@pytest.fixture
def house(table):
    """Set the scenario up, skip to an agenda, and return the seats. From agenda 2 The Unnamable is in the hallway.

    The encounter deck has cards that do nothing on top.
    """

    def start(players=1, agenda=1, difficulty="standard", at=None, background=None):
        seats = [table.seat(name) for name in PARTY[:players]]
        table.set_up("2b", difficulty, background)
        for _ in range(agenda - 1):
            table.run(lambda: do.advance_agenda(table.game))
        for seat in seats if at else ():
            table.put(seat, at)
        table.stack_encounters(*["Nothing"] * 8)
        return seats

    return start


@pytest.fixture
def rig_stairs(monkeypatch):
    """Have the next shuffle of locations put these codes first, and the rest in order."""
    shuffle = Randomness.shuffle

    def rig(*codes):
        def rigged(random, stream, items):
            if stream != "locations":
                return shuffle(random, stream, items)
            monkeypatch.setattr(Randomness, "shuffle", shuffle)
            return items.sort(key=lambda card: (codes.index(card.code) if card.code in codes else 9, card.code))

        monkeypatch.setattr(Randomness, "shuffle", rigged)

    return rig


@pytest.fixture
def descend(table, rig_stairs):
    """Advance to act 2 with these stairs on top, and return the column."""

    def advance(*codes):
        rig_stairs(*codes)
        table.run(lambda: do.advance_act(table.game))
        return list(table.game.locations)

    return advance
