import pytest


@pytest.mark.parametrize(("choice", "horror", "difficulty"), [("horror", 1, 2), ("shroud", 0, 4)])
def test_the_eclipse_taxes_anyones_investigation(table, choice, horror, difficulty):
    skids = table.seat("Skids O'Toole", at="Study")
    tommy = table.seat("Tommy Muldoon", at="Hallway")
    tommy.encounter("Dreamlands Eclipse")

    skids.investigate(token=+1)
    skids.choose(choice)

    assert (skids.horror, tommy.horror) == (horror, 0)
    assert table.last_test == (True, 4, difficulty)


def test_two_eclipses_each_tax_one_investigation_at_a_time(table):
    skids = table.seat("Skids O'Toole")
    skids.encounter("Dreamlands Eclipse")
    skids.encounter("Dreamlands Eclipse")

    skids.investigate(token=0)
    skids.choose("shroud", "shroud")
    assert table.last_test == (False, 3, 6)
    skids.investigate(token=0)
    skids.choose("horror", "shroud")

    assert table.last_test == (False, 3, 4)


def test_the_eclipse_ignores_other_tests_and_ends_with_the_round(table):
    skids = table.seat("Skids O'Toole")
    eclipse = skids.encounter("Dreamlands Eclipse")

    skids.test("intellect", 2, token=0)
    assert eclipse.in_play
    table.phase("upkeep")

    assert table.game.encounter_discard == [eclipse]


@pytest.mark.parametrize(
    "act",
    [lambda you: you.draw(), lambda you: you.gain_resource(), lambda you: you.play("Knife")],
    ids=["draw", "resource", "play"],
)
def test_prismatic_phenomenon_taxes_only_the_first_draw_resource_or_play(table, act):
    skids = table.seat("Skids O'Toole", hand=["Knife"])
    skids.encounter("Prismatic Phenomenon")

    act(skids)
    assert skids.actions == 1
    skids.gain_resource()

    assert skids.actions == 0


def test_prismatic_phenomenon_does_not_tax_a_fast_card(table):
    skids = table.seat("Skids O'Toole", hand=["Magnifying Glass"], in_play=["Prismatic Phenomenon"])

    skids.play("Magnifying Glass")
    assert skids.actions == 3
    skids.draw()

    assert skids.actions == 1


@pytest.mark.parametrize("clues", [0, 2])
def test_a_successful_investigation_discards_prismatic_phenomenon_instead_of_finding_clues(table, clues):
    skids = table.seat("Skids O'Toole", at=table.location("Study", clues=clues), hand=["Deduction"])
    phenomenon = skids.encounter("Prismatic Phenomenon")

    skids.investigate(token=-2)
    assert phenomenon.in_play
    skids.investigate(token=0, commit=["Deduction"])

    assert (skids.clues, skids.actions) == (0, 1)
    assert table.game.encounter_discard == [phenomenon]


def test_prismatic_phenomenon_leaves_others_alone(table):
    tommy = table.seat("Tommy Muldoon", at=table.location("Study", clues=1))
    phenomenon = table.seat("Skids O'Toole").encounter("Prismatic Phenomenon")

    tommy.investigate(token=0)
    tommy.draw()

    assert (tommy.clues, tommy.actions) == (1, 1)
    assert phenomenon.in_play


def test_one_investigation_discards_one_of_two_phenomena(table):
    skids = table.seat("Skids O'Toole", in_play=["Prismatic Phenomenon"] * 2)

    skids.investigate(token=0)

    assert len(skids.threat_area) == 1
