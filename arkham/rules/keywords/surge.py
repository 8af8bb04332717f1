"""Surge. It is not part of the revelation, so cancelling that leaves it."""

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card
from arkham.rules.events import EncounterDrawn


def applies(card: Card) -> bool:
    return values.has_keyword(card, Keyword.SURGE)


def gain_surge(card: Card) -> None:
    """Give surge to an encounter card that is being resolved."""
    event = card.game.event
    while event is not None:
        if isinstance(event, EncounterDrawn) and event.subject is card:
            event.surges = True
        event = event.parent
