import pytest

from arkham.rules import do, piles
from arkham.rules.geography import connections
from arkham.rules.terms import ENCOUNTER_DISCARD


@pytest.mark.parametrize(("agenda", "swarm"), [(1, 0), (2, 1), (3, 2)])
def test_new_rats_swarm_by_the_agenda(table, house, agenda, swarm):
    [daisy] = house(agenda=agenda)

    assert len(daisy.encounter("Swarm of Rats").swarm) == swarm
    assert daisy.encounter("Hunting Ghast").swarm == []


def test_the_second_agenda_returns_the_discards_and_leaves_old_rats_alone(table, house):
    [daisy] = house(agenda=2)
    rats, spent = daisy.encounter("Swarm of Rats"), daisy.encounter("Nothing")

    table.run(lambda: do.advance_agenda(table.game))

    assert (spent in table.game.encounter_deck, len(rats.swarm), table.game.agenda.code) == (True, 1, "06171")


def test_the_house_gives_way_to_five_stairs(table, house, descend):
    daisy, tommy = house(2, agenda=2)
    game, creature = table.game, table.find("06169b")
    creature.damage, creature.exhausted = 3, True
    table.put(daisy, "Den")
    table.put(tommy, "Bedroom")
    table.find("Den").clues = 0
    ghoul, fog = table.spawn("Ghoul Minion", engaged_with=daisy), table.attach("Obscuring Fog", tommy.at)
    piles.place(next(card for card in game.encounter_deck if card.name == "Locked Door"), ENCOUNTER_DISCARD)
    table.attach("Locked Door", daisy.at)

    column = descend("06183")

    assert [(place.name, place.revealed) for place in column] == [("Mysterious Stairs", n == 0) for n in range(5)]
    assert [[column.index(other) for other in connections(place)] for place in column] == [
        [1],
        [0, 2],
        [1, 3],
        [2, 4],
        [3],
    ]
    assert (daisy.at, tommy.at, creature.at, daisy.actions) == (column[0], column[0], column[0], 3)
    assert (game.enemies, creature.damage, creature.exhausted) == ([creature], 3, False)
    assert [card.name for card in game.victory_display] == ["Den"]
    names = [card.name for card in game.encounter_deck]
    assert [names.count(name) for name in ("Endless Descent", "Locked Door", "Secrets in the Attic")] == [4, 0, 0]
    assert {ghoul, fog} <= set(game.encounter_deck)
    assert (game.act.code, game.encounter_discard) == ("06173", [])


@pytest.mark.parametrize("order", [("resigns", "resigns"), ("resigns", "falls"), ("falls", "resigns")])
def test_the_stairs_are_won_once_everyone_undefeated_has_resigned(table, house, descend, order):
    seats = house(2)
    bottom = descend("06184", "06185", "06186", "06187", "06183")[-1]
    for seat, fate in zip(seats, order, strict=True):
        assert table.outcome is None
        table.put(seat, bottom)
        table.begin_turn(seat)
        if fate == "resigns":
            seat.use(bottom)
        else:
            seat.take(damage=8)

    assert (table.outcome.resolution, table.outcome.won) == ("R1", True)


def test_the_stairs_are_lost_if_nobody_resigns(table, house, descend):
    [daisy] = house()
    table.run(lambda: do.remember(table.game, "the investigators recovered a strange key"))
    descend("06183")

    daisy.take(horror=9)

    assert (table.outcome.resolution, table.outcome.won) == ("R3", False)
