import pytest

from arkham.sim.bots import random_bot


@pytest.fixture
def play():
    """Play on at random, never resigning, and return the keys chosen."""

    def play(game, decisions=10_000, seed=0, until=lambda decision: False):
        bot, keys = random_bot(seed), []
        while len(keys) < decisions and game.decision is not None and not until(game.decision):
            option = bot(game.decision)
            if "Resign" not in option.label:
                keys.append(option.key)
                game.choose(option)
        return keys

    return play


@pytest.fixture
def sight():
    """All that can be seen of a game through the public API."""

    def sight(game):
        seats = range(len(game.view(0).investigators))
        return game.decision, game.outcome, [(game.view(seat), game.log(seat)) for seat in seats]

    return sight
