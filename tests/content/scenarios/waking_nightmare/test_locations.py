import pytest

from arkham.content.scenarios.waking_nightmare.infestation import BAG, SET_ASIDE, make_infestation_test

WARD = "Experimental Therapies Ward"
RANDOLPH = "Randolph Carter (Chained to the Waking World)"


def test_you_can_resign_in_the_waiting_room_unless_it_is_infested(table):
    tommy = table.seat("Tommy Muldoon", at="Waiting Room")
    table.seat("Agnes Baker")
    table.spawn("Ghoul Minion", engaged_with=tommy)
    tommy.at.damage = 1
    assert not tommy.can("use", "Waiting Room")
    tommy.at.damage = 0

    tommy.use("Waiting Room")

    assert (tommy.fate.value, tommy.damage) == ("resigned", 0)


def test_the_emergency_room_adds_difficulty_for_anyones_committed_card(table):
    tommy = table.seat("Tommy Muldoon", at="Emergency Room", hand=["Unexpected Courage"])
    agnes = table.seat("Agnes Baker", hand=["Knife"])

    tommy.expect({"commit": ["Unexpected Courage"]})
    agnes.expect({"commit": ["Knife"]})
    tommy.test("combat", 3, token=0)

    assert table.last_test == (True, 7, 5)


def test_the_emergency_room_does_not_reach_other_locations(table):
    table.seat("Agnes Baker", at="Emergency Room")
    tommy = table.seat("Tommy Muldoon", at="Waiting Room", hand=["Knife"])

    tommy.test("combat", 3, token=0, commit=["Knife"])

    assert table.last_test == (True, 5, 3)


def test_the_ward_trades_a_horror_for_two_shroud_in_one_investigation(table):
    tommy = table.seat("Tommy Muldoon", at=table.location(WARD, clues=2))
    table.seat("Daisy Walker")

    tommy.investigate(token=0)
    tommy.use(WARD)
    assert table.last_test == (True, 3, 2)
    tommy.investigate(token=0)
    tommy.decline()
    assert table.last_test == (False, 3, 4)
    tommy.test("intellect", 1, token=0)

    assert (tommy.horror, tommy.clues) == (1, 1)


def test_the_records_office_gives_four_investigations_for_three_actions(table):
    tommy = table.seat("Tommy Muldoon", at=table.location("Records Office", clues=4))

    tommy.use("Records Office", token=[0, -1, 0, 0])

    assert (tommy.clues, tommy.actions) == (3, 0)


def test_the_records_office_is_no_use_while_engaged_or_locked(table):
    tommy = table.seat("Tommy Muldoon", at=table.location("Records Office", clues=4))
    ghoul = table.spawn("Ghoul Minion", engaged_with=tommy, exhausted=True)
    assert not tommy.can("use", "Records Office")
    ghoul.engaged = None
    assert tommy.can("use", "Records Office")

    table.attach("Locked Door", tommy.at)

    assert not tommy.can("use", "Records Office")


@pytest.mark.parametrize(("token", "damage"), [(0, 0), (-1, 2)])
def test_leaping_down_the_stairwell_is_a_free_move_and_a_risk(table, token, damage):
    skids = table.seat("Skids O'Toole", at=WARD)
    table.location("Stairwell", revealed=False)
    morgue, _ = table.location("Morgue", revealed=False), table.location("Private Room", revealed=False)

    skids.move("Stairwell")
    assert not any("Morgue" in label for label in table.labels)
    skids.use("Stairwell", target=morgue, token=token)

    assert (skids.at, skids.actions, skids.damage) == (morgue, 2, damage)


def test_nobody_leaps_who_came_up_from_the_basement(table):
    skids = table.seat("Skids O'Toole", at="Morgue")

    skids.move(table.location("Stairwell"))

    assert table.prompt is None


def test_nobody_leaps_out_of_a_webbed_stairwell(table):
    skids = table.seat("Skids O'Toole", at=WARD)
    table.location("Morgue")
    table.attach("Sickening Webs", table.location("Stairwell"))

    skids.move("Stairwell")

    assert table.prompt is None


def test_infesting_the_stairwell_brings_another_test_after_the_bag_is_refilled(table, hospital):
    [tommy] = hospital(act=2)
    table.put(tommy, "Stairwell")
    table.rig(["cultist", "cultist", "tablet"], BAG)

    for place in (WARD, "Stairwell"):
        table.run(lambda: make_infestation_test(tommy.card))
        tommy.choose(place)

    assert table.game.bags[SET_ASIDE] == ("tablet",)


@pytest.mark.parametrize(("token", "clues", "horror"), [(0, 1, 0), (-1, 0, 1)])
def test_the_morgue_gives_a_clue_for_willpower_even_when_locked(table, token, clues, horror):
    tommy = table.seat("Tommy Muldoon", at=table.location("Morgue", clues=2))
    table.attach("Locked Door", tommy.at)

    tommy.use("Morgue", token=token)

    assert (tommy.clues, tommy.horror) == (clues, horror)


def test_the_last_clue_in_the_morgue_brings_an_infestation_test(table, hospital):
    tommy, _ = hospital(act=2, players=2)
    table.put(tommy, table.find("Morgue"))

    tommy.use("Morgue", token=0)
    table.rig("tablet", BAG)
    tommy.use("Morgue", token=0)
    tommy.use("Morgue", token=0)

    assert (tommy.clues, table.game.bags[SET_ASIDE]) == (2, ("tablet",))


@pytest.mark.parametrize(("token", "damage"), [(-1, 1), (-2, 5)])
def test_an_operation_heals_three_or_deals_one(table, token, damage):
    daisy = table.seat("Daisy Walker", at="Operating Room")
    tommy = table.seat("Tommy Muldoon", damage=4)
    absent = table.seat("Tony Morgan", at="Stairwell", damage=4)
    assert not daisy.can("use", "Operating Room", target=absent)

    daisy.use("Operating Room", target=tommy, token=token)

    assert (tommy.damage, daisy.damage, daisy.actions) == (damage, 0, 1)


def test_two_tests_and_a_clue_each_win_randolph_for_anyone_in_the_room(table):
    tommy = table.seat("Tommy Muldoon", at="Private Room", clues=1)
    agnes = table.seat("Agnes Baker", clues=2)
    table.seat("Tony Morgan", at="Stairwell", clues=3)
    randolph = table.set_aside(RANDOLPH)
    table.spawn("Ghoul Minion", engaged_with=tommy)

    tommy.use("Private Room", token=[-1, -1])
    assert len(table.labels) == 2 + 1
    tommy.choose(agnes)

    assert (agnes.assets, tommy.clues, agnes.clues, tommy.damage) == ([randolph], 0, 0, 0)
    assert not tommy.can("use", "Private Room")


@pytest.mark.parametrize(("tokens", "clues"), [([-1], 2), ([0, -2], 2), ([0, -1], 1)])
def test_randolph_stays_after_a_failed_test_or_without_the_clues(table, tokens, clues):
    skids = table.seat("Skids O'Toole", at="Private Room", clues=clues)
    table.seat("Tony Morgan", at="Stairwell", clues=3)
    randolph = table.set_aside(RANDOLPH)

    skids.use("Private Room", token=tokens)

    assert (randolph.in_play, skids.clues) == (False, clues)


def test_the_clues_for_randolph_may_be_kept(table):
    tommy = table.seat("Tommy Muldoon", at="Private Room", clues=1)
    table.set_aside(RANDOLPH)

    tommy.use("Private Room", token=[0, 0])
    tommy.decline()

    assert (tommy.assets, tommy.clues) == ([], 1)
