"""Hidden. Its abilities are indexed while it is in a hand (`Ability.zones`), and `piles.place` keeps it secret."""

from arkham.catalog import Keyword
from arkham.rules import piles, values
from arkham.rules.cards import Card, Investigator
from arkham.rules.log import note
from arkham.rules.terms import HAND

_HIDDEN = Keyword.HIDDEN


def stays_in_hand(card: Card) -> bool:
    """It leaves a hand only by the means that it names itself."""
    if card.zone is not HAND or card.game.frame.source is card:
        return False
    return values.has_keyword(card, _HIDDEN)


def add_to_hand_secretly(card: Card, you: Investigator) -> None:
    if not you.eliminated:
        piles.place(card, HAND, you)
        note(you.game, "zone", "{} secretly adds {} to their hand.", you, card)
