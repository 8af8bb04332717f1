"""What a game asks, and how its code waits for the answer."""

from collections.abc import Generator
from types import coroutine
from typing import NamedTuple

from arkham.errors import ArkhamError


class IllegalChoiceError(ArkhamError):
    """The answer is not among the options on offer."""


class Option(NamedTuple):
    """One legal answer. `key` is unique within its decision and is what a journal records."""

    key: str
    kind: str
    label: str
    source: int | None = None
    """The handle of the thing being used."""
    target: int | None = None
    """The handle of the thing it is used on, or of the thing being picked."""
    cost: tuple[tuple[str, int], ...] = ()
    """Currencies and amounts, such as `(("actions", 1), ("resources", 3))`."""
    warning: str = ""


class Decision(NamedTuple):
    """Who decides, why, and between which options. There are always at least two."""

    seat: int
    kind: str
    prompt: str
    options: tuple[Option, ...]
    at_rest: bool = False
    """Nothing is half resolved, so the state alone is enough to ask this again."""

    def position(self, key: str) -> int:
        for position, option in enumerate(self.options):
            if option.key == key:
                return position
        keys = ", ".join(option.key for option in self.options)
        raise IllegalChoiceError(f"{key!r} is not an option here; the options are {keys}")


@coroutine
def ask(decision: Decision) -> Generator[Decision, int, int]:
    """Stop until the decision is made, and return the chosen option's position."""
    return (yield decision)
