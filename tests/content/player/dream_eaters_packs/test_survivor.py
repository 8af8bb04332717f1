import pytest

from arkham.rules import do, stats, values
from arkham.rules.terms import AGILITY, COMBAT, WILLPOWER, Zone
from tests.rules import props
from tests.rules.props import names

JESSICA = "Jessica Hyde"
SCROUNGE = "Scrounge for Supplies"
GLIMMER = "A Glimmer of Hope"
NOTHING_LEFT = "Nothing Left to Lose"
BAUBLE, PARASITE = "Nightmare Bauble", "Dream Parasite"


def test_jessica_arrives_wounded_and_mends_after_each_turn(table):
    roland = table.seat("Roland Banks", hand=[JESSICA])

    roland.play(JESSICA)
    assert (roland.find(JESSICA).damage, values.skill(roland.card, COMBAT)) == (2, 5)

    table.end_turn()
    roland.use(JESSICA)
    assert roland.find(JESSICA).damage == 1


def test_scrounging_finds_only_level_zero_cards(table):
    roland = table.seat("Roland Banks", hand=[SCROUNGE], discard=["Shotgun", "Paranoia", "Roland's .38 Special"])
    assert not roland.can("play", SCROUNGE)
    roland.give("Guts", Zone.DISCARD)

    roland.play(SCROUNGE)

    assert names(roland.hand) == ["Guts"]


def test_moonstone_is_neither_played_nor_committed_from_hand(table):
    roland = table.seat("Roland Banks", hand=["Moonstone"])
    props.rule(table, props.constant(stats.ICONS, lambda _, card, icon: int(icon is None)))

    roland.test(WILLPOWER, 3, token=0, pause=True)

    assert (table.prompt, roland.can("play", "Moonstone")) == (None, False)


def test_moonstone_is_played_when_discarded_from_hand(table):
    roland = table.seat("Roland Banks", hand=["Moonstone"])

    table.run(lambda: do.choose_and_discard(roland.card))
    roland.use("Moonstone")

    assert (roland.resources, values.skill(roland.card, WILLPOWER), values.skill(roland.card, AGILITY)) == (2, 4, 3)


@pytest.mark.parametrize(("zone", "resources"), [(Zone.DECK, 5), (Zone.PLAY_AREA, 5), (Zone.HAND, 2)])
def test_moonstone_stays_discarded_from_elsewhere_or_if_too_dear(table, zone, resources):
    roland = table.seat("Roland Banks", resources=resources)
    stone = roland.give("Moonstone", zone)

    table.run(lambda: do.discard(stone))

    assert (table.prompt, stone.zone) == (None, Zone.DISCARD)


def test_a_glimmer_returns_every_copy_without_drawing(table):
    daisy = table.seat("Daisy Walker", in_play=["Dream-Enhancing Serum"], hand=[GLIMMER], discard=[GLIMMER] * 2)

    daisy.play(GLIMMER)

    assert (names(daisy.hand), daisy.resources, daisy.actions, table.prompt) == ([GLIMMER] * 3, 4, 2, None)
    assert not daisy.can("play", GLIMMER)


@pytest.mark.parametrize(("before", "after"), [((1, 2), (5, 5)), ((7, 4), (7, 5)), ((0, 6), (5, 6))])
def test_nothing_left_to_lose_tops_up_to_five(table, before, after):
    roland = table.seat("Roland Banks", hand=[NOTHING_LEFT, *["Filler"] * before[1]], resources=before[0])

    roland.play(NOTHING_LEFT)

    assert ((roland.resources, len(roland.hand)), roland.find(NOTHING_LEFT).zone) == (after, Zone.REMOVED)


def test_nothing_left_to_lose_needs_something_lacking(table):
    roland = table.seat("Roland Banks", hand=[NOTHING_LEFT, *["Filler"] * 5])

    assert not roland.can("play", NOTHING_LEFT)


@pytest.fixture
def cursed(table):
    roland = table.seat("Roland Banks", hand=[BAUBLE], bonded=[PARASITE] * 3)
    roland.play(BAUBLE)
    return roland


def test_the_bauble_cancels_three_auto_fails_for_a_parasite_each(table, cursed):
    for shuffled_in in (1, 2, 3):
        cursed.test(WILLPOWER, 3, token="auto-fail")
        cursed.use(BAUBLE)
        assert (table.last_test, names(cursed.deck).count(PARASITE)) == ((True, 3, 3), shuffled_in)

    cursed.test(WILLPOWER, 3, token="auto-fail")
    assert table.last_test == (False, 0, 3)


def test_the_bauble_sets_aside_only_the_parasites_that_it_still_holds(table, cursed):
    cursed.test(WILLPOWER, 3, token="skull")
    cursed.test(WILLPOWER, 3, token="auto-fail")
    cursed.use(BAUBLE)

    table.run(lambda: do.discard(cursed.find(BAUBLE)))

    assert (names(cursed.bonded), names(cursed.discard)) == ([PARASITE] * 2, [BAUBLE])


@pytest.mark.parametrize(("answer", "zone", "resources"), [("Take", Zone.HAND, 5), ("Play", Zone.PLAY_AREA, 2)])
def test_scavenging_takes_or_plays_an_item(table, answer, zone, resources):
    roland = table.seat("Roland Banks", in_play=["Scavenging (2)"], discard=["Machete", "Guard Dog"])
    roland.investigate(token=0)

    roland.investigate(token=1)
    roland.use("Scavenging")
    roland.choose(answer)

    assert (roland.find("Machete").zone, roland.resources, roland.actions) == (zone, resources, 1)
    assert roland.find("Scavenging (2)").exhausted
