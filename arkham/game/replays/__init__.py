"""Replays: a position, the steps taken from it, and what each step did. See docs/replays.md."""

from arkham.game.replays.files import Replay, ReplayError, dumps, keep, read, write
from arkham.game.replays.recording import record, record_game
from arkham.game.replays.rerunning import Rerun, rerun

__all__ = ["Replay", "ReplayError", "Rerun", "dumps", "keep", "read", "record", "record_game", "rerun", "write"]
