"""Hidden cards that other cards name, locations known by position, and cards that leave a deck for good."""

import pytest

from arkham.rules import declare, do, stats
from arkham.rules.attacks import attack_as_in_the_enemy_phase
from arkham.rules.history import committed_this_round
from arkham.rules.keywords import hidden
from arkham.rules.terms import Zone
from tests.rules import props

LAW = "06087"


def test_a_hidden_card_is_named_with_its_subtitle_and_to_others_only_once_revealed(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    law = roland.encounter(LAW)
    assert table.view(daisy).investigators[0].hand[0].code is None

    table.run(lambda: do.reveal_from_hand(law))

    assert table.view(daisy).investigators[0].hand[0].name == "Law of 'Ygiroth (Chaos)"


def test_a_hidden_card_leaves_a_hand_for_text_that_names_it(table):
    law = table.seat("Roland Banks").encounter(LAW)
    table.run(lambda: do.discard(law))
    assert law.zone is Zone.HAND

    table.run(lambda: hidden.dislodge(law, do.discard))

    assert law.zone is Zone.ENCOUNTER_DISCARD


def test_a_location_is_offered_by_its_other_name(table):
    roland = table.seat("Roland Banks", at="Hallway")
    attic = table.location("Attic", revealed=False)
    sign = declare.constant(stats.ALSO_CALLED, props.TEXT)(lambda _, place: ["Upstairs"] * (place is attic))
    roland.give(props.asset("Signpost", sign), Zone.PLAY_AREA)

    assert [place.name for place in table.view(roland).locations] == ["Hallway", "Upstairs: Attic"]


def test_an_enemy_that_ignores_opportunities_still_attacks_as_in_the_enemy_phase(table):
    roland = table.seat("Roland Banks")
    calm = declare.constant(stats.IGNORES_OPPORTUNITIES, props.TEXT)(lambda this, enemy: enemy is this.card)
    sloth = table.spawn(props.enemy("Sloth", calm, damage=2), engaged_with=roland)
    table.spawn("Swarm of Rats", engaged_with=roland)

    roland.gain_resource()
    assert roland.damage == 1
    for _ in range(2):
        table.run(lambda: attack_as_in_the_enemy_phase(sloth))

    assert (roland.damage, sloth.exhausted) == (3, True)


def test_commits_are_counted_for_each_investigator_and_round(table):
    roland, daisy = table.seat("Roland Banks", hand=["Guts", "Unexpected Courage"]), table.seat("Daisy Walker")

    roland.test("willpower", 9, token=0, commit=["Guts", "Unexpected Courage"])
    assert [committed_this_round(seat.card) for seat in (roland, daisy)] == [2, 0]
    table.phase("upkeep")

    assert committed_this_round(roland.card) == 0


@pytest.mark.parametrize("zone", ["deck", "hand", "discard", "play_area", "swarm"])
def test_a_card_removed_from_the_campaign_is_nobodys(table, zone):
    roland = table.seat("Roland Banks")
    knife = roland.give("Knife", "deck" if zone == "swarm" else zone)
    if zone == "swarm":
        table.spawn("Stealthy Zoog", engaged_with=roland, swarm=1)

    table.run(lambda: do.remove_from_campaign(knife))

    assert (knife.zone, knife.owner) == (Zone.REMOVED, None)


def test_no_more_clues_are_removed_than_there_are(table):
    room = table.seat("Roland Banks").location

    table.run(lambda: do.place_clues(room, 2))
    assert room.clues == 2
    table.run(lambda: do.remove_clues(room, 3))

    assert room.clues == 0
