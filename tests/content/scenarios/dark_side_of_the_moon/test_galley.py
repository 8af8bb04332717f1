import pytest

from arkham.game.background import Background
from arkham.rules.terms import Zone

GALLEY, CITY = "Moon-Beast Galley", "City of the Moon-Beasts"


def test_finding_every_clue_lets_you_row_to_the_forest(table, moon, alarms):
    tommy, skids = moon(1, 1, captured=2)
    galley, corsair = tommy.at, table.spawn("Corsair of Leng", engaged_with=skids)
    galley.clues = 1
    assert not tommy.can("use", galley)

    tommy.investigate(token=0)
    tommy.use(galley)

    assert (tommy.at.name, skids.at.name, alarms()) == ("Moon-Forest", "Moon-Forest", [1, 1])
    assert (galley.zone, corsair.zone, tommy.actions) == (Zone.REMOVED, Zone.ENCOUNTER_DISCARD, 2)


def test_the_galley_sails_on_below_three_doom(table, moon):
    (tommy,) = moon(captured=1)
    table.game.agenda.doom = 2

    table.phase("upkeep")

    assert tommy.at.name == GALLEY


def test_at_three_doom_the_galley_docks_with_all_aboard(table, moon, alarms):
    tommy, skids = moon(1, 1, captured=1)
    corsair, byakhee = table.spawn("Corsair of Leng", engaged_with=tommy), table.spawn("Moonbound Byakhee")
    table.game.agenda.doom, corsair.doom = 2, 1

    table.phase("upkeep", token=0)  # The round is still ending as he lands, so the City tests him.

    assert [card.at.name for card in (tommy, corsair, byakhee, skids)] == [CITY, CITY, CITY, "Moon-Forest"]
    assert (alarms(), corsair.engaged, table.find(GALLEY).zone) == ([2, 1], tommy.card, Zone.REMOVED)


def test_those_aboard_land_together_so_a_waiting_enemy_takes_its_prey(table, moon):
    tommy, skids = moon(3, 4, captured=2)
    byakhee = table.spawn("Moonbound Byakhee", at="Moon-Forest")
    tommy.at.clues = 0

    tommy.use(GALLEY)

    assert byakhee.engaged is skids.card


def test_a_patrol_aboard_notices_everyone_who_leaves(table, moon, alarms):
    tommy, _ = moon(1, 1, captured=2)
    patrol = tommy.encounter("Lunar Patrol")
    tommy.at.clues = 0

    tommy.use(GALLEY)
    tommy.choose("Tommy")

    assert (alarms(), patrol.zone) == ([2, 2], Zone.ENCOUNTER_DISCARD)


@pytest.fixture
def open_the_gate(table):
    def start(captive):
        luke = table.seat("Luke Robinson", in_play=["Gate Box"], bonded=["06015a"])
        table.seat("Tommy Muldoon")
        table.set_up("3a", background=Background(record=[f"{captive} was captured"]))
        luke.use("Gate Box")
        return luke

    return start


def test_the_gate_box_cannot_take_luke_off_but_he_can_walk_through_its_gate(open_the_gate):
    luke = open_the_gate("Luke Robinson")
    assert luke.at.name == GALLEY
    assert not luke.can("play", luke.give("Elusive"))

    luke.move("Dream-Gate")
    assert luke.at.name == "Dream-Gate"
    luke.move(GALLEY)
    assert luke.at.name == GALLEY


def test_the_closing_gate_is_an_encounter_card_and_can_put_luke_aboard(table, open_the_gate):
    luke = open_the_gate("Tommy Muldoon")

    table.end_investigation_phase()
    luke.choose(GALLEY)

    assert luke.at.name == GALLEY


def test_open_gates_lead_neither_off_nor_aboard(table, moon):
    tommy, skids = moon(1, 1, captured=1)
    for seat in (tommy, skids):
        table.attach("Open Gate", seat.at, owner=seat)

    assert not tommy.can("move", target="Moon-Forest")
    table.begin_turn(skids)
    assert not skids.can("move", target=GALLEY)


def test_elusive_finds_no_way_off(table, moon):
    tommy, _ = moon(1, 1, captured=1)
    tommy.give("Elusive")

    assert not tommy.can("play", "Elusive")


def test_a_weakness_that_resolves_as_an_encounter_card_does_take_you_off(table):
    luke = table.seat("Luke Robinson", bonded=["06015a"])
    table.set_up("3a", background=Background(record=["Luke Robinson was captured"]))

    luke.draw_card("Detached from Reality")

    assert luke.at.name == "Dream-Gate"
