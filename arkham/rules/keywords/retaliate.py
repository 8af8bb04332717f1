"""Retaliate."""

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.attacks import attack
from arkham.rules.cards import Card, Investigator
from arkham.rules.terms import AttackReason


async def answer_failed_attack(enemy: Card, you: Investigator) -> None:
    """Once the failed test's results are applied, a ready enemy attacks, engaged or not, and does not exhaust."""
    if not enemy.exhausted and values.has_keyword(enemy, Keyword.RETALIATE):
        await attack(enemy, you, AttackReason.RETALIATE)
