"""Peril."""

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card, Investigator


def isolate(card: Card, you: Investigator) -> None:
    """From now until this encounter card has resolved, the one who drew it is alone."""
    if values.has_keyword(card, Keyword.PERIL):
        card.game.frame.peril = you


def shuts_out(you: Investigator) -> bool:
    """Another's peril stops this investigator from playing cards, triggering abilities and committing cards."""
    alone = you.game.frame.peril
    return alone is not None and alone is not you
