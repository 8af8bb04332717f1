"""Spawning with a difference, readying, and moves and attacks outside the enemy phase."""

from arkham.rules import do, stats
from arkham.rules.declare import after, spawn, when
from arkham.rules.events import Engaged, Moved, Readied
from arkham.rules.terms import AGILITY, Zone
from tests.rules.props import constant, earn, enemy, forced, lay_map, rule

BRUTE = enemy("Wandering Brute")


def test_an_enemy_that_spawns_exhausted_with_clues_engages_nobody(table):
    skids = table.seat("Skids O'Toole")
    brute = table.set_aside(BRUTE)

    table.run(lambda: do.spawn(brute, skids.card, [skids.at], exhausted=True, clues=2))

    assert (brute.at, brute.exhausted, brute.clues, brute.engaged) == (skids.at, True, 2, None)


def test_an_enemy_with_nowhere_to_spawn_is_discarded_after_its_other_instruction(table):
    skids = table.seat("Skids O'Toole")

    stray = skids.encounter(enemy("Stray", spawn(lambda _: [], "Nowhere.", otherwise=earn)))

    assert (stray.zone, skids.resources) == (Zone.ENCOUNTER_DISCARD, 6)


def test_a_swarm_readies_as_one_and_a_ready_enemy_not_at_all(table):
    skids = table.seat("Skids O'Toole")
    table.spawn(BRUTE, exhausted=True, swarm=2)
    table.spawn(BRUTE)
    rule(table, forced(after(Readied), earn))

    table.phase("upkeep")

    assert skids.resources == 5 + 1 + 1


def test_an_enemy_closing_in_engages_only_its_victim(table):
    start, middle, end = lay_map(table, "ABC")
    skids, tommy = table.seat("Skids O'Toole", at=end), table.seat("Tommy Muldoon", at=middle)
    brute = table.spawn(BRUTE, at=start)
    rule(table, forced(after(Engaged), earn))

    table.run(lambda: do.close_in(brute, skids.card))

    assert (brute.engaged, skids.resources, tommy.resources) == (skids.card, 6, 5)


def test_an_enemy_closing_in_takes_its_shortcuts(table):
    start, *_, end = lay_map(table, "ABCD")
    skids = table.seat("Skids O'Toole", at=end)
    mole = table.spawn(enemy("Mole", constant(stats.SHORTCUTS, lambda *_: [end])), at=start)

    table.run(lambda: do.close_in(mole, skids.card))

    assert [line for line in table.log if "moves" in line] == ["Mole moves to Room D."]


def test_an_investigator_places_no_more_clues_than_they_have(table):
    skids = table.seat("Skids O'Toole", clues=1)
    brute = table.spawn(BRUTE)

    do.place_clues(brute, 2, giver=skids.card)

    assert (brute.clues, skids.clues) == (1, 0)


def test_an_enemy_called_from_the_victory_display_with_nowhere_to_spawn_is_discarded(table):
    skids = table.seat("Skids O'Toole")
    brute = table.spawn(BRUTE)
    table.run(lambda: do.add_to_victory_display(brute))

    table.run(lambda: do.spawn(brute, skids.card, []))

    assert brute.zone is Zone.ENCOUNTER_DISCARD


def test_a_skill_test_on_leaving_does_not_let_a_disengaged_enemy_engage_again(table):
    start, end = lay_map(table, "AB")
    skids = table.seat("Skids O'Toole", at=start)
    brute = table.spawn(BRUTE, engaged_with=skids)
    rule(table, forced(when(Moved), lambda this, _: do.test(this, AGILITY, 1, success=lambda _: earn(this))))

    table.run(lambda: do.move(skids.card, end, disengaging=True), token=0)

    assert (skids.at, skids.resources, brute.at, brute.engaged) == (end, 6, start, None)
