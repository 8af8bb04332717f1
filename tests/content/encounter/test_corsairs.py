import pytest

from arkham.rules import do, values


@pytest.mark.parametrize(
    ("skill", "token", "is_discarded"), [("Intellect", +1, True), ("Intellect", 0, False), ("Agility", 0, True)]
)
def test_anyone_may_shake_off_the_corsairs(table, skill, token, is_discarded):
    skids = table.seat("Skids O'Toole", at="Study")
    hunted = table.seat("Tommy Muldoon", at="Hallway").encounter("Hunted by Corsairs")
    assert hunted.host is table.game.act

    skids.use(hunted, token=token)
    skids.choose(skill)

    assert (hunted in table.game.encounter_discard) is is_discarded


def test_the_corsairs_hurt_everyone_when_the_act_advances_but_not_the_agenda(table):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    table.set_up("1b")
    skids.choose("stays")
    hunted = skids.encounter("Hunted by Corsairs")

    table.run(lambda: do.advance_agenda(table.game))
    assert (skids.damage, tommy.damage) == (0, 0)
    table.rig("tablet", "infestation")
    table.run(lambda: do.advance_act(table.game))

    assert (skids.damage, tommy.damage) == (2, 2)
    assert hunted in table.game.encounter_discard


def test_corsair_of_leng_is_discarded_with_nowhere_to_land(table):
    corsair = table.seat("Skids O'Toole").encounter("Corsair of Leng")

    assert table.game.encounter_discard == [corsair]


def test_corsair_of_leng_spawns_at_the_nearest_city(table):
    skids = table.seat("Skids O'Toole", at="Temple of Unattainable Desires")
    table.location("Celephaïs")
    near = table.location("Hazuth-Kleg")

    corsair = skids.encounter("Corsair of Leng")

    assert corsair.at is near


def test_corsair_of_leng_spawns_at_a_surface_that_is_nearer_than_any_city(table):
    skids = table.seat("Skids O'Toole", at="The Dark Crater")
    table.location("City of the Moon-Beasts")

    corsair = skids.encounter("Corsair of Leng")

    assert corsair.engaged is skids.card


def test_corsair_of_leng_is_easier_to_evade_for_the_phase_after_an_alert_attack(table):
    skids = table.seat("Skids O'Toole")
    corsair = table.spawn("Corsair of Leng", engaged_with=skids)

    skids.gain_resource()
    assert (skids.damage, values.evade(corsair)) == (1, 5)
    skids.evade(corsair, token=0)
    assert (skids.damage, values.evade(corsair)) == (2, 2)
    table.end_investigation_phase()

    assert values.evade(corsair) == 5
