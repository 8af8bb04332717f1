"""Effects that resolve "if", "when" or "after" a chaos token is revealed."""

from collections.abc import Callable

from arkham.rules.cards import Card, Investigator
from arkham.rules.events import TokenEffectDue
from arkham.rules.frames import perform
from arkham.rules.terms import Token
from arkham.rules.timing import happen


async def resolve_for_tokens(card: Card, you: Investigator, tokens: list[Token], effect: Callable[[], object]) -> None:
    """Resolve a card's effect that these tokens set off, unless it is cancelled, and as often as it is repeated."""
    due = TokenEffectDue(card, you, tokens)
    if TokenEffectDue.would not in you.game.index or await happen(due):
        for _ in range(due.times):
            await perform(effect)
