"""Uses (X type)."""

from arkham.rules import stats, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import UsesSpent
from arkham.rules.log import note
from arkham.rules.modifiers import is_blank
from arkham.rules.pools import add_counters
from arkham.rules.timing import happen, is_heard


def supply(card: Card) -> None:
    """Place the uses that a card enters play with."""
    printed = card.face.facts.uses
    if printed is not None and not is_blank(card):
        card.uses = values.number(printed.count) * (card.game.player_count if printed.per_investigator else 1)
        card.uses += stats.STARTING_USES.total(card)


def bears(card: Card, kind: str) -> bool:
    """A card holds only the type of uses that its own keyword names."""
    printed = card.facts.uses
    return printed is not None and printed.kind == kind and not is_blank(card)


def add_uses(card: Card, amount: int) -> None:
    """Place uses, or with a negative amount take them off."""
    printed = card.facts.uses
    if card.in_play and printed is not None:
        card.uses = min([max(0, card.uses + amount), *stats.USE_LIMIT.gather(card)])
        note(card.game, "counters", "{} now has {}: {}.", card, printed.kind, card.uses)


async def spend_uses(card: Card, you: Investigator, amount: int = 1) -> None:
    add_uses(card, -amount)
    if is_heard(card.game, UsesSpent):
        await happen(UsesSpent(card, you, amount))


def can_hold(card: Card, kind: str) -> bool:
    """A card without the keyword can be given charges or secrets too. It keeps them as plain counters."""
    return card.facts.uses is None or bears(card, kind)


def held(card: Card, kind: str) -> int:
    return card.uses if bears(card, kind) else card.count(kind)


def place_uses(card: Card, kind: str, amount: int) -> None:
    if bears(card, kind):
        add_uses(card, amount)
    elif card.facts.uses is None:
        add_counters(card, kind, amount)


async def spend_held(card: Card, you: Investigator, kind: str, amount: int) -> None:
    if bears(card, kind):
        await spend_uses(card, you, amount)
    else:
        add_counters(card, kind, -amount)
