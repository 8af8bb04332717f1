import pytest

from arkham.rules import do, piles
from arkham.rules.actions.economy import turn_is_cut_short
from arkham.rules.keywords.veiled import flip_over, was_flipped
from arkham.rules.terms import Zone

TRIBUTE = "the cats collected their tribute from the Zoogs"


def test_friendly_cats_take_up_the_rest_of_your_turn(table, dreamlands, unveil):
    (daisy,) = dreamlands(record=[TRIBUTE], temple=None)

    unveil(daisy, "Ulthar")

    assert (daisy.actions, turn_is_cut_short(table.game), table.find("Cats of Ulthar").in_play) == (0, True, False)


@pytest.mark.parametrize(("temple", "cats"), [("Force", 3), ("Leave", 0)])
def test_the_cats_attack_only_those_who_forced_the_temple(table, dreamlands, unveil, temple, cats):
    _, skids = dreamlands(players=2, temple=temple)

    unveil(skids, "Ulthar")

    assert [enemy.name for enemy in table.game.enemies if enemy.engaged is skids.card] == ["Cats of Ulthar"] * cats
    assert skids.actions == 3


@pytest.fixture
def by_the_river(table, dreamlands):
    """Daisy, with the Vooniths exhausted beside her."""
    (daisy,) = dreamlands()
    table.put(daisy, "Skai River")
    do.exhaust(table.find("Pack of Vooniths"))
    return daisy


def test_passing_the_rivers_test_lets_you_leave_but_does_not_flip_it(by_the_river):
    daisy = by_the_river
    assert not daisy.can("use", "Skai River")

    daisy.move("Ulthar", token=0)
    daisy.choose("Agility")
    daisy.move("Skai River")
    daisy.move("Dylath-Leen", token=-1)
    daisy.choose("Willpower")

    assert daisy.at.name == "Dylath-Leen"


def test_failing_it_cancels_the_move_and_swells_a_creature_once(table, by_the_river):
    daisy = by_the_river

    daisy.move("Dylath-Leen", token=-1)
    daisy.choose("Agility")
    assert (daisy.at.name, daisy.actions, len(table.find("Pack of Vooniths").swarm)) == ("Skai River", 2, 2)
    daisy.move("Dylath-Leen")

    assert daisy.at.name == "Dylath-Leen"


def test_with_no_creature_at_the_river_one_is_dug_out_of_the_deck(table, by_the_river):
    daisy = by_the_river
    table.run(lambda: do.remove_from_game(table.find("Pack of Vooniths")))
    *skipped, zoog = table.stack_encounters("Wondrous Lands", "Corsair of Leng", "Inconspicuous Zoog")

    daisy.move("Ulthar", token=-1)
    daisy.choose("Agility")

    assert (table.game.encounter_discard, zoog.engaged, daisy.at.name) == (skipped, daisy.card, "Skai River")


def test_the_digging_stops_when_the_deck_runs_out(table, by_the_river):
    daisy = by_the_river
    table.run(lambda: do.remove_from_game(table.find("Pack of Vooniths")))
    for card in list(table.game.encounter_deck):
        piles.place(card, Zone.ENCOUNTER_DISCARD)
    table.stack_encounters("Wondrous Lands")

    daisy.move("Ulthar", token=-1)
    daisy.choose("Agility")

    assert (table.game.enemies, daisy.at.name) == ([], "Skai River")


@pytest.mark.parametrize(("depth", "hand"), [(5, ["Flashlight"]), (6, [])])
def test_dylath_leen_sells_an_item_from_the_top_six_cards(table, dreamlands, depth, hand):
    # The Vooniths take the top card.
    (daisy,) = dreamlands(deck=["Filler", "Guard Dog", *["Filler"] * (depth - 1), "Flashlight"])
    table.put(daisy, "Dylath-Leen")

    daisy.use("Dylath-Leen", ability="shop")

    assert ([card.name for card in daisy.hand], daisy.resources, daisy.actions) == (hand, 4, 2)


def test_a_sign_is_free_to_uncover_rewards_one_holder_of_virgil_and_is_found_once(table, signs):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    table.set_up("2a")
    roland.choose("Leave")
    table.put(roland, "Dylath-Leen")
    roland.at.clues = 0

    roland.use("Dylath-Leen", ability="unveil")
    roland.use("Virgil Gray")
    roland.choose("resource")

    assert (table.prompt, roland.actions, roland.resources, signs()) == (None, 3, 6, 1)
    assert table.find("06144").controller is daisy.card
    assert not roland.can("use", "Dylath-Leen", ability="unveil")
    roland.test("combat", 1, token="skull")
    assert table.last_test == (True, 3, 1)


def test_petting_the_cats_outside_your_turn_costs_no_actions(table, dreamlands):
    _, skids = dreamlands(players=2, record=[TRIBUTE], temple=None)

    table.run(lambda: flip_over(skids.at, skids.card))

    assert (was_flipped(skids.at), skids.actions, turn_is_cut_short(table.game)) == (True, 3, False)


def test_nothing_is_left_engaged_with_one_who_falls_in_the_rivers_test(table, dreamlands):
    daisy, _ = dreamlands(players=2)
    table.put(daisy, "Skai River")
    table.run(lambda: do.remove_from_game(table.find("Pack of Vooniths")))
    table.stack_encounters("Nightriders")
    daisy.damage = 4

    daisy.move("Ulthar", token="tablet")
    daisy.choose("Agility")
    daisy.choose("tablet", "Take", daisy, daisy)

    assert daisy.eliminated
    assert [enemy for enemy in table.game.enemies if enemy.engaged is daisy.card] == []
