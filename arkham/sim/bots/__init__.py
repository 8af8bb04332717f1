"""Bots: a bot is any callable that takes a `Situation` and returns one of its options."""

from arkham.sim.bots.hints import hint
from arkham.sim.bots.protocol import Bot, Hint, Situation
from arkham.sim.bots.roster import BOTS, make_bot
from arkham.sim.bots.search import Search
from arkham.sim.bots.uniform import random_bot

__all__ = ["BOTS", "Bot", "Hint", "Search", "Situation", "hint", "make_bot", "random_bot"]
