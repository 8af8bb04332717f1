import pytest

from arkham.rules import do, values

UNNAMABLE = "06169b"


def test_it_is_the_back_of_the_first_agenda(table, house):
    house(agenda=2)

    assert (table.find(UNNAMABLE).at.name, table.game.agenda.code) == ("Upstairs Hallway", "06170")


def test_it_may_spawn_in_the_attic(table, house):
    [daisy] = house(at="Upstairs Hallway")
    daisy.clues = 1
    daisy.use("Upstairs Hallway")

    table.run(lambda: do.advance_agenda(table.game))
    daisy.choose("Attic")

    assert table.find(UNNAMABLE).at.name == "Attic"


def test_it_never_appears_if_the_house_is_left_first(table, house, descend):
    house()
    descend("06187")

    table.run(lambda: do.advance_agenda(table.game))

    assert (table.find(UNNAMABLE).zone, table.game.agenda.code) == ("removed", "06170")


def test_it_collects_damage_and_cannot_be_defeated(table, house):
    [daisy] = house(agenda=2, at="Upstairs Hallway")
    creature = table.find(UNNAMABLE)
    assert not daisy.can("fight")
    daisy.engage(creature)

    daisy.fight(creature, token=1, commit=[daisy.give("Unexpected Courage")])
    table.run(lambda: do.deal(creature, 20))
    table.run(lambda: do.defeat(creature))

    assert (creature.in_play, creature.damage) == (True, 21)


def test_each_find_but_the_key_weakens_it(table, house):
    [daisy] = house(agenda=2)
    creature, daisy.clues = table.find(UNNAMABLE), 4
    for room, value in (("06181", 5), ("Burial Ground", 4), ("Den", 3), ("Bedroom", 2)):
        table.put(daisy, room)
        daisy.use(room)
        assert (values.fight(creature), values.evade(creature)) == (value, value)


@pytest.mark.parametrize("agenda", [2, 3])
@pytest.mark.parametrize(("token", "harm"), [(-1, 0), (-2, 2)])
def test_a_turn_begun_beside_it_takes_nerve(table, house, agenda, token, harm):
    [daisy] = house(agenda=agenda, at="Upstairs Hallway")

    table.begin_turn(daisy, token=token)

    assert (daisy.damage, daisy.horror, table.find(UNNAMABLE).exhausted) == (harm, harm, False)


@pytest.mark.parametrize(("at", "exhausted"), [("Upstairs Hallway", True), ("Entryway", False)])
def test_it_is_no_threat_while_exhausted_or_elsewhere(table, house, at, exhausted):
    [daisy] = house(agenda=2, at=at)
    table.find(UNNAMABLE).exhausted = exhausted

    table.begin_turn(daisy)

    assert not any("tests willpower" in line for line in table.log)


@pytest.mark.parametrize(("agenda", "harm"), [(2, 0), (3, 2)])
def test_at_the_last_agenda_it_attacks_everyone_that_it_reaches(table, house, agenda, harm):
    daisy, tommy = house(2, agenda, at="Entryway")

    table.phase("enemy")
    if harm:
        daisy.choose(daisy)

    assert table.find(UNNAMABLE).at.name == "Entryway"
    assert (daisy.damage, tommy.damage) == (harm, harm)
    assert ("aloof" in table.view(daisy).enemies[0].keywords) == (agenda == 2)


def test_it_frightens_only_the_one_whose_turn_begins(table, house):
    daisy, tommy = house(2, agenda=2)
    table.put(tommy, "Upstairs Hallway")

    table.begin_turn(daisy)
    table.begin_turn(tommy, token=-2)

    assert (daisy.damage, tommy.damage) == (0, 2)
