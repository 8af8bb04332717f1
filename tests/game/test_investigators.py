"""The earlier cycles' investigators in whole games, from legal decks."""

import pytest

from arkham.catalog import catalog
from arkham.decks import Deck, check_deck
from arkham.game import Game
from arkham.testing import random_deck

JOE, LOLA, SEFINA = "05002", "03006", "03003"
INVESTIGATORS = [
    *[f"{cycle:02}00{number}" for cycle, count in ((2, 5), (3, 6), (4, 5), (5, 6)) for number in range(1, count + 1)],
    *[f"60{number}01" for number in range(1, 6)],
]


def at_first_action(decision):
    return decision.kind == "action"


@pytest.mark.parametrize("investigator", INVESTIGATORS)
def test_each_investigator_plays_a_game_from_a_legal_deck(play, investigator):
    deck = random_deck(investigator, seed=0)
    assert check_deck(deck).valid

    game = Game.start("the-gathering", [deck], seed=0)
    play(game)

    assert game.outcome.investigators[0].code == investigator
    assert {signature.codes[0] for signature in catalog()[investigator].deck_rules.signatures} <= set(
        game.outcome.investigators[0].deck
    )


@pytest.mark.parametrize("investigator", [JOE, LOLA, SEFINA])
def test_hunches_roles_and_cards_beneath_survive_a_save_and_a_resample(play, sight, tmp_path, investigator):
    game = Game.start("the-gathering", [random_deck(investigator, seed=1)], seed=1)
    play(game, until=at_first_action)
    game.save(tmp_path / "game.json")

    assert sight(Game.load(tmp_path / "game.json")) == sight(game)
    assert game.resample(5).view(0) == game.view(0)


def joe_with(hunches):
    cards = {"01022": 2, "01036": 2, "01037": 2, "01038": 2, "02023": 2, "05010": 1, "01086": 20, "02022": 2}
    deck = Deck(name="Joe", investigator=JOE, cards=cards, choices={f"attachments_{JOE}": ",".join(hunches)})
    return Game.start("the-gathering", [deck], seed=0)


def test_a_deck_that_lists_its_hunches_asks_for_none():
    game = joe_with(["01022", "01036", "01037", "01038", "02022"] * 2)

    assert game.decision.kind == "mulligan"
    assert game.view(0).investigators[0].hunch_deck_size == 11


def test_listed_hunches_that_the_deck_lacks_or_that_are_no_insights_are_chosen_again():
    game = joe_with(["01022", "01036", "01037"] * 2 + ["01086", "01043", "nonsense"])

    assert game.decision.prompt == "Put which card into the hunch deck? (1 of 4)"
