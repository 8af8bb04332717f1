"""The events of moving and exploring."""

from __future__ import annotations

from dataclasses import dataclass

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Event


@dataclass(eq=False)
class Moved(Event):
    """An investigator or enemy moves: "when" is as it leaves, "after" is once it has entered."""

    summary = "{0} moves"
    origin: Card
    destination: Card
    followers: tuple[Investigator, ...] = ()
    """Other investigators who make the same move, and arrive before any enemy engages."""
    carried: tuple[Card, ...] = ()
    """Once an investigator has moved, the engaged enemies that moved with them."""

    def is_void(self) -> bool:
        return self.cancelled or not self.subject.in_play


@dataclass(eq=False)
class Arrived(Event):
    """An investigator has moved to this location. No enemy there engages them until the "at" abilities are done."""

    summary = "{1} arrives at {0}"


@dataclass(eq=False)
class LocationRevealed(Event):
    summary = "{0} is revealed"


@dataclass(eq=False)
class CluesDiscovered(Event):
    summary = "{1} discovers clues at {0}"
    amount: int
    was_last: bool = False
    """Once it has happened, whether it took the last clue there."""
