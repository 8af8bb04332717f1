"""Permanent."""

from typing import Final

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card

_PERMANENT: Final = Keyword.PERMANENT


def begins_in_play(card: Card) -> bool:
    return values.has_keyword(card, _PERMANENT)


def stays_in_play(card: Card) -> bool:
    """It cannot be discarded, shuffled away or returned to a hand."""
    return values.has_keyword(card, _PERMANENT)
