import pytest

from arkham.rules import do

PARTY = ("Tommy Muldoon", "Skids O'Toole", "Daisy Walker", "Agnes Baker")
DREAMS = ("Guardian dream", "Rogue dream", "Seeker dream", "Mystic dream")


@pytest.fixture
def asleep(table):
    """Set the scenario up, with dreams that find nothing, and skip to an act. Returns the seats."""

    def start(act=1, players=1, difficulty="standard"):
        seats = [table.seat(name) for name in PARTY[:players]]
        table.set_up("1a", difficulty)
        for seat, dream in zip(seats, DREAMS, strict=False):
            seat.choose(dream)
        if act >= 2:
            table.run(lambda: do.advance_act(table.game))
            for seat in seats:
                table.put(seat, "The Cavern of Flame")
        if act >= 3:
            for priest in list(table.game.enemies):
                table.run(lambda priest=priest: do.add_to_victory_display(priest))
        if act >= 4:
            for seat in seats:
                table.put(seat, "The Enchanted Path")
            table.run(lambda: None)
        assert table.game.act.facts.stage == act
        return seats

    return start
