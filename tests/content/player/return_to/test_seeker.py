import pytest

from arkham.rules import can
from arkham.rules.terms import Zone
from tests.content.player.rogue_props import BOSS, DAISY, THUG
from tests.content.player.seeker_props import FILLER, rooms


@pytest.mark.parametrize(("skill", "value"), [("intellect", 6), ("agility", 3)])
def test_the_upgraded_hyperawareness_is_free_to_play(table, skill, value):
    daisy = table.seat(DAISY, hand=["50003"], resources=1)
    daisy.play("50003")
    daisy.test(skill, 1, token=0, pause=True)
    daisy.use("50003")
    assert table.last_test[1] == value


def test_the_upgraded_barricade_turns_lesser_enemies_away(table):
    here, there = rooms(table, 0, 0)
    daisy = table.seat(DAISY, hand=["50004"])
    daisy.play("50004")
    thug, boss = daisy.encounter(THUG), daisy.encounter(BOSS)
    assert (thug.at, thug.engaged, boss.at) == (there, None, here)
    assert not can.move_enemy(thug, here)
    daisy.move(there)
    assert daisy.find("50004").zone is Zone.DISCARD


def test_the_upgraded_barricade_discards_an_enemy_with_nowhere_to_go(table):
    places = rooms(table, 0, 0)
    daisy = table.seat(DAISY)
    for place in places:
        table.attach("50004", place, owner=daisy)
    assert daisy.encounter(THUG).zone is Zone.ENCOUNTER_DISCARD


def test_the_world_needs_eight_cards(table):
    daisy = table.seat(DAISY, in_play=["54003"], hand=[FILLER] * 7)
    assert not daisy.can("use", "54003")
    daisy.give(FILLER)
    daisy.use("54003")
    assert (len(daisy.hand), daisy.can("use", "54003")) == (9, False)
