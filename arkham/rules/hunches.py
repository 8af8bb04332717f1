"""The hunch deck: a second, face-down deck, made at set-up from cards of an investigator's own."""

from collections.abc import Callable
from typing import Final

from arkham.rules import piles
from arkham.rules.cards import NO_ONE, Card, Investigator
from arkham.rules.choices import choose_cards
from arkham.rules.events import HunchReturned
from arkham.rules.log import note
from arkham.rules.script import Script
from arkham.rules.setup import Opening
from arkham.rules.terms import DECK, Zone
from arkham.rules.timing import happen
from arkham.rules.zones import send

_HUNCHES: Final = Zone.HUNCH_DECK


class HunchDeck(Opening):
    """The instruction to build one, from so many cards that `fits`, among which are all that are `required`."""

    def __init__(self, text: str, size: int, fits: Callable[[Card], bool], required: Callable[[Card], bool]) -> None:
        super().__init__(self._build, text)
        self.size, self.fits, self.required = size, fits, required

    async def _build(self, this: Script) -> None:
        """What the deck list has already put there stays, as far as it is allowed. The player chooses the rest."""
        you = this.you
        chosen = [card for card in you.hunch_deck + you.deck if self.required(card)]
        chosen += [card for card in you.hunch_deck if self.fits(card) and card not in chosen][: self.size - len(chosen)]
        for card in [card for card in you.hunch_deck if card not in chosen]:
            piles.place(card, DECK, you)
        open_to = sorted([card for card in you.deck if self.fits(card) and card not in chosen], key=lambda c: c.code)
        for card in open_to + chosen:
            piles.show(card)
        chosen += await choose_cards(you, "Put which card into the hunch deck?", open_to, self.size - len(chosen))
        for card in chosen:
            piles.place(card, _HUNCHES, you)
        note(you.game, "zone", "{} makes a hunch deck of {}.", you, chosen)
        _shuffle(you)


def _shuffle(you: Investigator) -> None:
    you.game.random.shuffle(f"hunches {you.seat}", you.hunch_deck)
    for card in you.hunch_deck:
        card.seen_by = NO_ONE


def reveal_top(you: Investigator) -> Card:
    card = you.hunch_deck[0]
    piles.show(card)
    note(you.game, "zone", "{} reveals a hunch: {}.", you, card)
    return card


async def shuffle_back(card: Card, you: Investigator) -> None:
    async def impact(_: HunchReturned) -> None:
        note(you.game, "zone", "{} is shuffled back into the hunch deck.", card)
        piles.place(card, _HUNCHES, you)
        _shuffle(you)

    await happen(HunchReturned(card, you), impact)


async def put_at_bottom(card: Card) -> bool:
    note(card.game, "zone", "{} goes to the bottom of the hunch deck.", card)
    return await send(card, _HUNCHES, bottom=True)
