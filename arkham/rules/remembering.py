"""What a scenario says to remember: facts that last until it ends, and that everyone may see."""

from typing import Final

from arkham.rules.log import note
from arkham.rules.state import State

_MARK: Final = "remember that "


def remember(game: State, fact: str) -> None:
    if not remembers(game, fact):
        game.memory[_MARK + fact] = 1
        note(game, "record", "Remember that {}.", fact)


def remembers(game: State, fact: str) -> bool:
    return _MARK + fact in game.memory


def remembered(game: State) -> tuple[str, ...]:
    return tuple(sorted(key.removeprefix(_MARK) for key in game.memory if key.startswith(_MARK)))
