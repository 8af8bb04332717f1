"""Keeping, importing and editing decks."""
