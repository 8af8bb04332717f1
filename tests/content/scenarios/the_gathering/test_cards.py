import pytest


@pytest.mark.parametrize(("room", "harm"), [("Attic", (0, 2)), ("Cellar", (2, 0))])
def test_a_room_harms_whoever_enters_each_time(table, room, harm):
    tommy, tony = table.seat("Tommy Muldoon", at="Hallway"), table.seat("Tony Morgan")
    table.location(room, revealed=False)

    tommy.move(room)
    tommy.move("Hallway")
    tommy.move(room)

    assert (tommy.damage, tommy.horror) == harm
    assert (tony.damage, tony.horror) == (0, 0)


def test_the_ghoul_priest_engages_the_highest_combat(table):
    table.seat("Tommy Muldoon")
    tony = table.seat("Tony Morgan")
    priest = table.spawn("Ghoul Priest", exhausted=True)

    table.phase("upkeep")

    assert priest.engaged is tony.card


@pytest.mark.parametrize(("ghoul", "lair"), [("Flesh-Eater", "Attic"), ("Icy Ghoul", "Cellar")])
def test_a_ghoul_spawns_in_its_lair_or_not_at_all(table, ghoul, lair):
    tommy = table.seat("Tommy Muldoon", at="Study")

    homeless = tommy.encounter(ghoul)
    room = table.location(lair, revealed=False)
    housed = tommy.encounter(ghoul)

    assert table.game.encounter_discard == [homeless]
    assert housed.at is room
