"""Reading, checking, pricing and writing decks. See docs/decks.md."""

from arkham.decks.bonded import bonded_cards
from arkham.decks.bundled import bundled_decks
from arkham.decks.checking import Verdict, check_deck, legal_cards
from arkham.decks.checks.problem import Problem
from arkham.decks.deck import Deck, DeckError, ImportedDeck
from arkham.decks.experience import deck_experience, standalone_weaknesses
from arkham.decks.exporting import export_deck
from arkham.decks.loading import import_deck, load_deck, parse_deck
from arkham.decks.playability import unplayable
from arkham.decks.upgrading import Step, Upgrade, price_upgrade

__all__ = [
    "Deck",
    "DeckError",
    "ImportedDeck",
    "Problem",
    "Step",
    "Upgrade",
    "Verdict",
    "bonded_cards",
    "bundled_decks",
    "check_deck",
    "deck_experience",
    "export_deck",
    "import_deck",
    "legal_cards",
    "load_deck",
    "parse_deck",
    "price_upgrade",
    "standalone_weaknesses",
    "unplayable",
]
