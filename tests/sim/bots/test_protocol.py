import pytest

from arkham import ArkhamError, Game
from arkham.sim.bots import BOTS, Search, Situation, hint, make_bot


@pytest.fixture
def game():
    game = Game.start("the-gathering", ["roland-banks"], seed=3, weaknesses=["Paranoia"])
    game.choose("done")
    return game


def course(game, bot, decisions):
    keys = []
    while game.decision is not None and len(keys) < decisions:
        keys.append(bot(Situation(game)).key)
        game.choose(keys[-1])
    return keys


def test_a_situation_shows_the_deciding_seat(game):
    situation = Situation(game)

    assert (situation.decision, situation.options) == (game.decision, game.decision.options)
    assert situation.view == game.view(0)


def test_a_resampled_game_looks_the_same_but_draws_other_cards(game):
    def drawn(twin):
        twin.choose("draw")
        return tuple(card.name for card in twin.view(0).investigators[0].hand)

    twins = [Situation(game).resample(seed) for seed in range(8)]

    assert all(twin.view(0) == game.view(0) for twin in twins)
    assert len(set(map(drawn, twins))) > 1


def test_a_resampled_game_does_not_lead_back_to_the_real_one(game):
    twin = Situation(game).resample(1)
    twin.choose("resource")

    assert [twin.undo(), twin.undo(), twin.fork().undo()] == [True, False, False]
    assert twin.log(0) == []


def test_a_finished_game_has_no_situation(game):
    course(game, make_bot("random"), 10_000)

    with pytest.raises(ArkhamError, match="over"):
        Situation(game)


def test_an_unknown_bot_is_refused_by_name():
    with pytest.raises(ArkhamError, match=r"'clever'.*random, greedy, search"):
        make_bot("clever")


def test_a_search_needs_a_budget_that_makes_sense():
    with pytest.raises(ArkhamError, match="-1 play-outs"):
        Search(0, playouts=-1)


@pytest.mark.parametrize("name", BOTS)
def test_a_seed_gives_the_same_choices(game, name):
    decisions = 5 if name == "search" else 25

    assert course(game.fork(), make_bot(name, 7), decisions) == course(game.fork(), make_bot(name, 7), decisions)


def test_a_search_with_no_playouts_is_greedy(game):
    assert course(game.fork(), Search(7, playouts=0), 25) == course(game.fork(), make_bot("greedy", 7), 25)


def test_thinking_leaves_the_game_as_it_was(game):
    untouched = game.fork()

    for key in course(game, make_bot("greedy"), 40):
        untouched.choose(key)

    assert (game.decision, game.view(0), game.log(0)) == (untouched.decision, untouched.view(0), untouched.log(0))


def test_every_decision_of_a_game_has_a_hint_with_a_reason(game):
    for _ in range(40):
        if game.decision is not None:
            option, reason = hint(game)
            assert option in game.decision.options
            assert reason[0].isupper()
            assert reason.endswith(".")
            game.choose(option)
