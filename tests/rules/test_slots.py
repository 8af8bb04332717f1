import pytest

from arkham.rules import do
from tests.rules.props import asset, enemy, names

TOTE = "Daisy's Tote Bag"


@pytest.mark.parametrize(
    ("slot", "room"), [("accessory", 1), ("body", 1), ("ally", 1), ("tarot", 1), ("hand", 2), ("arcane", 2)]
)
def test_how_many_slots_there_are(table, slot, room):
    thing = asset("Thing", slots=(slot,))
    roland = table.seat("Roland Banks", hand=[thing] * (room + 1))
    oldest = roland.hand[0]

    for _ in range(room + 1):
        roland.play(thing)
    if room > 1:
        roland.choose(oldest)

    assert (len(roland.play_area), roland.discard) == (room, [oldest])


def test_a_two_handed_asset_clears_both_hands_and_nothing_else(table):
    roland = table.seat("Roland Banks", in_play=["Knife", "Flashlight", "Holy Rosary"], hand=["Baseball Bat"])

    roland.play("Baseball Bat")
    assert len(table.labels) == 2
    roland.choose("Knife")

    assert names(roland.play_area) == ["Holy Rosary", "Baseball Bat"]


def test_an_asset_that_makes_room_is_not_defeated(table):
    tommy = table.seat("Tommy Muldoon", in_play=["Guard Dog"], hand=["01018"])
    tommy.find("Guard Dog").damage = 2

    tommy.play("01018")

    assert (table.prompt, names(tommy.discard)) == (None, ["Guard Dog"])


def test_a_weakness_in_the_threat_area_fills_a_slot_and_cannot_be_pushed_out(table):
    daisy = table.seat("Daisy Walker", hand=["Baseball Bat", "Knife"])

    daisy.draw_card("01009")

    assert (daisy.can("play", "Knife"), daisy.can("play", "Baseball Bat")) == (True, False)


def test_a_restricted_slot_takes_only_its_trait(table):
    daisy = table.seat("Daisy Walker", in_play=[TOTE, "Baseball Bat"], hand=["Medical Texts", "Knife"])

    daisy.play("Medical Texts")
    assert daisy.discard == []
    daisy.play("Knife")

    # Discarding the Tome would free no slot that the Knife could use, so it is not a choice.
    assert (table.prompt, names(daisy.discard)) == (None, ["Baseball Bat"])


def test_losing_a_slot_forces_a_discard(table):
    daisy = table.seat("Daisy Walker", in_play=[TOTE, "Knife", "Flashlight", "Medical Texts"])

    table.run(lambda: do.discard(daisy.find(TOTE)))
    daisy.choose("Knife")

    assert names(daisy.play_area) == ["Flashlight", "Medical Texts"]


def test_losing_a_slot_counts_assets_in_the_threat_area(table):
    daisy = table.seat("Daisy Walker", in_play=[TOTE, "Baseball Bat"])
    daisy.draw_card("01009")

    table.run(lambda: do.discard(daisy.find(TOTE)))

    assert names(daisy.discard) == [TOTE, "Baseball Bat"]


def test_taking_control_needs_a_slot_and_the_card_still_goes_home_when_discarded(table):
    roland, daisy = table.seat("Roland Banks", in_play=["01018"]), table.seat("Daisy Walker", in_play=["Guard Dog"])
    dog = daisy.find("Guard Dog")

    table.run(lambda: do.take_control(dog, roland.card))
    table.run(lambda: do.discard(dog))

    assert (names(roland.discard), names(daisy.discard)) == (["Beat Cop"], ["Guard Dog"])


def test_a_unique_title_in_play_bars_every_copy_for_everyone(table):
    roland = table.seat("Roland Banks", hand=["01054", "Guard Dog"])
    table.seat("Daisy Walker", in_play=["01048"])

    assert (roland.can("play", "01054"), roland.can("play", "Guard Dog")) == (False, True)


def test_a_unique_encounter_card_displaces_a_players_copy(table):
    roland = table.seat("Roland Banks", in_play=["01048"])

    turncoat = roland.encounter(enemy("Leo De Luca", unique=True))

    assert (turncoat.in_play, names(roland.discard)) == (True, ["Leo De Luca"])


def test_a_unique_weakness_enemy_is_an_encounter_card_and_displaces_one_too(table):
    roland = table.seat("Roland Banks", in_play=["01048"])
    leo = roland.find("01048")

    turncoat = roland.draw_card(enemy("Leo De Luca", unique=True, weakness="other", encounter_set=None))

    assert (turncoat.in_play, roland.discard) == (True, [leo])


def test_a_unique_enemy_displaces_a_story_asset_on_loan(table):
    roland = table.seat("Roland Banks", in_play=["06059"])

    turncoat = roland.encounter(enemy("Randolph Carter", unique=True))

    assert (turncoat.in_play, roland.play_area) == (True, [])


def test_a_second_copy_of_a_unique_enemy_does_not_enter(table):
    roland, rival = table.seat("Roland Banks"), enemy("Rival", unique=True)

    first, second = roland.encounter(rival), roland.encounter(rival)

    assert (table.game.enemies, table.game.encounter_discard) == ([first], [second])
