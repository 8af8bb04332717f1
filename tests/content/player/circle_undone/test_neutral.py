import pytest

from arkham.rules import values
from arkham.rules.keywords.exile import exiled_cards
from arkham.rules.terms import COMBAT
from tests.content.player.openings import begin_the_game
from tests.rules.props import names

COFFER = "The Council's Coffer"


@pytest.mark.parametrize("tarot", ["Ace of Rods", "Moon Pendant", "The Fool • 0", "Anna Kaslow"])
def test_it_enters_play_for_free_from_the_opening_hand(table, tarot):
    roland = table.seat("Roland Banks", deck=[tarot], deck_size=5)

    begin_the_game(table)
    roland.decline()
    roland.use(tarot)

    assert (names(roland.play_area), roland.resources, len(roland.hand)) == ([tarot], 5, 4)


def test_there_is_one_tarot_slot(table):
    roland = table.seat("Roland Banks", in_play=["The Tower • XVI"], hand=["Ace of Rods"])

    roland.play("Ace of Rods")

    assert names(roland.play_area) == ["Ace of Rods"]


def test_ace_of_rods_gives_one_more_action_with_a_bonus_during_it_alone(table):
    roland = table.seat("Roland Banks", in_play=["Ace of Rods", "Leo De Luca"])

    roland.use("Ace of Rods")
    assert (roland.find("Ace of Rods").zone, values.skill(roland.card, COMBAT)) == ("removed", 4)
    roland.investigate(token=0)
    roland.choose("Ace of Rods")
    assert table.last_test == (True, 5, 2)
    roland.investigate(token=0)

    assert (table.last_test, roland.actions) == ((True, 3, 2), 3)


def test_ace_of_rods_needs_your_turn(table):
    table.seat("Roland Banks")

    assert not table.seat("Daisy Walker", in_play=["Ace of Rods"]).can("use", "Ace of Rods")


def test_anna_kaslow_fetches_a_tarot_and_makes_room_for_three(table):
    tower = "The Tower • XVI"
    roland = table.seat("Roland Banks", hand=["Anna Kaslow", tower], in_play=[tower], deck=["Ace of Rods"], resources=7)

    roland.play("Anna Kaslow")
    roland.use("Anna Kaslow")
    roland.play(tower)

    assert (names(roland.play_area), roland.resources) == ([tower, "Anna Kaslow", "Ace of Rods", tower], 0)


def test_anyone_there_can_pick_the_coffers_locks(table):
    roland, daisy = table.seat("Roland Banks", at="Attic"), table.seat("Daisy Walker", at="Cellar", in_play=[COFFER])
    assert not roland.can("use", COFFER)
    table.put(roland, "Cellar")

    roland.use(COFFER, token=1)
    roland.choose("Combat")

    assert (table.last_test, daisy.find(COFFER).uses, roland.actions) == ((True, 5, 5), 1, 1)


def test_the_open_coffer_lets_everyone_play_a_card_for_free_and_is_exiled(table):
    roland = table.seat("Roland Banks", deck=["Machete"], discard=["Knife"], resources=0)
    daisy = table.seat("Daisy Walker", discard=["Leo De Luca"], resources=0)
    coffer = roland.give(COFFER, "play_area")
    coffer.uses = 1

    roland.use(COFFER, token=1)
    roland.choose("Combat", "Search your deck")
    daisy.choose("Leo De Luca")

    assert (names(roland.play_area), names(daisy.play_area)) == (["Machete"], ["Leo De Luca"])
    assert (exiled_cards(roland.card), table.game.record) == ([coffer], ("the Council's Coffer was opened",))


def test_the_coffer_opens_once_in_a_campaign(table):
    roland = table.seat("Roland Banks", in_play=[COFFER], deck=["Machete"])
    table.game.record = ("the Council's Coffer was opened",)

    roland.use(COFFER, token=1)
    roland.choose("Combat")

    assert (names(roland.play_area), roland.find(COFFER).uses) == ([COFFER], 0)
