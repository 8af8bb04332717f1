import pytest

from arkham.rules.terms import Zone


def test_web_stairs_get_doom_when_revealed_even_in_set_up(table, bridge, doom):
    [roland] = bridge(column=["Web-Stairs"] * 3)
    first, second = table.game.locations[:2]

    roland.move(second)
    roland.move(first)

    assert doom() == [1, 1, 0, 0]


@pytest.mark.parametrize("subtitle", ["Cosmic Web", "Prison of Cocoons"])
def test_starting_at_a_location_is_not_entering_it_and_a_passed_test_costs_nothing(table, bridge, doom, subtitle):
    [wendy] = bridge(column=[subtitle] * 2, party=["Wendy Adams"])

    wendy.move(table.game.locations[1], token=-1)

    assert (table.last_test, wendy.actions, sum(doom())) == ((True, 3, 3), 2, 0)


@pytest.mark.parametrize(
    ("held", "answer", "kept", "placed"),
    [(3, "Discard 2 cards", 1, 0), (3, "doom", 3, 1), (1, "Discard 1 card", 0, 0), (0, None, 0, 1)],
)
def test_cosmic_web_takes_cards_or_gets_doom(table, bridge, held, answer, kept, placed):
    [roland] = bridge(column=["Vast Web", "Cosmic Web"])
    for _ in range(held):
        roland.give("Filler")

    roland.move(table.game.locations[1], token=-2)
    if answer:
        roland.choose(answer)

    assert (len(roland.hand), roland.at.doom) == (kept, placed)


@pytest.mark.parametrize(
    ("actions", "answer", "left", "placed"), [(4, "Lose 2 actions", 1, 0), (3, "doom", 2, 1), (1, None, 0, 1)]
)
def test_prison_of_cocoons_takes_actions_or_gets_doom(table, bridge, actions, answer, left, placed):
    [roland] = bridge(column=["Vast Web", "Prison of Cocoons"])
    roland.actions = actions

    roland.move(table.game.locations[1], token=-1)
    if answer:
        roland.choose(answer)

    assert (roland.actions, roland.at.doom) == (left, placed)


def test_tangled_web_gets_1_doom_only_if_occupied(table, bridge, doom):
    for seat in bridge(players=2):
        table.put(seat, table.game.locations[1])

    table.end_investigation_phase()

    assert doom() == [0, 1, 0, 0]


def test_vast_web_leads_nowhere_in_act_1(bridge):
    [roland] = bridge(column=["Vast Web"])
    roland.at.clues = 0

    assert not roland.can("use", roland.at)


@pytest.mark.parametrize(("start", "end"), [(0, 4), (6, 2)])
def test_vast_web_leads_across_the_ring_once_half_its_clues_are_gone(table, bridge, start, end):
    roland, _ = bridge(act=2, players=2, ring=[*["Web-Woven Island"] * 3, *["Web-Stairs"] * 2, "Vast Web"])
    table.put(roland, table.game.locations[start])
    roland.at.clues = 3
    assert not roland.can("use", roland.at)
    roland.at.clues = 2

    roland.use(roland.at)

    assert (roland.at, roland.actions) == (table.game.locations[end], 2)


def test_crossing_from_vast_web_is_a_move_action(table, bridge):
    [roland] = bridge(act=2)
    roland.at.clues = 0
    table.spawn("Grey Weaver", engaged_with=roland)

    assert not roland.can("use", roland.at)


@pytest.mark.parametrize(
    ("actions", "answer", "left", "placed"), [(3, "Spend", 1, 0), (3, "doom", 2, 1), (1, None, 0, 1)]
)
def test_investigating_web_woven_island_costs_an_action_or_doom(bridge, actions, answer, left, placed):
    [roland] = bridge(column=["Web-Woven Island"])
    roland.actions = actions

    roland.investigate(token=0)
    if answer:
        roland.choose(answer)

    assert (roland.actions, roland.at.doom, roland.clues) == (left, placed, 1)


def test_web_woven_island_charges_for_a_cards_investigation_but_only_there(table, bridge):
    [roland] = bridge(column=["Web-Woven Island", "Tangled Web"])
    roland.give("Flashlight", Zone.PLAY_AREA)

    roland.use("Flashlight", token=0)
    roland.choose("doom")
    roland.move(table.game.locations[1])
    roland.investigate(token=0)

    assert (roland.clues, table.game.locations[0].doom, roland.at.doom) == (2, 1, 0)
