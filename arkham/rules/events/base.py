"""What every event has. Events are not dataclasses, whose constructors mypyc cannot compile."""

from __future__ import annotations

from typing import ClassVar

from arkham.kernel.native import mypyc_attr
from arkham.rules.cards import Card, Investigator


@mypyc_attr(allow_interpreted_subclasses=True)
class Event:
    """`subject` is the card that it happens to; `you` is the investigator who does it or suffers it."""

    summary: ClassVar[str]
    """How it reads on the stack: {0} is the subject and {1} the investigator."""
    would: ClassVar[str]
    when: ClassVar[str]
    at: ClassVar[str]
    after: ClassVar[str]
    """The index keys of its four timing points."""
    points: ClassVar[tuple[str, ...]]

    parent: Event | None = None
    cancelled = False
    serial = 0
    """The last handle given out by the time it happened. Cards that arrive later do not hear it."""
    audience: Card | None = None
    """If set, only this card and its attachments hear of it."""
    used: tuple[str, ...] = ()
    """Uses counted against limits that last for this one event."""

    def __init__(self, subject: Card, you: Investigator | None) -> None:
        self.subject = subject
        self.you = you

    def __init_subclass__(cls) -> None:
        cls.points = tuple(f"{word} {cls.__name__}" for word in ("would", "when", "at", "after"))
        cls.would, cls.when, cls.at, cls.after = cls.points

    def cancel(self) -> None:
        """Stop it from happening. An "instead" cancels, then does something else."""
        self.cancelled = True

    def is_void(self) -> bool:
        """It is no longer about to happen."""
        return self.cancelled


class Departure(Event):
    """Void if an ability has already sent the card somewhere else."""

    def __init__(self, subject: Card, you: Investigator | None) -> None:
        super().__init__(subject, you)
        self.handle = self.subject.handle

    def is_void(self) -> bool:
        return self.cancelled or self.subject.handle != self.handle
