import pytest

from arkham.rules import do, values
from arkham.rules.terms import Zone


def positions(table):
    return [table.game.locations.index(enemy.at) for enemy in table.game.enemies]


@pytest.mark.parametrize(
    ("token", "expected"),
    [
        (-1, [2, 4, 6, 0]),
        (-3, [4, 6, 0, 2]),
        (-8, [1, 3, 5, 7]),
        *[(token, [1, 3, 5, 7]) for token in (0, +1, "skull", "elder thing", "auto-fail")],
    ],
)
def test_a_negative_number_spins_the_legs(table, bridge, mythos, doom, token, expected):
    [roland] = bridge(act=2, bag=["+1", "0", "-1", "-3", "-8", "skull", "elder thing", "auto-fail"])
    table.game.locations[2].doom = 1

    mythos(token)

    assert (positions(table), sum(doom()), roland.damage, len(table.game.bags["chaos"])) == (expected, 1, 0, 8)


@pytest.mark.parametrize(("act", "expected"), [(2, [1, 3, 5, 7]), (3, [0])])
def test_sure_gamble_keeps_her_where_she_is(table, bridge, mythos, act, expected):
    [roland] = bridge(act=act)
    roland.give("Sure Gamble")

    mythos(-3)
    roland.play("Sure Gamble")

    assert (positions(table), roland.damage) == (expected, 0)


def test_the_remaining_legs_keep_formation_exhausted_or_not(table, bridge, mythos):
    bridge(act=2)
    table.run(lambda: do.defeat(table.find("06350")))
    table.find("06348").exhausted = True

    mythos(-2)

    assert positions(table) == [3, 7, 1]


def test_nothing_else_moves_a_leg(table, bridge):
    bridge(act=2)

    table.run(lambda: do.move_enemy(table.find("06348"), table.game.locations[2]))

    assert positions(table) == [1, 3, 5, 7]


def test_a_legs_fight_is_the_shroud_of_its_location_once_that_is_revealed(table, bridge):
    [roland] = bridge(act=2)
    leg = table.find("06348")
    assert values.fight(leg) == 0

    roland.move(leg.at)
    assert values.fight(leg) == 3
    roland.encounter("Obscuring Fog")
    assert values.fight(leg) == 5


def test_a_leg_attacks_only_in_the_enemy_phase(table, bridge):
    [roland] = bridge(act=2)
    roland.move(table.game.locations[1])

    roland.gain_resource()
    assert roland.damage == 0
    table.phase("enemy")
    assert (roland.damage, roland.horror) == (1, 1)


@pytest.mark.parametrize(("act", "code", "harm"), [(2, "06348", 1), (3, "06346", 2)])
def test_evading_shields_one_investigator_for_the_round_instead_of_exhausting(table, bridge, act, code, harm):
    roland, skids = bridge(act=act, players=2)
    enemy = table.find(code)
    for seat in (roland, skids):
        table.put(seat, enemy.at)

    roland.evade(enemy, token=0, commit=[roland.give("Unexpected Courage")])
    roland.choose(skids)

    assert not enemy.exhausted
    table.phase("enemy")
    assert (roland.damage, skids.damage) == (harm, 0)
    table.phase("upkeep")
    table.run(lambda: do.attack(enemy, skids.card))
    assert skids.damage == harm


def test_evading_a_leg_counts_as_evading_and_is_no_shield_from_the_others(table, bridge):
    [skids] = bridge(act=2, party=["Skids O'Toole"])
    skids.give("Pickpocketing", Zone.PLAY_AREA)
    skids.move(table.game.locations[1])

    skids.evade(table.find("06348"), token=0)
    skids.use("Pickpocketing")
    table.put(skids, table.game.locations[3])
    table.phase("enemy")

    assert (len(skids.hand), skids.damage) == (1, 1)


def test_atlach_nacha_makes_attacks_of_opportunity(table, bridge):
    [roland] = bridge(act=3)
    roland.clues = 1

    roland.use(table.game.act)

    assert (roland.damage, roland.horror, table.find("06346").damage) == (2, 2, 3)


def test_atlach_nacha_attacks_or_leaves_doom_at_each_location_that_she_leaves(table, bridge, mythos, doom):
    roland, skids, daisy = bridge(act=3, players=3)
    table.put(daisy, table.game.locations[3])

    mythos(-3)
    roland.choose(skids)

    assert (positions(table), doom()) == ([3], [0, 1, 1, 0, 0, 0, 0, 0])
    assert [(seat.damage, seat.horror) for seat in (roland, skids, daisy)] == [(2, 2), (2, 2), (0, 0)]


def test_atlach_nacha_goes_all_the_way_round_on_an_8(table, bridge, mythos, doom):
    bridge(act=3, difficulty="expert")

    mythos(-8)

    assert (positions(table), doom()) == ([0], [0] + [1] * 7)


def test_atlach_nacha_stops_if_she_falls_on_the_way(table, bridge, mythos, doom):
    [roland] = bridge(act=3)
    dog = roland.give("Guard Dog", Zone.PLAY_AREA)
    table.find("06346").damage = 3

    mythos(-3)
    roland.choose(dog, roland, roland, roland)
    roland.use(dog)

    assert (table.outcome.won, sum(doom())) == (True, 0)
