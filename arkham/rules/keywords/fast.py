"""Fast: played in a player window or at its own trigger, for no action and with no attack of opportunity."""

from typing import Final

from arkham.catalog import Keyword
from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator

_FAST: Final = Keyword.FAST


def is_fast(card: Card) -> bool:
    return (card.face.is_fast or stats.GAINS_KEYWORD in card.game.index) and values.has_keyword(card, _FAST)


def suits_window(card: Card, you: Investigator) -> bool:
    """An event printed as fast says itself when it may be played; any other fast card needs your turn."""
    return ((card.face.is_event and card.face.is_fast) or you.game.active is you) and is_fast(card)
