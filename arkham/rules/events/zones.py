"""The events of cards changing zone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Departure, Event

if TYPE_CHECKING:
    from arkham.rules.modifiers import Term
    from arkham.rules.terms import Zone


@dataclass(eq=False)
class CardsDrawn(Event):
    summary = "{1} draws"
    cards: list[Card]
    from_deck: bool = True
    count: int = 0
    """How many are due, which is known before the cards are."""


@dataclass(eq=False)
class DeckRunsOut(Event):
    summary = "{1}'s deck runs out"


@dataclass(eq=False)
class EncounterDue(Event):
    """An investigator is about to draw an encounter card, as yet unseen. Only "would" abilities hear of it."""

    summary = "{1} is about to draw an encounter card"


@dataclass(eq=False)
class EncounterDrawn(Event):
    """An encounter card, or a weakness with a revelation, is drawn and resolved."""

    summary = "{1} draws {0}"
    revelation_cancelled: bool = False
    surges: bool = False
    is_replaced: bool = False
    """It has been cancelled, and the investigator draws another encounter card once it is gone."""
    from_encounter_deck: bool = False
    is_revealing: bool = False
    """Its revelation is being resolved."""
    redirected_by: Card | None = None
    """The card that made another investigator count as having drawn it."""


@dataclass(eq=False)
class CardPlayed(Event):
    """Cancelling this cancels the card's effects. It still counts as played."""

    summary = "{1} plays {0}"
    answering: Event | None = None
    """The trigger of a fast event that has one."""
    boosts: tuple[Term, ...] = ()
    """For the player's tests while it resolves."""

    def is_void(self) -> bool:
        return False


@dataclass(eq=False)
class EntersPlay(Event):
    summary = "{0} enters play"
    exhausted: bool = False
    damage: int = 0
    by: Investigator | None = None
    """The investigator whose effect puts it there."""


@dataclass(eq=False)
class LeavesPlay(Departure):
    summary = "{0} leaves play"


@dataclass(eq=False)
class Discarded(Departure):
    summary = "{0} is discarded"
    origin: Zone
    was_played: bool = False
    attachments: tuple[Card, ...] = ()
    """What was attached to it while it was in play."""


@dataclass(eq=False)
class HunchReturned(Event):
    summary = "{0} is shuffled back into the hunch deck"


@dataclass(eq=False)
class Searching(Event):
    """A search is about to be made, and may still be widened."""

    summary = "{1} searches"
    zone: Zone
    depth: int | None
    targets: int
    with_discard: bool = False


@dataclass(eq=False)
class CardsSearched(Event):
    """The searched cards are known. Cancelling this cancels the search and all its effects."""

    summary = "{1} looks through the searched cards"
    cards: list[Card]
    zone: Zone
