"""Alert."""

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.attacks import attack
from arkham.rules.cards import Card, Investigator
from arkham.rules.terms import AttackReason


async def answer_failed_evasion(enemy: Card, you: Investigator) -> None:
    """Once the failed test's results are applied, it attacks, engaged or not, and does not exhaust."""
    if values.has_keyword(enemy, Keyword.ALERT):
        await attack(enemy, you, AttackReason.ALERT)
