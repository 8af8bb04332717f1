"""What every event has."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import ClassVar

from arkham.rules.cards import Card, Investigator


@dataclass(eq=False)
class Event:
    """`subject` is the card that it happens to; `you` is the investigator who does it or suffers it."""

    subject: Card
    you: Investigator | None

    summary: ClassVar[str]
    """How it reads on the stack: {0} is the subject and {1} the investigator."""
    would: ClassVar[str]
    when: ClassVar[str]
    at: ClassVar[str]
    after: ClassVar[str]
    """The index keys of its four timing points."""
    points: ClassVar[tuple[str, ...]]

    parent: Event | None = field(default=None, init=False, repr=False)
    cancelled: bool = field(default=False, init=False)
    serial: int = field(default=0, init=False)
    """The last handle given out by the time it happened. Cards that arrive later do not hear it."""
    audience: Card | None = field(default=None, init=False)
    """If set, only this card and its attachments hear of it."""
    used: tuple[str, ...] = field(default=(), init=False)
    """Uses counted against limits that last for this one event."""

    def __init_subclass__(cls) -> None:
        cls.points = tuple(f"{word} {cls.__name__}" for word in ("would", "when", "at", "after"))
        cls.would, cls.when, cls.at, cls.after = cls.points

    def cancel(self) -> None:
        """Stop it from happening. An "instead" cancels, then does something else."""
        self.cancelled = True

    def is_void(self) -> bool:
        """It is no longer about to happen."""
        return self.cancelled


@dataclass(eq=False)
class Departure(Event):
    """Void if an ability has already sent the card somewhere else."""

    def __post_init__(self) -> None:
        self.handle = self.subject.handle

    def is_void(self) -> bool:
        return self.cancelled or self.subject.handle != self.handle
