import pytest


def test_ghoul_minion_spawns_engaged_and_attacks(table):
    skids = table.seat("Skids O'Toole")

    skids.encounter("Ghoul Minion")
    table.phase("enemy")

    assert (skids.damage, skids.horror) == (1, 1)


@pytest.mark.parametrize(("wounds", "prey"), [(2, "Daisy Walker"), (4, "Tommy Muldoon")])
def test_ravenous_ghoul_engages_the_least_health_left(table, wounds, prey):
    table.seat("Tommy Muldoon", damage=wounds)
    table.seat("Daisy Walker")
    ghoul = table.spawn("Ravenous Ghoul", exhausted=True)

    table.phase("upkeep")

    assert ghoul.engaged.name == prey


@pytest.mark.parametrize(("token", "damage"), [(-1, 0), (-2, 1), (-8, 3)])
def test_grasping_hands_deal_damage_by_the_margin(table, token, damage):
    skids = table.seat("Skids O'Toole")

    skids.encounter("Grasping Hands", token=token)

    assert (skids.damage, skids.horror) == (damage, 0)
