import pytest

from arkham.rules import do, values

KEY = "the investigators recovered a strange key"
ATTIC, PARLOR = "06181", "06177"


@pytest.mark.parametrize(
    ("room", "fact"),
    [
        ("Burial Ground", "the investigators noticed the missing bones"),
        ("Den", "the investigators studied a desecrated portrait"),
        ("Bedroom", "the investigators found a cracked mirror"),
        (ATTIC, KEY),
    ],
)
def test_those_in_a_room_pool_their_clues_for_its_find_once(table, house, room, fact):
    daisy, tommy = house(2)
    daisy.clues = tommy.clues = 1
    table.put(daisy, room)
    table.put(tommy, PARLOR)
    assert not daisy.can("use", room)
    table.put(tommy, room)

    daisy.use(room)

    assert (table.view(tommy).remembered, daisy.clues, tommy.clues, daisy.actions) == ((fact,), 0, 0, 3)
    daisy.clues = 2
    assert not daisy.can("use", room)


def test_drawn_ghouls_rise_in_the_burial_ground(table, house):
    [daisy] = house(at="Entryway")

    ghoul, ghast = daisy.encounter("Ghoul Minion"), daisy.encounter("Hunting Ghast")

    assert (ghoul.at.name, ghoul.engaged, ghast.engaged) == ("Burial Ground", None, daisy.card)


def test_the_hallway_is_closed_until_the_entryway_reveals_it(table, house):
    [daisy] = house(at="Entryway")
    daisy.clues = 2
    assert not daisy.can("move", target="Upstairs Hallway")

    daisy.use("Entryway")

    assert (daisy.clues, daisy.can("use", "Entryway"), daisy.can("move", target="Upstairs Hallway")) == (1, False, True)


@pytest.mark.parametrize(("room", "found"), [("Upstairs Hallway", ATTIC), ("Library", "Unmarked Tomb")])
def test_clues_put_a_location_into_play(table, house, room, found):
    [daisy] = house(at=room)
    daisy.clues = 2

    daisy.use(room)

    assert (table.find(found).in_play, table.find(found).revealed) == (True, False)
    assert (daisy.clues, daisy.can("use", room)) == (1, False)


@pytest.mark.parametrize(("room", "damage"), [("Entryway", 2), (PARLOR, 4)])
def test_wounding_the_unnamable_opens_another_way(table, house, room, damage):
    daisy, _ = house(2, agenda=2, at=room)
    creature = table.find("06169b")
    creature.damage = damage - 1
    assert not daisy.can("use", room)
    creature.damage = damage

    daisy.use(room)

    assert table.find("Unmarked Tomb").in_play == (room == "Entryway")
    assert table.view(daisy).remembered == ((KEY,) if room == PARLOR else ())
    assert not daisy.can("use", room)


def test_the_den_trades_a_card_for_a_clue_in_that_investigation(table, house):
    daisy, _ = house(2, at="Den")
    knife = daisy.give("Knife")

    daisy.investigate(token=0)
    daisy.use("Den")
    daisy.investigate(token=0)

    assert (daisy.clues, daisy.at.clues, daisy.discard) == (3, 1, [knife])


def test_the_den_asks_nothing_for_its_last_clue(table, house):
    [daisy] = house(at="Den")
    daisy.at.clues = 1
    daisy.give("Knife")

    daisy.investigate(token=0)

    assert (daisy.clues, table.prompt) == (1, None)


def test_the_parlor_darkens_with_company(table, house):
    daisy, tommy, _ = house(3)
    table.put(daisy, PARLOR)
    table.put(tommy, PARLOR)

    assert values.shroud(daisy.at) == 4


@pytest.mark.parametrize(
    ("actions", "answer", "after"), [(3, "action", (1, 0)), (3, "horror", (2, 1)), (1, "", (0, 1))]
)
def test_the_library_takes_an_action_or_a_horror(table, house, actions, answer, after):
    _, tommy = house(2, at="Library")
    table.begin_turn(tommy)
    tommy.actions = actions

    tommy.investigate(token=0)
    if answer:
        tommy.choose(answer)

    assert (tommy.actions, tommy.horror, tommy.clues) == (*after, 1)


def test_the_bedroom_clears_treacheries_but_not_weaknesses(table, house):
    [daisy] = house(at="Bedroom")
    haunted = daisy.give("Haunted", "threat_area")
    assert not daisy.can("use", "Bedroom")
    daisy.encounter("Night Terrors")
    daisy.encounter("Glowing Eyes")

    daisy.use("Bedroom")

    assert (daisy.threat_area, daisy.actions) == ([haunted], 1)


@pytest.mark.parametrize(("has_key", "together", "act"), [(True, True, 2), (False, True, 1), (True, False, 1)])
def test_the_tomb_opens_for_the_whole_party_with_the_key(table, house, rig_stairs, has_key, together, act):
    _, tommy = house(2, at="Unmarked Tomb")
    if has_key:
        table.run(lambda: do.remember(table.game, KEY))
    if not together:
        table.put(tommy, "Burial Ground")
    rig_stairs("06183")
    assert table.game.act.facts.stage == 1

    table.phase("upkeep")

    assert table.game.act.facts.stage == act
