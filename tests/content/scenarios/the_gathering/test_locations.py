import pytest

from arkham.rules import values
from arkham.rules.terms import COMBAT, Fate, Zone
from tests.content.scenarios.zealot import advance_act, start


@pytest.mark.parametrize(("room", "harm"), [("Attic", (0, 2)), ("Cellar", (2, 0))])
def test_a_room_harms_whoever_enters_each_time(table, room, harm):
    tommy, tony = table.seat("Tommy Muldoon", at="Hallway"), table.seat("Tony Morgan")
    table.location(room, revealed=False)

    tommy.move(room)
    tommy.move("Hallway")
    tommy.move(room)

    assert (tommy.damage, tommy.horror) == harm
    assert (tony.damage, tony.horror) == (0, 0)


def test_the_parlor_is_closed_until_it_is_revealed(table):
    [tommy] = start(table, "1")
    advance_act(table)
    assert not tommy.can("move", target="Parlor")

    advance_act(table)

    assert tommy.can("move", target="Parlor")


@pytest.fixture
def in_parlor(table):
    """Tommy, in act 3, with Skids and the Ghoul Priest left in the Hallway."""
    tommy, skids = start(table, "1", players=2)
    advance_act(table)
    table.put(tommy, "Parlor")
    advance_act(table)
    return tommy, skids


@pytest.mark.parametrize(("token", "is_won_over"), [(1, True), (0, False)])
def test_lita_is_won_over_with_intellect_4(table, in_parlor, token, is_won_over):
    tommy, _ = in_parlor
    assert values.skill(tommy.card, COMBAT) == 4

    tommy.use("Parlor", ability="persuade", token=token)

    assert (table.find("Lita Chantler") in tommy.assets) is is_won_over
    assert values.skill(tommy.card, COMBAT) == 4 + is_won_over
    assert tommy.can("use", "Parlor", ability="persuade") is not is_won_over


def test_lita_gives_no_damage_until_she_is_controlled(table, in_parlor):
    tommy, _ = in_parlor
    ghoul = table.spawn("Icy Ghoul", engaged_with=tommy)

    tommy.fight(ghoul, token=0)

    assert ghoul.damage == 1


def test_lita_is_only_on_loan(table, in_parlor):
    tommy, _ = in_parlor
    tommy.use("Parlor", ability="persuade", token=1)
    lita = table.find("Lita Chantler")

    tommy.take(damage=3)
    tommy.choose(lita, lita, lita)
    tommy.decline()

    assert lita.zone is Zone.REMOVED


def test_resigning_by_the_front_door(table, in_parlor):
    tommy, _ = in_parlor
    table.spawn("Ghoul Minion", engaged_with=tommy)

    tommy.use("Parlor", ability="flee")

    assert (tommy.fate, tommy.damage) == (Fate.RESIGNED, 0)
