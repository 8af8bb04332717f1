"""Cancelling and ignoring, as opposed to replacing: other cards can answer it."""

from arkham.rules import stats
from arkham.rules.cards import Investigator
from arkham.rules.events import EncounterDrawn, Event, Negated, Setback
from arkham.rules.script import Script
from arkham.rules.terms import Token
from arkham.rules.timing import happen


async def negated(this: Script) -> None:
    """Announce that this card has cancelled or ignored something, such as a revelation or a point of damage."""
    if Negated.after in this.game.index:
        await happen(Negated(this.card, this.you))


async def cancel(this: Script, event: Event) -> None:
    event.cancel()
    await negated(this)


def can_ignore_token(you: Investigator, token: Token) -> bool:
    """Whether the investigator may cancel or ignore it."""
    return not stats.CANNOT_IGNORE_TOKEN.holds(you, token)


async def is_averted(kind: type[Setback], you: Investigator, amount: int, *, has_penalty: bool = False) -> bool:
    """Give abilities their chance to ignore a loss. Nothing averts a cost."""
    game = you.game
    return (
        kind.would in game.index
        and amount > 0
        and not game.frame.is_cost
        and not await happen(kind(you, you, amount, has_penalty))
    )


def can_cancel(event: Event) -> bool:
    """Whether a card that is being drawn, or what the resolving card is doing, may be cancelled."""
    card = event.subject if isinstance(event, EncounterDrawn) else event.subject.game.frame.source
    return card is None or not stats.CANNOT_BE_CANCELLED.holds(card)
