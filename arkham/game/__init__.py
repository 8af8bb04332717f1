"""The public way to drive a game."""

from arkham.game.background import Background, SetupError
from arkham.game.game import Game
from arkham.game.outcome import Outcome
from arkham.game.savefile import SaveError
from arkham.game.view import View

__all__ = ["Background", "Game", "Outcome", "SaveError", "SetupError", "View"]
