"""Aloof."""

from typing import Final

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card

_ALOOF: Final = Keyword.ALOOF


def keeps_apart(enemy: Card) -> bool:
    """It spawns unengaged and never engages of its own accord."""
    return values.has_keyword(enemy, _ALOOF)


def escapes_attack(enemy: Card, *, engaged: bool) -> bool:
    """It cannot be attacked unless it is engaged with some investigator."""
    return not engaged and keeps_apart(enemy)
