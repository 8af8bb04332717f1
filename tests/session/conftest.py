import pytest

from arkham.game import Game
from arkham.session.session import Session
from arkham.session.settings import Settings


class Sitting:
    """A session that is answered by parts of labels."""

    def __init__(self, game, seating=None, **settings):
        self.saves = []
        self.session = Session(game, lambda game, _: self.saves.append(game.choices), Settings(**settings), seating)
        self.session.settle()

    @property
    def menu(self):
        return self.session.menu

    @property
    def kind(self):
        return self.menu.decision.kind

    @property
    def labels(self):
        return [choice.option.label for choice in self.menu.choices]

    @property
    def you(self):
        return self.menu.view.investigators[0]

    def find(self, words):
        return next(choice for choice in self.menu.choices if words in choice.option.label)

    def take(self, *labels):
        for words in labels:
            self.session.choose(self.find(words))
            self.session.settle()


@pytest.fixture
def sit(tmp_path, monkeypatch):
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path))
    return lambda start, *more, **settings: Sitting(
        start if isinstance(start, Game) else start.as_game(), *more, **settings
    )
