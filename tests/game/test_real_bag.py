from fractions import Fraction

import pytest

from arkham import Background, Game
from arkham.game.savefile import read_notes
from arkham.game.view import ONLOOKER


@pytest.fixture
def game():
    """Roland, intellect 3, is about to act in the Study, shroud 2."""
    bag = ["0", "-1", "-1", "-2"]
    game = Game.start("the-gathering", ["roland-banks"], seed=1, weaknesses=["Amnesia"], background=Background(bag=bag))
    while game.decision.kind != "action":
        game.choose(game.decision.options[-1])
    return game


def investigation(game):
    return next(option for option in game.decision.options if option.kind == "investigate")


def reach_the_bag(game):
    game.draw_by_hand()
    game.choose(investigation(game))
    if game.decision.kind == "commit":
        game.choose("pass")


def clues(game):
    return game.view(0).investigators[0].card.tokens.get("clues", 0)


@pytest.mark.parametrize(("token", "found"), [("-1", 1), ("-2", 0)])
def test_a_token_from_a_real_bag_decides_the_test(game, token, found):
    reach_the_bag(game)
    assert [option.label for option in game.decision.options] == ["0", "-1", "-2", "Draw at random"]

    game.choose(f"say:{token}")

    assert (clues(game), len(game.view(0).bags["chaos"])) == (found, 4)


def test_a_game_saved_at_the_bag_reopens_there_with_its_notes(game, tmp_path):
    reach_the_bag(game)
    game.save(tmp_path / "save", notes={"who": "me"})

    assert Game.load(tmp_path / "save").decision == game.decision
    assert read_notes(tmp_path / "save") == {"who": "me"}


def test_a_guess_draws_its_own_tokens(game):
    game.draw_by_hand()
    guess = game.resample(1)
    guess.choose(investigation(guess))
    if guess.decision.kind == "commit":
        guess.choose("pass")

    assert any(line.kind == "verdict" for line in guess.log(0))


def test_a_preview_gives_the_odds_and_changes_nothing(game):
    before = game.decision, game.view(0), game.choices
    test = game.preview(investigation(game))

    assert (test.value, test.difficulty, test.chance) == (3, 2, Fraction(3, 4))
    assert (game.decision, game.view(0), game.choices) == before
    assert game.preview("resource") is None


def test_a_drawn_card_is_a_revelation_and_a_resource_is_not(game):
    earlier = game.fork()
    game.choose("resource")
    assert not game.has_revealed_since(earlier)

    game.choose("draw")
    assert game.has_revealed_since(earlier)


def test_an_onlooker_sees_the_table(game):
    assert game.view(ONLOOKER).locations == game.view(0).locations
