"""What to attach to a bug report."""

import time
from pathlib import Path

from arkham.catalog import user_folder
from arkham.errors import ArkhamError
from arkham.game import Game


class FaultError(ArkhamError):
    """arkham itself has gone wrong. The game stands as it did just before."""


def unused_path(folder: Path, stem: str) -> Path:
    stem = f"{stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    path, copy = folder / f"{stem}.json", 1
    while path.exists():
        copy += 1
        path = path.with_stem(f"{stem}-{copy}")
    return path


def report_fault(game: Game, key: str | None, error: BaseException) -> FaultError:
    """Write a replay of the game, with the choice that broke it if one did."""
    from arkham.game import replays  # Few games need it.

    path = unused_path(user_folder() / "faults", "replay")
    summary = f"A fault in arkham ({type(error).__name__}: {error}). The game is kept as it stood just before."
    try:
        replays.write(replays.record_game(game._timeline, key, error), path)
    except Exception as second:  # noqa: BLE001 - the first fault must still be told, and play must go on
        return FaultError(f"{summary} No replay could be written: {second}")
    return FaultError(f"{summary} Please attach {path} to a bug report.")
