import pytest

from arkham.rules import do
from arkham.rules.actions.economy import turn_is_cut_short
from arkham.rules.terms import Zone


@pytest.fixture
def daisy(table, dreamlands):
    """On Oriab, with no enemy in the way."""
    (seat,) = dreamlands("Oriab", discard=["Knife", "Emergency Cache", "Guard Dog"])
    table.run(lambda: do.discard(table.find("Nightriders")))
    return seat


def test_baharna_returns_an_item_or_supply_and_makes_the_mountain_safe(table, daisy, unveil):
    unveil(daisy, "Baharna")
    assert table.labels == ["Knife", "Emergency Cache", "Done"]
    daisy.choose("Emergency Cache")

    daisy.move("Mt. Ngranek")
    daisy.investigate(token=0)

    assert ([card.name for card in daisy.hand], daisy.clues, daisy.actions) == (["Emergency Cache"], 1, 1)


@pytest.mark.parametrize(("skill", "token", "actions"), [("Combat", +1, 2), ("Agility", 0, 0)])
def test_entering_the_mountain_without_supplies_may_end_your_turn(table, daisy, skill, token, actions):
    daisy.move("Mt. Ngranek", token=token)
    daisy.choose(skill)

    assert (daisy.at.name, daisy.actions, turn_is_cut_short(table.game)) == ("Mt. Ngranek", actions, not actions)


def test_so_may_finding_a_clue_there(table, daisy):
    table.put(daisy, "Mt. Ngranek")

    daisy.investigate(token=[0, 0])
    daisy.choose("Combat")

    assert (daisy.clues, daisy.actions) == (1, 0)


@pytest.mark.parametrize(("place", "nightgaunts"), [("Mt. Ngranek", 1), ("Nameless Ruins", 0)])
def test_the_islands_signs(daisy, unveil, signs, in_deck, place, nightgaunts):
    unveil(daisy, place)

    assert (signs(), in_deck("Tenebrous Nightgaunt")) == (1, nightgaunts)


@pytest.mark.parametrize(("place", "zone"), [("Nameless Ruins", Zone.REMOVED), ("Baharna", Zone.PLAY_AREA)])
def test_ending_your_turn_in_the_ruins_wounds_an_ally(table, daisy, place, zone):
    table.put(daisy, place)

    table.end_turn()

    assert (table.find("06144").zone, daisy.damage) == (zone, 0)


def test_the_board_shows_that_you_have_supplies(table, dreamlands, unveil):
    (daisy,) = dreamlands("Oriab")

    unveil(daisy, "Baharna")

    assert table.view(daisy).remembered == ("the investigators have obtained supplies from Baharna",)
