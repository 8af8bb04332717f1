import pytest

from arkham.rules import values
from arkham.rules.terms import COMBAT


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


def test_lita_adds_combat_at_her_location_only(table):
    party = table.seat("Tommy Muldoon", in_play=["Lita Chantler"]), table.seat("Daisy Walker")
    party += (table.seat("Wendy Adams", at="Study"),)

    assert [values.skill(seat.card, COMBAT) for seat in party] == [5, 3, 1]


def test_lita_adds_damage_to_anothers_attack_on_a_monster(table):
    tommy, daisy = table.seat("Tommy Muldoon"), table.seat("Daisy Walker", in_play=["Lita Chantler"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=tommy)

    tommy.fight(ghoul, token=-2)
    daisy.use("Lita Chantler")

    assert ghoul.damage == 2


@pytest.mark.parametrize(("enemy", "token", "damage"), [("Umôrdhoth", 0, 1), ("Icy Ghoul", -3, 0)])
def test_lita_adds_nothing_to_a_miss_or_against_other_enemies(table, enemy, token, damage):
    tommy = table.seat("Tommy Muldoon", in_play=["Lita Chantler"])
    target = table.spawn(enemy, engaged_with=tommy)

    tommy.fight(target, token=token)

    assert target.damage == damage
