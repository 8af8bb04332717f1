import pytest

from arkham.rules import do, values
from arkham.rules.script import Script

CITY, TEMPLE, FOREST, CRATER = "City of the Moon-Beasts", "Temple of the Moon Lizard", "Moon-Forest", "The Dark Crater"
DARK_CAVERNS, CORE, LIGHT_CAVERNS = "06219", "The Black Core", "06221"
LIGHT_SIDE, SHIP = "Light Side of the Moon", "The White Ship"


def test_the_citys_shroud_is_the_highest_alarm_level(table, moon):
    tommy, skids = moon(2, 4)
    table.put(tommy, CITY)

    assert (values.shroud(tommy.at), values.shroud(skids.at)) == (4, 4)
    skids.counters = {}
    assert (values.shroud(tommy.at), values.shroud(skids.at)) == (2, 4)


def test_the_city_tests_everyone_in_it_as_the_round_ends(table, moon, alarms):
    *_, daisy = moon(1, 1, 1, at=CITY)
    table.put(daisy, FOREST)

    table.phase("upkeep", token=[-1, -2])

    assert alarms() == [2, 1, 1]


@pytest.mark.parametrize(("place", "skill"), [(CRATER, "intellect"), (TEMPLE, "willpower"), (FOREST, "agility")])
def test_each_investigator_can_hide_once_in_each_place(table, moon, alarms, place, skill):
    tommy, skids = moon(3, 3, at=place)
    courage = tommy.give("Unexpected Courage")

    tommy.use(place, ability="hide", token=1)
    assert alarms() == [3, 3]
    tommy.use(place, ability="hide", token=1, commit=[courage])

    assert (alarms(), table.last_test[2]) == ([2, 3], 5)
    assert any(f"tests {skill}" in line for line in table.log)
    table.phase("upkeep")
    table.begin_turn(tommy)
    assert not tommy.can("use", place, ability="hide")
    table.begin_turn(skids)
    assert skids.can("use", place, ability="hide")


@pytest.mark.parametrize(("token", "alarm"), [(0, 1), (-1, 2)])
def test_lingering_in_the_crater_after_finding_its_clue(table, moon, alarms, token, alarm):
    (tommy,) = moon(at=CRATER)

    tommy.investigate(token=0)
    table.end_turn(token=token)

    assert (alarms(), table.last_test[2]) == ([alarm], 3)


@pytest.mark.parametrize(("first", "last"), [(CRATER, FOREST), (FOREST, CRATER)])
def test_the_crater_ignores_those_who_leave_or_found_their_clue_elsewhere(table, moon, alarms, first, last):
    (tommy,) = moon(at=first)

    tommy.investigate(token=1)
    tommy.move(last)
    table.end_turn()

    assert (tommy.clues, alarms()) == (1, [1])


@pytest.mark.parametrize(("price", "horror", "hand"), [("horror", 2, 2), ("Discard", 0, 0)])
def test_the_temples_clues_cost_horror_or_cards(table, moon, price, horror, hand):
    tommy, _ = moon(1, 1, at=TEMPLE)
    tommy.give("Knife")
    tommy.give("Flashlight")

    tommy.undergo(lambda: do.discover(tommy.card, 3))
    tommy.choose(price)

    assert (tommy.clues, tommy.horror, len(tommy.hand)) == (2, horror, hand)


def test_with_no_cards_the_temples_price_is_horror(moon):
    (tommy,) = moon(at=TEMPLE)

    tommy.investigate(token=0)

    assert tommy.horror == 1


@pytest.mark.parametrize(("token", "evaded", "alarm"), [(0, True, 1), (-2, False, 2)])
def test_the_forest_gives_one_free_evasion_a_round(table, moon, alarms, token, evaded, alarm):
    (tommy,) = moon()
    beast, _ = (table.spawn("Moon-Beast", engaged_with=tommy) for _ in range(2))

    tommy.use(FOREST, beast, token=token)

    assert (beast.exhausted, alarms(), tommy.actions) == (evaded, [alarm], 3)
    assert not tommy.can("use", FOREST, ability="melt_away")


