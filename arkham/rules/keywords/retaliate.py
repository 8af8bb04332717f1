"""Retaliate."""

from arkham.catalog import Keyword
from arkham.rules import values
from arkham.rules.attacks import attack
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Negated
from arkham.rules.log import note
from arkham.rules.terms import AttackReason
from arkham.rules.timing import happen


async def answer_failed_attack(enemy: Card, you: Investigator, ignored_by: Card | None = None) -> None:
    """Once the failed test's results are applied, a ready enemy attacks, engaged or not, and does not exhaust."""
    if not enemy.exhausted and values.has_keyword(enemy, Keyword.RETALIATE):
        if ignored_by is None:
            await attack(enemy, you, AttackReason.RETALIATE)
        else:
            note(you.game, "attack", "{} ignores retaliate.", ignored_by)
            await happen(Negated(ignored_by, you))
