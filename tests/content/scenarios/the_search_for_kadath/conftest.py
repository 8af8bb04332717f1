import pytest

from arkham.content.scenarios.the_search_for_kadath.signs import SIGNS
from arkham.game.background import Background
from arkham.rules import do

PARTY = ("Daisy Walker", "Skids O'Toole", "Tommy Muldoon", "Agnes Baker")


@pytest.fixture
def sail(table):
    """Advance the act, and choose a region by a part of its name."""

    def advance(region):
        table.run(lambda: do.advance_act(table.game))
        table.seats[0].choose(region)

    return advance


@pytest.fixture
def dreamlands(table, sail):
    """Set the scenario up and sail to a region, if one is named. Returns the seats; `lead` lays out the first."""

    def start(region=None, players=1, difficulty="standard", signs=0, record=None, temple="Leave", bag=None, **lead):
        seats = [table.seat(PARTY[0], **lead), *[table.seat(name) for name in PARTY[1:players]]]
        table.set_up("2a", difficulty, Background(record=record, bag=bag))
        if temple is not None:
            seats[0].choose(temple)
        if region is not None:
            sail(region)
        do.add_counters(table.game.scenario_card, SIGNS, signs)
        return seats

    return start


@pytest.fixture
def unveil(table):
    """Set an investigator down at a location, clear its clues, and flip it. Virgil's reaction is declined."""

    def flip(seat, name):
        table.put(seat, name)
        seat.at.clues = 0
        seat.use(seat.at, ability="unveil")
        if table.prompt is not None and "sign of the gods" in table.prompt.prompt:
            table.seats[table.prompt.seat].decline()

    return flip


@pytest.fixture
def signs(table):
    return lambda: table.game.scenario_card.count(SIGNS)


@pytest.fixture
def in_deck(table):
    """How many copies of a card the encounter deck holds."""
    return lambda name: sum(card.name == name for card in table.game.encounter_deck)
