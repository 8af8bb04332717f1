"""What to attach to a bug report."""

import time
import traceback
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
    """Write down a game, the choice that broke it if one did, and the traceback."""
    path = unused_path(user_folder() / "faults", "fault")
    summary = f"A fault in arkham ({type(error).__name__}: {error}). The game is kept as it stood just before."
    try:
        game.save(path)
        story = f"Choice: {key}\n\n{''.join(traceback.format_exception(error))}"
        path.with_suffix(".txt").write_text(story, encoding="utf-8", errors="backslashreplace")
    except (ArkhamError, OSError) as second:
        return FaultError(f"{summary} No report could be written: {second}")
    return FaultError(f"{summary} Please attach {path} and the .txt file beside it to a bug report.")
