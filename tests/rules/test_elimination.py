import pytest

from arkham.rules import do
from arkham.rules.terms import Fate, Zone
from tests.rules.props import names, play_on


@pytest.fixture
def pair(table):
    return table.seat("Roland Banks"), table.seat("Daisy Walker")


def resign(table, seat):
    table.run(lambda: do.resign(seat.card))


def test_resigning_is_no_defeat(table, pair):
    roland, _ = pair

    resign(table, roland)

    assert (roland.fate, roland.physical_trauma, roland.mental_trauma) == (Fate.RESIGNED, 0, 0)
    assert table.game.resolution is None


def test_all_their_cards_leave_the_game_and_their_clues_stay(table, pair):
    roland, _ = pair
    cards = [roland.give("Knife", zone) for zone in ("hand", "deck", "discard", "play_area")]
    cards.append(table.attach("Barricade", roland.at, owner=roland))
    roland.clues = 2

    resign(table, roland)

    assert {card.zone for card in cards} == {Zone.REMOVED}
    assert (roland.at.clues, roland.clues, roland.resources) == (2, 0, 0)


def test_their_weaknesses_see_the_game_end_and_are_removed_wherever_they_are(table, pair):
    roland, daisy = pair
    cover_up = roland.draw_card("Cover Up")
    thug = table.spawn("Mob Enforcer", engaged_with=daisy, bearer=roland)

    resign(table, roland)

    assert (roland.mental_trauma, cover_up.zone, thug.zone) == (1, Zone.REMOVED, Zone.REMOVED)


def test_the_others_weaknesses_do_not_see_the_game_end(table, pair):
    roland, daisy = pair
    roland.draw_card("Cover Up")

    resign(table, daisy)

    assert (roland.mental_trauma, names(roland.threat_area)) == (0, ["Cover Up"])


def test_their_threat_area_goes_to_the_proper_discard_piles(table, pair):
    roland, daisy = pair
    fear, haunted = roland.give("Frozen in Fear", "play_area"), daisy.give("Haunted", "discard")
    table.run(lambda: do.put_into_threat_area(haunted, roland.card))

    resign(table, roland)

    assert (table.game.encounter_discard, daisy.discard) == ([fear], [haunted])


def test_their_enemies_keep_their_state_and_the_ready_ones_engage_someone_else(table, pair):
    roland, daisy = pair
    ready = table.spawn("Ghoul Minion", engaged_with=roland, damage=1)
    spent = table.spawn("Swarm of Rats", engaged_with=roland, exhausted=True)

    resign(table, roland)

    assert (ready.engaged, ready.damage, spent.engaged, spent.exhausted) == (daisy.card, 1, None, True)


def test_an_enemy_that_fells_one_investigator_does_not_attack_again_that_phase(table, pair):
    roland, daisy = pair
    roland.damage = 8
    rats = table.spawn("Swarm of Rats", engaged_with=roland)

    table.phase("enemy")

    assert (roland.fate, rats.exhausted, daisy.damage) == (Fate.DEFEATED, True, 0)


def test_a_card_that_they_lent_stays_until_it_leaves_play(table, pair):
    roland, daisy = pair
    knife = roland.give("Knife", "play_area")
    table.run(lambda: do.take_control(knife, daisy.card))

    resign(table, roland)
    assert daisy.play_area == [knife]

    table.run(lambda: do.discard(knife))
    assert knife.zone is Zone.REMOVED


def test_the_rest_choose_a_new_lead_and_player_order_starts_there(table, pair):
    roland, daisy = pair
    agnes = table.seat("Agnes Baker")
    first, second = table.stack_encounters("Ghoul Minion", "Swarm of Rats")

    resign(table, roland)
    daisy.choose(agnes)
    table.phase("mythos")

    assert (table.game.lead, first.engaged, second.engaged) == (agnes.card, agnes.card, daisy.card)


def test_they_take_no_further_part_in_the_round(table, pair):
    roland, daisy = pair
    resign(table, daisy)

    table.phase("upkeep")
    play_on(table, "mythos", "action")

    assert (daisy.hand, daisy.resources, len(table.game.encounter_discard)) == ([], 0, 1)
    assert table.game.active is roland.card


def test_the_scenario_ends_with_the_last_of_them(table, pair):
    for seat in pair:
        resign(table, seat)

    assert table.game.resolution == "no resolution"


def test_what_is_attached_to_the_last_investigator_leaves_with_them(table):
    roland = table.seat("Roland Banks", hand=["Delay the Inevitable"])
    delay = roland.find("Delay the Inevitable")
    roland.play(delay)

    roland.undergo(lambda: do.resign(roland.card))

    assert not delay.in_play
