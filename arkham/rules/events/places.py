"""The events of moving and exploring."""

from __future__ import annotations

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Event


class Moved(Event):
    """An investigator or enemy moves: "when" is as it leaves, "after" is once it has entered."""

    summary = "{0} moves"

    followers: tuple[Investigator, ...] = ()
    """Other investigators who make the same move, and arrive before any enemy engages."""
    carried: tuple[Card, ...] = ()
    """Once an investigator has moved, the engaged enemies that moved with them."""

    def __init__(self, subject: Card, you: Investigator | None, origin: Card, destination: Card) -> None:
        super().__init__(subject, you)
        self.origin = origin
        self.destination = destination

    def is_void(self) -> bool:
        return self.cancelled or not self.subject.in_play


class Arrived(Event):
    """An investigator has moved to this location. No enemy there engages them until the "at" abilities are done."""

    summary = "{1} arrives at {0}"


class LocationRevealed(Event):
    summary = "{0} is revealed"


class CluesDiscovered(Event):
    summary = "{1} discovers clues at {0}"

    was_last = False
    """Once it has happened, whether it took the last clue there."""

    def __init__(self, subject: Card, you: Investigator | None, amount: int) -> None:
        super().__init__(subject, you)
        self.amount = amount
