"""The events of cards changing zone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Departure, Event

if TYPE_CHECKING:
    from arkham.rules.modifiers import Term
    from arkham.rules.terms import Zone


class CardsDrawn(Event):
    summary = "{1} draws"

    def __init__(
        self, subject: Card, you: Investigator | None, cards: list[Card], from_deck: bool = True, count: int = 0
    ) -> None:
        super().__init__(subject, you)
        self.cards = cards
        self.from_deck = from_deck
        self.count = count
        """How many are due, which is known before the cards are."""


class DeckRunsOut(Event):
    summary = "{1}'s deck runs out"


class EncounterDue(Event):
    """An investigator is about to draw an encounter card, as yet unseen. Only "would" abilities hear of it."""

    summary = "{1} is about to draw an encounter card"


class EncounterDrawn(Event):
    """An encounter card, or a weakness with a revelation, is drawn and resolved."""

    summary = "{1} draws {0}"

    revelation_cancelled = False
    is_replaced = False
    """It has been cancelled, and the investigator draws another encounter card once it is gone."""
    is_revealing = False
    """Its revelation is being resolved."""
    redirected_by: Card | None = None
    """The card that made another investigator count as having drawn it."""

    def __init__(
        self, subject: Card, you: Investigator | None, surges: bool = False, from_encounter_deck: bool = False
    ) -> None:
        super().__init__(subject, you)
        self.surges = surges
        self.from_encounter_deck = from_encounter_deck


class CardPlayed(Event):
    """Cancelling this cancels the card's effects. It still counts as played."""

    summary = "{1} plays {0}"

    def __init__(
        self, subject: Card, you: Investigator | None, answering: Event | None = None, boosts: tuple[Term, ...] = ()
    ) -> None:
        super().__init__(subject, you)
        self.answering = answering
        """The trigger of a fast event that has one."""
        self.boosts = boosts
        """For the player's tests while it resolves."""

    def is_void(self) -> bool:
        return False


class EntersPlay(Event):
    summary = "{0} enters play"

    exhausted = False
    damage = 0

    def __init__(self, subject: Card, you: Investigator | None, by: Investigator | None = None) -> None:
        super().__init__(subject, you)
        self.by = by
        """The investigator whose effect puts it there."""


class LeavesPlay(Departure):
    summary = "{0} leaves play"


class Discarded(Departure):
    summary = "{0} is discarded"

    def __init__(
        self,
        subject: Card,
        you: Investigator | None,
        origin: Zone,
        was_played: bool = False,
        attachments: tuple[Card, ...] = (),
    ) -> None:
        super().__init__(subject, you)
        self.origin = origin
        self.was_played = was_played
        self.attachments = attachments
        """What was attached to it while it was in play."""


class HunchReturned(Event):
    summary = "{0} is shuffled back into the hunch deck"


class Searching(Event):
    """A search is about to be made, and may still be widened."""

    summary = "{1} searches"

    def __init__(
        self,
        subject: Card,
        you: Investigator | None,
        zone: Zone,
        depth: int | None,
        targets: int,
        with_discard: bool = False,
    ) -> None:
        super().__init__(subject, you)
        self.zone = zone
        self.depth = depth
        self.targets = targets
        self.with_discard = with_discard


class CardsSearched(Event):
    """The searched cards are known. Cancelling this cancels the search and all its effects."""

    summary = "{1} looks through the searched cards"

    def __init__(self, subject: Card, you: Investigator | None, cards: list[Card], zone: Zone) -> None:
        super().__init__(subject, you)
        self.cards = cards
        self.zone = zone
