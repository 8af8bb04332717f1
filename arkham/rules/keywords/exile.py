"""Exile: the card leaves the game and, in a campaign, its owner's deck."""

from arkham.rules.cards import Card, Investigator
from arkham.rules.log import note
from arkham.rules.terms import OUT_OF_THE_GAME, Zone
from arkham.rules.zones import expel, send


async def exile_card(card: Card) -> bool:
    """Even a permanent card can exile itself."""
    if card.zone in OUT_OF_THE_GAME:
        return False
    note(card.game, "zone", "{} is exiled.", card)
    if not await send(card, Zone.EXILED):
        await expel(card, Zone.EXILED)
    return True


def exiled_cards(you: Investigator) -> list[Card]:
    return [card for card in you.game.piles[Zone.EXILED] if card.owner is you]
