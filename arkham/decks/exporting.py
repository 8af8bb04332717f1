"""Writing a deck out."""

from typing import Literal

from arkham.decks.deck import Deck
from arkham.decks.formats.arkhamdb import to_arkhamdb


def export_deck(deck: Deck, form: Literal["json", "text"] = "json") -> str:
    """ArkhamDB JSON, which loads as an equal deck; or a list, which keeps all that the rules read."""
    if form == "json":
        return to_arkhamdb(deck)
    from arkham.decks.formats.writing import to_text  # Checking a JSON deck does not pay for reading names.

    return to_text(deck)
