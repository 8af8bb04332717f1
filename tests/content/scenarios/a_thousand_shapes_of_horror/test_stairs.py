import pytest

from arkham.game.records import to_record
from arkham.game.resampling import deal_afresh
from arkham.rules import do
from arkham.rules.geography import connections

LONG, PUZZLING, GUARDED, BLOCKED, HAUNTED, GREEDY = (f"0618{n}" for n in range(3, 9))


def at_the_bottom(code):
    return [*[other for other in (LONG, PUZZLING, GUARDED, BLOCKED, HAUNTED) if other != code][:4], code]


def is_free(seat):
    """Whether they may move, and whether they may resign."""
    return seat.can("move"), seat.can("use", ability="escape")


def test_only_the_bottom_stairs_let_you_resign(table, house, descend):
    [daisy] = house()
    descend(LONG)

    assert is_free(daisy) == (True, False)


@pytest.mark.parametrize("code", [LONG, PUZZLING, GUARDED, BLOCKED, HAUNTED])
def test_any_stairs_can_be_the_way_out(table, house, descend, code):
    [daisy] = house()
    top = HAUNTED if code == LONG else LONG
    bottom = descend(top, *[other for other in (PUZZLING, GUARDED, BLOCKED, GREEDY) if other != code][:3], code)[-1]
    table.put(daisy, bottom)
    bottom.clues = 0

    daisy.use(bottom, ability="escape")

    assert (bottom.code, table.outcome.resolution) == (code, "R1")


def test_the_long_stairs_cost_an_action_to_enter(table, house, descend):
    [daisy] = house()
    column = descend(HAUNTED, LONG)

    daisy.move(column[1])

    assert daisy.actions == 1


def test_clues_hold_you_even_against_elusive(table, house, descend):
    _, _, skids = house(3)
    column = descend(LONG, PUZZLING)
    table.put(skids, column[1])
    column[1].clues = 1
    skids.give("Elusive")
    table.begin_turn(skids)
    assert (skids.can("move"), skids.can("play", "Elusive")) == (False, False)

    skids.investigate(token=1)

    assert [skids.can("move", target=place) for place in column] == [True, False, True, False, False]
    assert skids.can("play", "Elusive")


def test_clues_bar_resigning(table, house, descend):
    [daisy] = house()
    table.put(daisy, descend(*at_the_bottom(PUZZLING))[-1])
    assert is_free(daisy) == (False, False)

    daisy.investigate(token=0)

    assert is_free(daisy) == (True, True)


def test_a_ghoul_guards_its_stairs_while_it_is_ready(table, house, descend):
    [daisy] = house()
    bottom = descend(*at_the_bottom(GUARDED))[-1]

    table.run(lambda: do.move(daisy.card, bottom))
    assert table.labels == ["Ghoul Minion", "Ravenous Ghoul"]
    daisy.choose("Ghoul Minion")
    assert is_free(daisy) == (False, False)
    daisy.evade("Ghoul Minion", token=0)

    assert is_free(daisy) == (True, True)


def test_rubble_is_cleared_with_your_lowest_skill(table, house, descend):
    daisy, _ = house(2)
    bottom = descend(*at_the_bottom(BLOCKED))[-1]
    table.run(lambda: do.move(daisy.card, bottom))
    daisy.actions = 4

    for token, left in ((-1, 2), (0, 1), (0, 0)):
        assert is_free(daisy) == (False, False)
        daisy.use(bottom, ability="clear", token=token)
        assert table.labels == ["Combat", "Agility"]
        daisy.choose("Agility")
        assert bottom.count("resources") == left

    assert is_free(daisy) == (True, True)


def test_the_unnamable_is_summoned_and_bars_the_way_until_wounded(table, house, descend):
    daisy, _ = house(2, agenda=2)
    bottom, creature = descend(*at_the_bottom(HAUNTED))[-1], table.find("06169b")
    creature.damage = 1

    table.run(lambda: do.move(daisy.card, bottom))

    assert (creature.at, is_free(daisy)) == (bottom, (False, False))
    creature.damage = 2
    assert is_free(daisy) == (True, True)


@pytest.mark.parametrize(
    ("hand", "can_pay"),
    [
        ([], False),
        (["Knife", "Flashlight"], False),
        (["Knife", "Lucky!"], False),
        (["Rabbit's Foot"], False),
        (["Knife", "Rabbit's Foot"], True),
        (["Knife", "Machete"], True),
        (["Guts"], True),
        (["Unexpected Courage"], True),
    ],
)
def test_the_greedy_stairs_want_one_icon_twice(table, house, descend, hand, can_pay):
    [daisy] = house()
    table.put(daisy, descend(*at_the_bottom(GREEDY))[-1])
    for name in hand:
        daisy.give(name)

    assert is_free(daisy) == (can_pay, can_pay)


