"""Hidden. Its abilities are indexed while it is in a hand (`Ability.zones`), and `piles.place` keeps it secret."""

from collections.abc import Awaitable, Callable
from typing import Final

from arkham.catalog import Keyword
from arkham.rules import piles, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Discarded
from arkham.rules.log import note
from arkham.rules.terms import HAND
from arkham.rules.timing import as_effect

_HIDDEN: Final = Keyword.HIDDEN


def stays_in_hand(card: Card) -> bool:
    """It leaves a hand only by the means that it names itself."""
    return (
        card.zone is HAND
        and values.has_keyword(card, _HIDDEN)
        and card.game.frame.source is not card
        and not _is_being_discarded(card)
    )


def _is_being_discarded(card: Card) -> bool:
    event = card.game.event
    while event is not None and not (isinstance(event, Discarded) and event.subject is card):
        event = event.parent
    return event is not None


def add_to_hand_secretly(card: Card, you: Investigator) -> None:
    if not you.eliminated:
        piles.place(card, HAND, you)
        note(you.game, "zone", "{} secretly adds {} to their hand.", you, card)


def reveal_from_hand(card: Card) -> None:
    """Show everyone a card, which stays where it is."""
    piles.show(card)
    note(card.game, "zone", "{} reveals {} from their hand.", card.holder, card)


async def dislodge(card: Card, send_away: Callable[[Card], Awaitable[object]]) -> None:
    """Take a hidden card from a hand, for scenario text that names it and so speaks for the card itself."""
    await as_effect(card.game, send_away(card), card, None)
