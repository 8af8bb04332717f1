import pytest

from arkham.rules import do

GHAST, GUG = "Hunting Ghast", "Lumbering Gug"


def test_the_ghast_preys_on_the_most_damaged(table):
    table.seat("Daisy Walker", damage=2)
    tommy = table.seat("Tommy Muldoon", damage=3)
    ghast = table.spawn(GHAST, exhausted=True)

    table.phase("upkeep")

    assert ghast.engaged is tommy.card


def test_a_ghast_that_hunts_into_a_gug_wakes_it_and_is_hurt(table):
    table.seat("Tommy Muldoon", at="Cellar")
    gug, far_gug = table.spawn(GUG, at="Hallway", exhausted=True), table.spawn(GUG, at="Attic", exhausted=True)
    ghast = table.spawn(GHAST, at="Attic")

    table.phase("enemy")

    assert (ghast.at.name, ghast.damage, gug.exhausted, far_gug.exhausted) == ("Hallway", 1, False, True)


@pytest.mark.parametrize("gugs", [0, 1, 2])
def test_a_ghast_that_spawns_among_gugs_takes_one_damage(table, gugs):
    tommy = table.seat("Tommy Muldoon")
    sleepers = [table.spawn(GUG, exhausted=True) for _ in range(gugs)]

    ghast = tommy.encounter(GHAST)

    assert ghast.damage == min(gugs, 1)
    assert [gug.engaged for gug in sleepers] == [tommy.card] * gugs


def test_a_ghast_can_be_led_to_its_death(table):
    tommy = table.seat("Tommy Muldoon", at="Hallway")
    gug, ghast = table.spawn(GUG, at="Study", exhausted=True), table.spawn(GHAST, engaged_with=tommy, damage=1)

    table.run(lambda: do.move(tommy.card, gug.at))

    assert (ghast.in_play, gug.engaged) == (False, tommy.card)


def test_a_ghast_that_was_already_there_has_not_entered(table):
    tommy = table.seat("Tommy Muldoon", at="Hallway")
    gug, ghast = table.spawn(GUG, at="Study", exhausted=True), table.spawn(GHAST, at="Study")

    table.run(lambda: do.move(tommy.card, gug.at))

    assert (ghast.engaged, ghast.damage, gug.exhausted) == (tommy.card, 0, True)


@pytest.mark.parametrize("how", ["evaded", "attacks"])
def test_the_gug_misses_one_upkeep_after_it_exhausts(table, how):
    tommy = table.seat("Tommy Muldoon")
    gug = table.spawn(GUG, engaged_with=tommy)
    if how == "evaded":
        tommy.evade(gug, token=0)
    else:
        table.phase("enemy")

    table.phase("upkeep")
    assert gug.exhausted
    table.phase("upkeep")
    assert not gug.exhausted


def test_evading_an_exhausted_gug_does_not_prolong_its_rest(table):
    tommy = table.seat("Tommy Muldoon")
    gug = table.spawn(GUG, engaged_with=tommy, exhausted=True)

    tommy.evade(gug, token=0)
    table.phase("upkeep")

    assert not gug.exhausted


def test_a_gug_that_exhausts_twice_in_a_round_misses_only_one_upkeep(table):
    tommy = table.seat("Tommy Muldoon")
    gug = table.spawn(GUG, engaged_with=tommy)
    tommy.evade(gug, token=0)
    tommy.encounter(GHAST)
    tommy.evade(gug, token=0)

    table.phase("upkeep")
    assert gug.exhausted
    table.phase("upkeep")
    assert not gug.exhausted
