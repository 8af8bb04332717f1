import pytest

from arkham.game.background import Background
from arkham.kernel import Randomness
from arkham.rules import do

PARTY = ("Roland Banks", "Skids O'Toole", "Daisy Walker", "Agnes Baker")
COLUMN = ("Tangled Web", "Tangled Web", "Tangled Web", "Vast Web")
RING = ("Vast Web", "Web-Woven Island", "Web-Woven Island", "Web-Woven Island", *["Web-Stairs"] * 3)


class StackedWebs(Randomness):
    """Shuffles the locations into the orders given."""

    def __init__(self, *orders):
        super().__init__(0)
        self.orders = list(orders)

    def shuffle(self, stream, items):
        super().shuffle(stream, items)
        if stream == "locations":
            for position, subtitle in enumerate(self.orders.pop(0)):
                found = next(card for card in items[position:] if card.facts.subname == subtitle)
                items.remove(found)
                items.insert(position, found)


@pytest.fixture
def bridge(table):
    """Set the scenario up, skip to an act, and return the seats. `game.locations` runs from the top.

    From act 2 everyone is at the top of the ring, a Vast Web. In act 3 Atlach-Nacha is there too.
    """

    def start(act=1, players=1, difficulty="standard", column=COLUMN, ring=RING, party=PARTY, **background):
        game = table.game
        game.random = StackedWebs(column, ring)
        seats = [table.seat(name) for name in party[:players]]
        table.set_up("4b", difficulty, Background(**background))
        if act > 1:
            for seat in seats:
                table.put(seat, game.locations[-1])
            table.run(lambda: do.advance_act(game))
        if act > 2:
            for leg in list(game.enemies):
                table.run(lambda leg=leg: do.defeat(leg))
            seats[0].choose(game.locations[0])
        return seats

    return start


@pytest.fixture
def mythos(table):
    """A mythos phase with this token, in which the encounter cards drawn do nothing."""

    def play(token):
        table.stack_encounters(*["Nothing"] * len(table.seats))
        table.phase("mythos", token=token)

    return play


@pytest.fixture
def doom(table):
    """The doom on each location, from the top."""
    return lambda: [place.doom for place in table.game.locations]
