import pytest

from tests.content.player.openings import begin_the_game
from tests.rules.props import names


@pytest.mark.parametrize(("copies", "resources"), [(1, 3), (2, 1), (3, 0)])
def test_indebted_begins_in_the_threat_area_and_costs_its_bearer_two_resources(table, copies, resources):
    roland, daisy = table.seat("Roland Banks", deck=["Indebted"] * copies), table.seat("Daisy Walker")

    begin_the_game(table)
    roland.decline()
    daisy.decline()

    assert (names(roland.threat_area), roland.resources, daisy.resources) == (["Indebted"] * copies, resources, 5)


@pytest.mark.parametrize(("weakness", "harm"), [("Internal Injury", (1, 0)), ("Chronophobia", (0, 1))])
def test_an_affliction_does_direct_harm_as_its_bearers_turn_ends(table, weakness, harm):
    roland, daisy = table.seat("Roland Banks", in_play=["Guard Dog"]), table.seat("Daisy Walker")
    roland.draw_card(weakness)

    table.end_turn()
    table.begin_turn(daisy)
    table.end_turn()

    assert (roland.damage, roland.horror) == harm


@pytest.mark.parametrize(
    "weakness",
    [
        "Internal Injury",
        "Chronophobia",
        "Drawing the Sign",
        "The 13th Vision",
        "Self-Destructive",
        "Obsessive",
        "Nihilism",
        "Atychiphobia",
    ],
)
def test_ruling_02038_02039_anyone_there_can_spend_two_actions_to_discard_an_affliction(table, weakness):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    daisy.draw_card(weakness)
    assert names(daisy.threat_area) == [weakness]

    roland.use(weakness)

    assert (roland.actions, names(daisy.discard)) == (1, [weakness])


def test_the_log_names_a_permanent_card_as_it_enters_play(table):
    roland = table.seat("Roland Banks", deck=["Indebted", "Charisma"])

    begin_the_game(table)
    roland.decline()

    assert sorted(line.split()[0] for line in table.log if " enters " in line) == ["Charisma", "Indebted"]
