import pytest

from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Phase, Prompt
from arkham.testing import Table
from tests.rules.props import names, play_on

FIVE = ["Knife", "Guts", "Dodge", "Machete", "Flashlight"]


def deal_hands(table):
    table.game.round, table.game.phase, table.game.active = 0, Phase.SETUP, None
    table.run(lambda: prepare_investigators(table.game))


def test_each_begins_with_five_cards_and_five_resources_and_mulligans_in_player_order(table):
    roland, daisy = table.seat("Roland Banks", resources=0), table.seat("Daisy Walker", resources=0)

    deal_hands(table)
    assert (table.prompt.kind, table.prompt.seat, len(daisy.hand)) == (Prompt.MULLIGAN, 0, 5)
    roland.decline()
    daisy.decline()

    assert [(len(you.hand), len(you.deck), you.resources) for you in (roland, daisy)] == [(5, 15, 5)] * 2


def test_decks_are_shuffled_first():
    hands = set()
    for seed in range(5):
        table = Table(seed)
        roland = table.seat("Roland Banks", deck=FIVE)
        deal_hands(table)
        hands.add(tuple(names(roland.hand)))

    assert len(hands) > 1


@pytest.mark.parametrize("seed", range(4))
def test_replacements_are_drawn_before_the_mulligan_goes_back_and_there_is_no_second(seed):
    table = Table(seed)
    roland = table.seat("Roland Banks", deck=[*FIVE, "Lucky! (2)", "Elusive"], deck_size=7)
    deal_hands(table)
    returned, waiting = roland.hand[:2], list(roland.deck)

    roland.choose(*returned)
    roland.decline()

    assert (set(roland.deck), roland.hand[3:], table.prompt) == (set(returned), waiting, None)


@pytest.mark.parametrize("seed", range(4))
def test_weaknesses_are_replaced_unresolved_in_the_hand_and_in_the_mulligan(seed):
    table = Table(seed)
    weaknesses = ["Paranoia", "Mob Enforcer", "Dark Memory"] * 2
    roland = table.seat("Roland Banks", deck=weaknesses, deck_size=16)
    deal_hands(table)

    roland.choose(*["Filler"] * 5)

    assert names(roland.hand) == ["Filler"] * 5
    assert sorted(names(roland.deck)) == sorted(weaknesses + ["Filler"] * 5)
    assert (roland.resources, table.game.enemies) == (5, [])


def test_a_card_that_begins_in_play_is_not_in_the_deck(table):
    luke = table.seat("Luke Robinson", deck=["Gate Box"])

    deal_hands(table)
    luke.decline()

    assert (names(luke.play_area), len(luke.deck), luke.resources) == (["Gate Box"], 14, 5)


def test_the_first_round_has_no_mythos_phase(table):
    roland = table.seat("Roland Banks")
    game = table.game
    game.round, game.phase, roland.had_turn = 0, Phase.SETUP, False

    play_on(table, "setup", "action")
    roland.decline()

    assert (game.round, game.phase, game.active, roland.actions) == (1, Phase.INVESTIGATION, roland.card, 3)
    assert (game.agenda.doom, game.encounter_discard) == (0, [])


def test_the_starting_location_is_revealed_with_clues_for_each_investigator(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")

    table.set_up("waking-nightmare")
    roland.choose("stays")

    assert [(place.name, place.clues) for place in table.game.locations if place.revealed] == [("Waiting Room", 2)]
    assert (daisy.at, table.game.act.facts.stage, table.game.agenda.facts.stage) == (roland.at, 1, 1)
