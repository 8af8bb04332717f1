"""What to attach to a bug report."""

from arkham.errors import ArkhamError
from arkham.game import Game


class FaultError(ArkhamError):
    """arkham itself has gone wrong. The game stands as it did just before."""


def report_fault(game: Game, key: str | None, error: BaseException) -> FaultError:
    """Write a replay of the game, with the choice that broke it if one did."""
    from arkham.game import replays  # Few games need it.

    summary = f"A fault in arkham ({type(error).__name__}: {error}). The game is kept as it stood just before."
    try:
        path = replays.keep(replays.record_game(game._timeline, key, error), "fault")
    except Exception as second:  # noqa: BLE001 - the first fault must still be told, and play must go on
        return FaultError(f"{summary} No replay could be written: {second}")
    return FaultError(f"{summary} Please attach {path} to a bug report.")
