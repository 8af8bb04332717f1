import pytest

from arkham.rules import values
from tests.rules.props import names

THING = "The Thing That Follows"


def test_overzealous_draws_an_encounter_card_that_surges(table):
    roland = table.seat("Roland Banks")
    table.stack_encounters("Ancient Evils", "Ghoul Minion", "Swarm of Rats")

    roland.draw_card("Overzealous")

    assert (table.game.agenda.doom, names(table.game.enemies)) == (1, ["Ghoul Minion"])


def test_ruling_03041_drawing_the_sign_lowers_the_hand_size_at_all_times(table):
    roland, daisy = table.seat("Roland Banks", in_play=["Drawing the Sign"]), table.seat("Daisy Walker")

    assert (values.hand_size(roland.card), values.hand_size(daisy.card)) == (3, 8)


def test_the_thing_spawns_farthest_away_and_hunts_only_its_bearer(table):
    roland, daisy = table.seat("Roland Banks", at="Attic"), table.seat("Daisy Walker", at="Hallway")
    cellar = table.location("Cellar")

    thing = roland.draw_card(THING)
    assert thing.at is cellar
    table.phase("enemy")

    assert (thing.at, thing.engaged) == (daisy.at, None)


@pytest.mark.parametrize(("deck_size", "zone"), [(5, "deck"), (0, "discard")])
def test_the_thing_is_shuffled_away_undefeated_unless_there_is_no_deck(table, deck_size, zone):
    skids = table.seat('"Skids" O\'Toole', deck_size=deck_size)
    thing = table.spawn(THING, engaged_with=skids, damage=1)

    skids.fight(thing, token=0)

    assert thing.zone == zone


def test_ruling_03042_a_second_thing_is_discarded(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    first = table.spawn(THING, engaged_with=roland)

    daisy.draw_card(THING)

    assert (table.game.enemies, names(daisy.discard)) == ([first], [THING])
