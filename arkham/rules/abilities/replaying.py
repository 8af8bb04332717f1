"""Playing an event a second time, as if it were in hand."""

from copy import copy

from arkham.rules import piles
from arkham.rules.abilities.playing import Play
from arkham.rules.cards import Investigator
from arkham.rules.events import CardPlayed
from arkham.rules.offers import Offer, take_one
from arkham.rules.terms import DECK, HAND, LIMBO
from arkham.rules.zones import can_leave, discard, send


def _offers(played: CardPlayed, you: Investigator) -> list[Offer]:
    """One that answered a trigger answers it again, unless that has been cancelled meanwhile."""
    card, answering = played.subject, played.answering
    if answering is not None and not answering.serial and answering.is_void():
        return []
    this = card.face.script(card, you)
    this.is_replay = True
    points = (None,) if answering is None else answering.points
    return [
        offer
        for play in card.face.all(Play)
        if play.key in points
        for offer in play.offers_here(copy(this), answering, by_effect=True)
    ]


def can_play_again(played: CardPlayed, you: Investigator) -> bool:
    card = played.subject
    return card.zone is not DECK and card.face.is_event and can_leave(card) and bool(_offers(played, you))


async def play_again(played: CardPlayed, you: Investigator) -> None:
    """The very same card is played, from wherever it has gone. It takes no action."""
    card = played.subject
    if await send(card, LIMBO, you) and card.zone is LIMBO:
        piles.place(card, HAND, you)
        if offers := _offers(played, you):
            await take_one(you, f"Play {card.name} how?", offers)
        else:
            await discard(card)
