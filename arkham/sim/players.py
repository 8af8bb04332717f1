"""Who plays a run: one of the engine's bots, or a user's own."""

from collections.abc import Callable
from typing import TypeAlias

from arkham.errors import ArkhamError
from arkham.sim.bots import Bot, make_bot

BotMaker: TypeAlias = Callable[[int], Bot]
"""Given a game's seed, it returns the bot for that game."""

DEFAULT_BOT = "greedy"


def bot_for(player: str | BotMaker, seed: int) -> Bot:
    return make_bot(player, seed) if isinstance(player, str) else player(seed)


def name_of(player: str | BotMaker) -> str:
    """It also tries the player out, so that a wrong one is refused before any game."""
    if isinstance(player, str):
        make_bot(player)
        return player
    if not callable(player) or not callable(player(0)):
        raise ArkhamError("A bot is given by its name, or by a function that takes a seed and returns the bot.")
    named = getattr(player, "func", player)
    return getattr(named, "__name__", type(named).__name__)
