from arkham.decks import Deck
from arkham.game.starting import make_plan, starting_state
from arkham.rules import do
from tests.rules.props import names


def opening(cards):
    deck = Deck(name="Test", investigator="01005", cards=cards)
    return starting_state(make_plan("waking-nightmare", [deck]), seed=0).lead


def test_the_summoned_cards_start_aside_and_not_in_the_deck():
    wendy = opening({"06030": 1, "01086": 2})

    assert sorted(names(wendy.bonded)) == ["Augur", "Hope", "Zeal"]
    assert sorted(names(wendy.deck)) == ["Knife", "Knife", "Miss Doyle"]


def test_nothing_is_set_aside_without_the_summoner():
    assert opening({"01086": 2}).bonded == []


def test_the_number_set_aside_does_not_depend_on_the_summoners_copies():
    assert names(opening({"06021": 3}).bonded) == ["Pendant of the Queen"]
    assert names(opening({"06018": 1}).bonded) == ["Bloodlust"] * 3


def test_set_aside_cards_cannot_be_played_or_committed(table):
    wendy = table.seat("Wendy Adams", bonded=["Hope"])
    assert not wendy.can("play")

    wendy.test("intellect", 1, token=0, pause=True)

    assert table.prompt is None


def test_a_summoner_cannot_use_another_investigators_bonded_cards(table):
    roland = table.seat("Roland Banks", hand=["The Hungering Blade"])
    table.seat("Daisy Walker", bonded=["Bloodlust"] * 3)

    assert not roland.can("play")


def test_a_bonded_weakness_is_not_kept_though_an_ordinary_one_is(table):
    roland = table.seat("Roland Banks", deck=["Bloodlust", "Paranoia"], deck_size=2)
    table.set_up("waking-nightmare")
    roland.choose("stays")

    table.run(lambda: do.resign(roland.card))

    assert table.outcome.investigators[0].deck == {"01097": 1}
