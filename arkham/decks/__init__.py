"""Loading decks, and what a game needs to know about one."""

from arkham.decks.bonded import bonded_cards
from arkham.decks.bundled import bundled_decks
from arkham.decks.deck import Deck, DeckError
from arkham.decks.experience import deck_experience, standalone_weaknesses
from arkham.decks.loading import load_deck

__all__ = [
    "Deck",
    "DeckError",
    "bonded_cards",
    "bundled_decks",
    "deck_experience",
    "load_deck",
    "standalone_weaknesses",
]
