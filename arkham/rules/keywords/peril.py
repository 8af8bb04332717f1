"""Peril."""

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card, Investigator


def isolate(card: Card, you: Investigator) -> None:
    """From now until this encounter card has resolved, the one who drew it is alone."""
    if values.has_keyword(card, Keyword.PERIL):
        card.game.frame.peril = you


def shuts_out(you: Investigator) -> bool:
    """Another's peril stops this investigator from playing cards and triggering abilities."""
    alone = you.game.frame.peril
    return alone is not None and alone is not you


def bars_commits(you: Investigator, tester: Investigator) -> bool:
    """Nobody helps with the tests of the one in peril. Anyone else's test is open as usual."""
    return you.game.frame.peril is tester and you is not tester
