import pytest

from arkham.rules import do, values
from arkham.rules.terms import Skill
from tests.rules.props import names


@pytest.mark.parametrize(
    ("desperate", "skill", "value"),
    [
        ("Say Your Prayers", "willpower", 7),
        ("Desperate Search", "intellect", 7),
        ("Reckless Assault", "combat", 8),
        ("Run For Your Life", "agility", 6),
    ],
)
def test_one_desperate_skill_can_be_committed_at_three_sanity(table, desperate, skill, value):
    roland = table.seat("Roland Banks", hand=[desperate] * 2, horror=2)

    roland.test(skill, 5, token=0, pause=True)
    roland.commit(desperate)

    assert (table.prompt, table.last_test) == (None, (True, value, 5))


def test_a_desperate_skill_is_not_offered_at_four_sanity(table):
    roland = table.seat("Roland Banks", hand=["Say Your Prayers"], horror=1)

    roland.test("willpower", 5, token=0, pause=True)

    assert (table.prompt, table.last_test) == (None, (False, 3, 5))


def test_calling_in_favors_swaps_an_ally_for_one_in_the_top_nine_at_a_discount(table):
    deck = [*["Filler"] * 8, "Beat Cop", "Leo De Luca"]
    roland = table.seat("Roland Banks", hand=["Calling in Favors"], in_play=["Guard Dog"], deck=deck)

    roland.play("Calling in Favors")

    assert (names(roland.hand), names(roland.play_area), roland.resources) == (["Guard Dog"], ["Beat Cop"], 3)


def test_calling_in_favors_leaves_an_ally_that_cannot_be_paid_for(table):
    roland = table.seat(
        "Roland Banks", hand=["Calling in Favors"], in_play=["Guard Dog"], deck=["Beat Cop"], resources=1
    )

    roland.play("Calling in Favors")

    assert (roland.play_area, len(roland.deck)) == ([], 20)
    assert not roland.can("play", "Calling in Favors")


def test_ruling_03158_an_ally_that_the_scenario_owns_does_not_reach_the_hand_but_the_search_goes_on(table):
    roland = table.seat("Roland Banks", hand=["Calling in Favors"], in_play=["Lita Chantler"], deck=["Guard Dog"])

    roland.play("Calling in Favors")

    assert (roland.hand, names(roland.play_area)) == ([], ["Guard Dog"])


def test_emergency_cache_3_splits_four_tokens_between_supplies_and_resources(table):
    roland = table.seat("Roland Banks", hand=["Emergency Cache (3)"], in_play=["Flashlight", ".45 Automatic"])
    daisy = table.seat("Daisy Walker", in_play=["Painkillers"])

    roland.play("Emergency Cache")
    assert table.labels == ["Flashlight", "Painkillers", "Gain 4 resources"]
    roland.choose("Flashlight", "Painkillers", "Flashlight")
    roland.decline()

    assert (roland.find("Flashlight").uses, daisy.find("Painkillers").uses, roland.resources) == (5, 4, 6)


@pytest.mark.parametrize("amount", [1, 3])
def test_key_of_ys_takes_one_of_your_horror_and_raises_every_skill(table, amount):
    roland = table.seat("Roland Banks", in_play=["Key of Ys"])

    roland.undergo(lambda: do.take_horror(roland.card, amount, direct=True))

    assert (roland.horror, roland.find("Key of Ys").horror) == (amount - 1, 1)
    assert [values.skill(roland.card, skill) for skill in Skill] == [4, 4, 5, 3]


def test_horror_that_the_key_absorbs_is_still_taken_and_only_once(table):
    roland = table.seat("Roland Banks", in_play=["Key of Ys", "Psychosis"])

    for amount in (1, 2):
        roland.undergo(lambda amount=amount: do.take_horror(roland.card, amount, direct=True))

    assert roland.damage == 2


def test_ruling_03315_horror_on_an_ally_does_not_go_to_the_key(table):
    roland = table.seat("Roland Banks", in_play=["Key of Ys", "Beat Cop"])

    roland.take(horror=1)
    roland.choose("Beat Cop")

    assert (roland.find("Beat Cop").horror, roland.find("Key of Ys").horror) == (1, 0)


def test_a_fourth_horror_breaks_the_key_and_discards_ten_cards(table):
    roland = table.seat("Roland Banks", in_play=["Key of Ys"])
    roland.find("Key of Ys").horror = 3

    roland.take(horror=1)
    roland.choose(roland)

    assert (roland.horror, len(roland.deck), names(roland.discard)) == (0, 10, [*["Filler"] * 10, "Key of Ys"])


def test_emergency_cache_3_wastes_no_supply_on_a_full_asset(table):
    roland = table.seat("Roland Banks", hand=["Emergency Cache (3)"], in_play=["Investments"])
    roland.assets[0].uses = 9

    roland.play("Emergency Cache")
    roland.choose("Investments")

    assert (roland.assets[0].uses, roland.resources) == (10, 8)
