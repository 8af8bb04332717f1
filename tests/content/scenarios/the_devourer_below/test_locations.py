import pytest

from arkham.rules.geography import connections
from arkham.rules.terms import Fate

UNHALLOWED, TWISTING, OLD_HOUSE, CLIFFSIDE, THICKET, GLADE = (f"0115{digit}" for digit in range(6))


def test_the_main_path_reaches_all_woods_and_revealed_woods_reach_their_neighbours(table):
    path, site = table.seat("Tommy Muldoon", at="Main Path").at, table.location("Ritual Site")
    twisting, house, glade = map(table.location, (TWISTING, OLD_HOUSE, GLADE))
    unknown = table.location(THICKET, revealed=False)

    assert set(connections(path)) == {site, twisting, house, glade, unknown}
    assert [set(connections(place)) for place in (twisting, glade, unknown, site)] == [{path, house}, *[{path}] * 3]


def test_resigning_on_the_main_path(table):
    tommy = table.seat("Tommy Muldoon", at="Main Path")

    tommy.use("Main Path")

    assert tommy.fate is Fate.RESIGNED


@pytest.mark.parametrize(("token", "harm"), [(1, 0), (0, 1)])
def test_unhallowed_ground_tests_willpower_on_entry(table, token, harm):
    tommy = table.seat("Tommy Muldoon", at="Main Path")

    tommy.move(table.location(UNHALLOWED, revealed=False), token=token)

    assert (tommy.damage, tommy.horror) == (harm, harm)


@pytest.mark.parametrize(("token", "place"), [(0, "Main Path"), (-1, "Arkham Woods")])
def test_twisting_paths_cancels_a_move_out(table, token, place):
    tommy = table.seat("Tommy Muldoon", at="Main Path")

    tommy.move(table.location(TWISTING))
    tommy.move("Main Path", token=token)

    assert (tommy.at.name, tommy.actions) == (place, 1)


@pytest.mark.parametrize(("token", "place"), [(0, "Main Path"), (-1, "Arkham Woods")])
def test_twisting_paths_cancels_a_move_made_during_another_test(table, token, place):
    skids = table.seat("Skids O'Toole", at=TWISTING, hand=["Survival Instinct"])
    table.location("Main Path")
    ghoul = table.spawn("Ghoul Minion", engaged_with=skids)

    skids.evade(ghoul, token=[0, token], commit=["Survival Instinct"])
    skids.choose("Evade the enemy", "Main Path")

    assert (skids.at.name, table.last_test[2]) == (place, 3)


def test_twisting_paths_lets_enemies_out(table):
    table.seat("Tommy Muldoon", at="Main Path")
    rats = table.spawn("Swarm of Rats", at=TWISTING)

    table.phase("enemy")

    assert rats.at.name == "Main Path"


@pytest.mark.parametrize(("woods", "value"), [(OLD_HOUSE, 2), (CLIFFSIDE, 4), (THICKET, 3)])
def test_some_woods_are_investigated_with_another_skill(table, woods, value):
    skids = table.seat("Skids O'Toole", at=table.location(woods, clues=1), in_play=["Magnifying Glass", "Flashlight"])

    skids.use("Flashlight", token=0)

    assert (table.last_test, skids.clues) == ((True, value, 0), 1)


def test_an_intellect_bonus_is_no_help_in_the_thicket(table):
    card = "Fortuitous Discovery"
    daisy = table.seat("Daisy Walker", at=table.location(THICKET, clues=3), hand=[card], discard=[card] * 2)

    daisy.play(card, token=0)

    assert (table.last_test, daisy.clues) == ((True, 2, 2), 3)


@pytest.mark.parametrize(("answer", "left"), [("Damage", (1, 2)), ("Horror", (2, 1))])
def test_the_quiet_glade_heals_once_a_turn(table, answer, left):
    tommy = table.seat("Tommy Muldoon", at=GLADE, damage=2, horror=2)

    tommy.use(GLADE)
    tommy.choose(answer)

    assert ((tommy.damage, tommy.horror), tommy.can("use", GLADE)) == (left, False)


@pytest.mark.parametrize(("before", "after"), [(1, 4), (5, 5)])
def test_the_ritual_site_tops_up_its_clues(table, before, after):
    site = table.location("Ritual Site", clues=before)
    table.seat("Tommy Muldoon")
    table.seat("Daisy Walker")

    table.phase("upkeep")

    assert site.clues == after
