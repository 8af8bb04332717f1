import pytest

from arkham.rules import do
from arkham.rules.terms import COMBAT, Zone
from tests.rules.props import names

LUCID = "Lucid Dreaming"
CAT = "06285"


def test_versatile_is_a_permanent_that_does_nothing_in_a_game(table):
    roland = table.seat("Roland Banks", in_play=["Versatile"])

    roland.encounter("Crypt Chill", token=0)

    assert (names(roland.assets), roland.damage) == (["Versatile"], 2)


@pytest.mark.parametrize("model", ["Knife", "Guts"])
def test_lucid_dreaming_draws_a_copy_of_a_card_in_play_or_in_hand(table, model):
    deck = [*["Filler"] * 16, "Knife", "Guts", "Guts", LUCID]
    roland = table.seat("Roland Banks", in_play=["Knife"], hand=[LUCID, "Guts"], deck=deck)

    roland.play(LUCID)
    assert table.labels == ["Knife", "Guts"]
    roland.choose(model)

    assert (names(roland.hand), len(roland.deck)) == (["Guts", model], 19)


def test_lucid_dreaming_cannot_pick_itself(table):
    roland = table.seat("Roland Banks", hand=[LUCID], deck=[LUCID])

    assert not roland.can("play", LUCID)


@pytest.mark.parametrize(
    ("token", "value", "harm"), [("tablet", 3, (2, 1)), ("elder thing", 3, (1, 2)), ("elder sign", 9, (0, 0))]
)
def test_the_cat_replaces_three_symbols(table, token, value, harm):
    table.location("Study", clues=2)
    roland = table.seat("Roland Banks", in_play=[CAT])
    cat = roland.find(CAT)
    cat.damage = cat.horror = 1

    roland.test(COMBAT, 3, token=token)
    roland.choose(cat)

    assert (table.last_test[1], (cat.damage, cat.horror)) == (value, harm)


def test_the_normal_effect_can_be_kept(table):
    table.location("Study", clues=2)
    roland = table.seat("Roland Banks", in_play=[CAT])

    roland.test(COMBAT, 3, token="elder sign")
    roland.decline()

    assert table.last_test[1] == 6


def test_the_cats_modifier_holds_although_the_token_defeats_it(table):
    roland = table.seat("Roland Banks", in_play=[CAT])
    cat = roland.find(CAT)
    cat.damage = 2

    roland.test(COMBAT, 3, token="tablet")
    roland.choose(cat)

    assert (table.last_test[1], cat.zone) == (3, Zone.DISCARD)


def test_the_cat_ignores_other_symbols_others_tests_and_tokens_outside_tests(table):
    roland, daisy = table.seat("Roland Banks", in_play=[CAT]), table.seat("Daisy Walker")

    roland.test(COMBAT, 3, token="skull")
    daisy.test(COMBAT, 3, token="tablet")
    roland.undergo(lambda: do.reveal_outside_test(roland.card), token="tablet")

    assert (table.prompt, roland.find(CAT).damage) == (None, 0)


def test_lucid_dreaming_cannot_pick_an_asset_in_your_threat_area(table):
    daisy = table.seat("Daisy Walker", hand=[LUCID])
    daisy.give("01009", Zone.THREAT_AREA)

    assert not daisy.can("play", LUCID)