def test_the_forests_evasion_is_not_for_other_turns_or_the_middle_of_an_action(table, moon):
    tommy, skids = moon(1, 1)
    beast = table.spawn("Moon-Beast", engaged_with=tommy)
    table.spawn("Moon-Beast", engaged_with=skids)
    tommy.give("Unexpected Courage")
    assert not skids.can("use", FOREST, ability="melt_away")

    tommy.fight(beast, token=1, pause=True)

    assert tommy.can("commit", "Unexpected Courage")
    assert not tommy.can("use", FOREST, ability="melt_away")
    table.resume(pause=False)


def test_the_forests_evasion_costs_what_is_added_to_an_evade_action(table, moon):
    (tommy,) = moon()
    beast = table.spawn("Moon-Beast", engaged_with=tommy)
    tommy.encounter("Frozen in Fear")

    tommy.use(FOREST, beast, token=0)

    assert (beast.exhausted, tommy.actions) == (True, 2)


def test_failing_in_the_caverns_during_anothers_turn_leaves_its_shroud_alone(table, moon):
    _, skids = moon(1, 1, act=3, at=DARK_CAVERNS)

    skids.undergo(lambda: do.investigate(Script(skids.card, skids.card)), token=0)

    assert (table.last_test, values.shroud(skids.at)) == ((False, 3, 6), 6)


@pytest.mark.parametrize("caverns", [DARK_CAVERNS, LIGHT_CAVERNS])
def test_each_failure_lowers_the_caverns_shroud_for_the_turn(table, moon, caverns):
    (tommy,) = moon(act=4, at=caverns)

    tommy.investigate(token=0)
    tommy.investigate(token=0)
    assert values.shroud(tommy.at) == 2

    table.end_turn()
    assert values.shroud(tommy.at) == 6


@pytest.mark.parametrize(
    ("caverns", "other", "beyond"), [(DARK_CAVERNS, LIGHT_CAVERNS, CORE), (LIGHT_CAVERNS, DARK_CAVERNS, LIGHT_SIDE)]
)
def test_the_way_on_is_closed_until_its_caverns_are_cleared(table, moon, caverns, other, beyond):
    (tommy,) = moon(act=4, at=other)
    tommy.at.clues = 0
    table.put(tommy, caverns)
    assert not tommy.can("move", target=beyond)

    tommy.at.clues = 0

    assert tommy.can("move", target=beyond)


@pytest.mark.parametrize(("players", "depth"), [(1, 6), (3, 12)])
def test_the_cores_shroud_is_its_depth_which_swimming_removes(table, moon, players, depth):
    tommy, *_ = moon(*[1] * players, act=3, at=DARK_CAVERNS)
    tommy.at.clues = 0

    tommy.move(CORE)
    assert (values.shroud(tommy.at), tommy.at.clues) == (depth, players)

    tommy.use(CORE, token=1)
    tommy.choose("Combat")
    assert values.shroud(tommy.at) == depth - 3


@pytest.mark.parametrize(
    ("token", "cards", "alarm"),
    [(0, [], 5), (1, [], 4), (0, ["Unexpected Courage", "Flashlight", "Magnifying Glass"], 3)],
)
def test_the_ruins_reduce_alarm_by_a_third_of_your_margin_once_a_round(table, moon, alarms, token, cards, alarm):
    (tommy,) = moon(5, act=4, at=LIGHT_SIDE)

    tommy.use(LIGHT_SIDE, token=token, commit=[tommy.give(name) for name in cards])
    tommy.choose("Intellect")

    assert (alarms(), tommy.can("use", LIGHT_SIDE)) == ([alarm], False)
    table.phase("upkeep")
    table.begin_turn(tommy)
    assert tommy.can("use", LIGHT_SIDE)


def test_the_white_ship_turns_away_an_alarm_level_of_five_on_both_its_sides(table, moon):
    tommy, skids = moon(5, 4, act=4, at=LIGHT_SIDE)
    assert not tommy.can("move", target=SHIP)

    table.begin_turn(skids)
    skids.move(SHIP)
    table.begin_turn(tommy)

    captain = table.find("The Captain")
    assert (captain.place, captain.controller) == (skids.at, None)
    assert not tommy.can("move", target=SHIP)


def test_a_patrol_that_raises_your_alarm_to_five_does_not_stop_you_boarding(moon, alarms):
    (tommy,) = moon(4, act=4, at=LIGHT_SIDE)
    tommy.encounter("Lunar Patrol")

    tommy.move(SHIP)

    assert (tommy.at.name, alarms()) == (SHIP, [5])
