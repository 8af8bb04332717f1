import pytest

from arkham.catalog import Keyword
from arkham.rules import can, do
from arkham.rules.declare import DISCARD_ITSELF
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Zone
from tests.rules.props import asset, both_ways_to_lose, earn, free, gain, names

HEIRLOOM = asset("Keepsake", free(earn, cost=DISCARD_ITSELF), keywords={Keyword.PERMANENT})


def test_it_begins_in_play_with_its_uses(table):
    tony = table.seat("Tony Morgan", deck=["Bounty Contracts"])

    table.run(lambda: prepare_investigators(table.game))
    tony.decline()

    assert [(card.name, card.uses) for card in tony.play_area] == [("Bounty Contracts", 6)]
    assert (len(tony.hand), len(tony.deck)) == (5, 14)


@pytest.mark.parametrize("remove", [do.discard, do.shuffle_away, do.return_to_hand, do.put_under_deck])
def test_it_stays_in_play(table, remove):
    card = table.seat("Roland Banks", in_play=[HEIRLOOM]).find(HEIRLOOM)

    table.run(lambda: remove(card))

    assert card.zone is Zone.PLAY_AREA


def test_it_cannot_be_discarded_as_a_cost(table):
    assert not table.seat("Roland Banks", in_play=[HEIRLOOM]).can("use")


def test_it_does_not_satisfy_an_order_to_discard_an_asset(table):
    roland = table.seat("Roland Banks", in_play=[HEIRLOOM])

    roland.encounter("Crypt Chill", token=0)

    assert (roland.damage, names(roland.play_area)) == (2, ["Keepsake"])


def test_it_holds_its_slot_against_a_newcomer(table):
    skin = asset("Second Skin", keywords={Keyword.PERMANENT}, slots=("body",))

    assert not table.seat("Roland Banks", in_play=[skin], hand=["Leather Coat"]).can("play")


def test_nobody_else_can_take_control_of_it(table):
    roland, daisy = table.seat("Roland Banks", in_play=[HEIRLOOM]), table.seat("Daisy Walker")

    table.run(lambda: do.take_control(roland.find(HEIRLOOM), daisy.card))

    assert daisy.play_area == []


def test_it_leaves_the_game_with_its_investigator(table):
    roland = table.seat("Roland Banks", in_play=[HEIRLOOM])
    table.seat("Daisy Walker")

    roland.take(damage=9)

    assert roland.find(HEIRLOOM).zone is Zone.REMOVED


def test_gained(table):
    roland, daisy = table.seat("Roland Banks", in_play=["Knife"]), table.seat("Daisy Walker")
    knife = roland.find("Knife")
    gain(table, "Knife", Keyword.PERMANENT)

    table.run(lambda: do.discard(knife))

    assert knife.in_play
    assert not can.take_control(knife, daisy.card)


@both_ways_to_lose
def test_lost(table, strip):
    roland = table.seat("Roland Banks", in_play=[HEIRLOOM])
    strip(table, "Keepsake", Keyword.PERMANENT)

    table.run(lambda: do.discard(roland.find(HEIRLOOM)))

    assert names(roland.discard) == ["Keepsake"]
