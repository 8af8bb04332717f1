import pytest

from arkham.rules import values


@pytest.mark.parametrize(("is_castle_empty", "place"), [(True, "The Onyx Castle"), (False, "Plateau of Leng")])
def test_the_plateau_takes_a_cultist_only_when_no_location_is_empty(table, kadath, is_castle_empty, place):
    [daisy] = kadath()
    for location in table.game.locations[1 : 4 if is_castle_empty else 5]:
        table.spawn("Swarm of Rats", at=location)

    acolyte = daisy.encounter("Acolyte")

    assert (acolyte.at.name, acolyte.engaged) == (place, None if is_castle_empty else daisy.card)


@pytest.mark.parametrize("token", ["skull", ["cultist", 0], "tablet", "elder thing", "auto-fail"])
@pytest.mark.parametrize(("choice", "damage", "actions"), [("damage", 1, 2), ("action", 0, 1)])
def test_a_symbol_in_the_wastes_costs_damage_or_an_action(table, kadath, token, choice, damage, actions):
    [daisy] = kadath(bag=["skull", "cultist", "tablet", "elder thing", "auto-fail", "0"])
    table.put(daisy, "Cold Wastes")

    daisy.investigate(token=token)
    daisy.choose(choice)

    assert (daisy.damage, daisy.actions) == (damage, actions)


def test_with_no_action_to_lose_the_wastes_deal_damage(table, kadath):
    roland = table.seat("Roland Banks")
    kadath()
    table.put(roland, "Cold Wastes")
    roland.actions = 1

    roland.investigate(token="skull")

    assert roland.damage == 1


def test_the_wastes_spare_other_tokens_tests_and_locations(table, kadath):
    [daisy] = kadath()
    daisy.investigate(token="skull")
    table.put(daisy, "Cold Wastes")

    daisy.investigate(token="elder sign")
    daisy.choose("Discover clues")
    daisy.test("intellect", 2, token="skull")

    assert (daisy.damage, daisy.actions) == (0, 1)


@pytest.mark.parametrize(("act", "is_open"), [(1, False), (2, True)])
def test_the_monastery_opens_with_act_two_and_the_castle_stays_shut(table, kadath, act, is_open):
    [daisy] = kadath(act=act)

    table.put(daisy, "Cold Wastes")
    assert daisy.can("move", target="Monastery of Leng") is is_open
    table.put(daisy, "Onyx Gates")
    assert not daisy.can("move", target="The Onyx Castle")


def test_only_those_in_the_monastery_pay_to_lure_the_priest_and_only_once(table, kadath):
    daisy, roland = kadath(act=2, players=2)
    daisy.clues = roland.clues = 1
    table.put(daisy, "Monastery of Leng")
    assert not daisy.can("use", "Monastery of Leng")
    table.put(roland, "Monastery of Leng")

    daisy.use("Monastery of Leng")

    assert (daisy.clues, roland.clues, daisy.actions) == (0, 0, 3)
    daisy.clues = 2
    assert not daisy.can("use", "Monastery of Leng")


@pytest.mark.parametrize(("players", "evidence", "clues"), [(1, 0, 12), (3, 5, 7), (4, 15, 0)])
def test_the_gates_lose_a_clue_for_each_piece_of_evidence(table, kadath, players, evidence, clues):
    daisy, *_ = kadath(players=players, tallies={"Evidence of Kadath": evidence})

    daisy.move("Cold Wastes")
    daisy.move("Onyx Gates")

    assert (daisy.at.clues, values.shroud(daisy.at)) == (clues, 1 + players)
    assert values.shroud(table.find("Cold Wastes")) == 2