@pytest.mark.parametrize("leaving", ["move", "resign"])
def test_the_greedy_stairs_take_their_toll(table, house, descend, leaving):
    daisy, _ = house(2)
    column = descend(HAUNTED, PUZZLING, GUARDED, LONG, GREEDY)
    table.put(daisy, column[4])
    for name in ("Knife", "Machete", "Guts", "Flashlight"):
        daisy.give(name)

    if leaving == "move":
        daisy.move(column[3])
    else:
        daisy.use(column[4])
    assert table.labels == ["Knife", "Machete", "Guts"]
    daisy.choose("Knife", "Flashlight", "No more")

    assert [line for line in table.log if " discards " in line] == [
        f"Daisy Walker discards {name}." for name in ("Knife", "Machete", "Flashlight")
    ]
    assert (daisy.at, daisy.fate) == ((column[3], None) if leaving == "move" else (column[4], "resigned"))


def test_endless_descent_sends_the_top_stairs_to_the_bottom(table, house, descend):
    daisy, tommy = house(2, agenda=2)
    column = descend(PUZZLING, LONG, HAUNTED)
    table.put(tommy, column[2])
    rats, fog = table.spawn("Swarm of Rats", engaged_with=daisy), table.attach("Obscuring Fog", column[0])

    descent = tommy.encounter("Endless Descent")

    game = table.game
    assert game.locations == [*column[1:], column[0]]
    assert [card.at for card in (daisy, rats, table.find("06169b"), tommy)] == [*[column[1]] * 3, column[2]]
    assert [place.revealed for place in game.locations] == [True, True, False, False, False]
    assert {place.code for place in game.locations[2:]} == {PUZZLING, GUARDED, BLOCKED}
    assert (column[0].clues, connections(column[0]), connections(column[1])) == (0, [column[4]], [column[2]])
    assert (daisy.actions, tommy.actions, game.encounter_discard) == (2, 3, [fog])
    assert descent in game.victory_display


def test_endless_descent_moves_the_way_out(table, house, descend):
    [daisy] = house()
    table.put(daisy, descend(HAUNTED, PUZZLING, GUARDED, BLOCKED, LONG)[-1])

    daisy.encounter("Endless Descent")

    assert is_free(daisy) == (True, False)


def test_the_flipped_stairs_cannot_be_followed(table, house, descend, rig_stairs):
    [daisy] = house()
    column = descend(PUZZLING, LONG)
    handles = [place.handle for place in [*column[1:], column[0]]]
    rig_stairs(PUZZLING)

    daisy.encounter("Endless Descent")

    seen = table.view(daisy)
    assert table.game.locations[1].code == PUZZLING
    assert [(place.handle, place.code) for place in seen.locations[1:]] == [(handle, None) for handle in handles[1:]]
    orders = set()
    for seed in range(6):
        deal_afresh(table.game, 0, seed)
        assert table.view(daisy) == seen
        orders.add(tuple(place.code for place in table.game.locations))
    assert len(orders) > 1


def test_flipped_stairs_are_revealed_anew(table, house, descend, rig_stairs):
    [daisy] = house()
    descend(BLOCKED, HAUNTED)
    rig_stairs(BLOCKED)
    daisy.encounter("Endless Descent")

    daisy.move(table.game.locations[1])

    assert (daisy.at.code, daisy.at.count("resources")) == (BLOCKED, 1)


def test_a_wild_icon_completes_the_toll(table, house, descend):
    [daisy] = house()
    column = descend(GREEDY, LONG)
    for name in ("Knife", "Flashlight", "Rabbit's Foot"):
        daisy.give(name)

    daisy.move(column[1])
    daisy.choose("Flashlight", "No more")

    assert ([card.name for card in daisy.hand], daisy.at) == (["Knife"], column[1])


def test_a_resample_keeps_flipped_stairs_in_play(table, house, descend, rig_stairs):
    [daisy] = house()
    descend(PUZZLING, LONG, HAUNTED)
    rig_stairs(HAUNTED)
    daisy.encounter("Endless Descent")
    daisy.encounter("Endless Descent")
    left_out, levels = set(), set()

    for seed in range(40):
        game = table.game.copy()
        deal_afresh(game, 0, seed)
        codes = [place.code for place in game.locations]
        left_out |= {LONG, PUZZLING, GUARDED, BLOCKED, HAUNTED, GREEDY} - set(codes)
        levels.add(codes.index(LONG))

    assert (left_out, levels) == ({GUARDED, BLOCKED, GREEDY}, {1, 2, 3, 4})
    assert to_record(table.game).turned_down == (LONG, PUZZLING)


def test_endless_descent_moves_everyone_before_the_ghoul_picks_its_prey(table, house, descend):
    daisy, tommy = house(2)
    descend(LONG, GUARDED)
    tommy.card.damage = 6

    daisy.encounter("Endless Descent")
    daisy.choose("Ravenous Ghoul")

    assert table.find("Ravenous Ghoul").engaged is tommy.card


def test_endless_descent_makes_everyone_enter_the_long_stairs(table, house, descend):
    daisy, tommy = house(2)
    descend(HAUNTED, LONG)

    daisy.encounter("Endless Descent")
    daisy.choose("Tommy Muldoon")

    assert (daisy.actions, tommy.actions) == (2, 2)
