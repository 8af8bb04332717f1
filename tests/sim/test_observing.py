import pytest

from arkham.rules import do
from arkham.sim import simulate
from arkham.sim.observing import Observer
from tests.sim.sample_bots import idler


@pytest.fixture
def observer(table):
    table.game.witness = Observer()
    return table.game.witness


def test_cards_are_counted_as_they_are_drawn_played_committed_and_used(table, observer):
    roland = table.seat("Roland Banks", hand=["Machete", "Vicious Blow"])
    ghoul = table.spawn("Flesh-Eater", engaged_with=roland)
    observer.usage.clear()

    roland.draw_card("Flashlight")
    roland.play("Machete")
    roland.use("Machete", target=ghoul, commit=["Vicious Blow"], token=0)
    roland.gain_resource()

    assert {key[1:]: times for key, times in observer.usage.items()} == {
        ("01087", "drawn"): 1,
        ("01020", "played"): 1,
        ("01020", "used"): 1,
        ("01025", "committed"): 1,
    }


def test_a_card_that_comes_back_to_hand_is_drawn_only_once(table, observer):
    roland = table.seat("Roland Banks")
    light = roland.draw_card("Flashlight")
    roland.play(light)
    roland.undergo(lambda: do.return_to_hand(light))

    assert light in roland.hand
    assert observer.usage["Roland Banks", "01087", "drawn"] == 1


@pytest.mark.parametrize(("harm", "borne"), [("damage", 8), ("horror", 4)])
def test_a_defeat_names_the_harm_and_the_enemy(table, observer, harm, borne):
    roland = table.seat("Roland Banks")
    setattr(roland, harm, borne)
    table.spawn("Ghoul Minion", engaged_with=roland)
    roland.gain_resource()

    assert observer.ending == (harm, "Ghoul Minion")


def test_only_the_last_investigator_to_leave_ends_the_game(table, observer):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    daisy.take(damage=5)
    assert observer.ending is None

    roland.undergo(lambda: do.resign(roland.card))
    assert observer.ending == ("resigning", "")


def test_a_bot_that_does_nothing_runs_out_of_time_and_has_its_cards_flagged():
    """Beyond the Gates of Sleep has no encounter deck, and Amnesia does no harm."""
    found = simulate("1a", ["daisy-walker"], bot=idler, games=10, seed=1, weaknesses=["Amnesia"]).as_dict()
    cards = {card["name"]: card for card in found["cards"]}

    assert found["losses"] == [{"cause": "doom", "source": "Journey through the Gates", "games": 10}]
    # A dream may put an asset into play for it.
    often_drawn = [card for card in found["cards"] if card["copies"] == 2 and card["drawn"] >= 5 and not card["played"]]
    assert {card["flag"] for card in often_drawn} == {"never used"}
    assert all(card["drawn"] <= 20 for card in often_drawn)
    assert (cards["Random Basic Weakness"]["flag"], "Amnesia" in cards) == (None, False)
