import pytest


@pytest.mark.parametrize(
    ("clues", "answers", "left"), [(1, ["clue"], (0, 0)), (1, ["damage"], (1, 2)), (0, [], (0, 2))]
)
def test_hunting_shadow_takes_a_clue_or_deals_damage(table, clues, answers, left):
    tommy = table.seat("Tommy Muldoon", clues=clues)

    tommy.encounter("Hunting Shadow")
    tommy.choose(*answers)

    assert (tommy.clues, tommy.damage) == left


def test_hunting_shadow_cannot_be_paid_off_under_the_masked_hunters_eye(table):
    tommy = table.seat("Tommy Muldoon", clues=1)
    table.spawn("01121b", engaged_with=tommy)

    tommy.encounter("Hunting Shadow")

    assert (tommy.clues, tommy.damage) == (1, 2)


@pytest.mark.parametrize(("token", "dropped"), [(1, 0), (-1, 2), ("auto-fail", 3)])
def test_false_lead_drops_a_clue_per_point_of_failure(table, token, dropped):
    tommy = table.seat("Tommy Muldoon", clues=3)

    tommy.encounter("False Lead", token=token)

    assert (tommy.clues, tommy.at.clues, len(table.game.encounter_discard)) == (3 - dropped, dropped, 1)


def test_false_lead_surges_past_the_clueless(table):
    tommy = table.seat("Tommy Muldoon")
    [rats] = table.stack_encounters("Swarm of Rats")

    tommy.encounter("False Lead")

    assert rats.engaged is tommy.card
