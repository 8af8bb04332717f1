"""Massive."""

from typing import Final

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_card
from arkham.rules.terms import Prompt

_MASSIVE: Final = Keyword.MASSIVE


def engages_everyone(enemy: Card) -> bool:
    """While ready, it counts as engaged with each investigator at its location."""
    return not enemy.exhausted and values.has_keyword(enemy, _MASSIVE)


def fits_threat_area(enemy: Card) -> bool:
    """A massive enemy is in nobody's threat area, so it follows nobody, and a missed attack on it hits nobody."""
    return not values.has_keyword(enemy, _MASSIVE)


async def next_victim(enemy: Card, waiting: list[Investigator]) -> Investigator:
    """Take from the list whom it attacks next in the enemy phase. The lead sets the order."""
    victim = await choose_card(enemy.game.lead, f"Whom does {enemy.name} attack next?", waiting, Prompt.ORDER)
    waiting.remove(victim)
    return victim
