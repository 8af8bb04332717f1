import pytest

from arkham.rules import values
from tests.rules.props import names


def test_the_byakhee_goes_for_the_least_sanity_left(table):
    table.seat("Tommy Muldoon")
    daisy = table.seat("Daisy Walker", horror=4)
    byakhee = table.spawn("Screeching Byakhee", exhausted=True)

    table.phase("upkeep")

    assert byakhee.engaged is daisy.card


@pytest.mark.parametrize(("horror", "is_engaged", "value"), [(1, True, 3), (2, True, 4), (2, False, 3)])
def test_the_byakhee_is_stronger_against_4_sanity_or_less(table, horror, is_engaged, value):
    tommy = table.seat("Tommy Muldoon", horror=horror)
    byakhee = table.spawn("Screeching Byakhee", engaged_with=tommy if is_engaged else None)

    assert (values.fight(byakhee), values.evade(byakhee)) == (value, value)


@pytest.mark.parametrize(("token", "horror", "resources"), [(1, 0, 5), (0, 2, 0)])
def test_the_yellow_sign_draws_out_a_madness(table, token, horror, resources):
    tommy = table.seat("Tommy Muldoon", deck=["Haunted", "Paranoia"])

    tommy.encounter("The Yellow Sign", token=token)

    assert (tommy.horror, tommy.resources, tommy.threat_area) == (horror, resources, [])


def test_psychosis_drawn_by_the_sign_answers_its_horror(table):
    tommy = table.seat("Tommy Muldoon", deck=["Psychosis"])

    tommy.encounter("The Yellow Sign", token=0)

    assert (names(tommy.threat_area), tommy.damage, tommy.horror) == (["Psychosis"], 1, 2)
