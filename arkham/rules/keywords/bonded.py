"""Bonded. Which cards are set aside is a fact about the deck; in play they wait in their owner's bonded zone."""

from typing import Final

from arkham.catalog import Keyword
from arkham.rules.cards import Card, Investigator

_BONDED: Final = Keyword.BONDED


def bonded(you: Investigator, *titles: str) -> list[Card]:
    """The investigator's set-aside cards with these titles."""
    return [card for card in you.bonded if card.printed.name in titles]


def stays_in_deck(card: Card) -> bool:
    """Whether a weakness gained in a game is kept afterwards. A bonded one never is."""
    return _BONDED not in card.printed.keywords
