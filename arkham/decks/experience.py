"""What a deck's experience comes to, and what that costs in a standalone game."""

import re
from collections import Counter

from arkham.catalog import CardFacts, Keyword, TabooEntry, catalog
from arkham.decks.deck import Deck, DeckError

STANDALONE_LIMIT = 50
EXPERIENCE_PER_WEAKNESS = 10


def deck_experience(deck: Deck) -> int:
    """The total that the Rules Reference's Standalone Mode asks for, at the prices of the deck's taboo list."""
    taboo = catalog().taboo(deck.taboo).entries if deck.taboo is not None else {}
    copies = Counter(deck.cards)
    copies.update(code for code in deck.choices.get("extra_deck", "").split(",") if code)

    total = 0
    myriad_prices: dict[tuple[str, int | None], int] = {}
    for code, count in copies.items():
        card = catalog()[code]
        price = _price(card, taboo.get(code))
        if Keyword.MYRIAD in card.keywords:
            myriad_prices[card.name, card.level] = price
        else:
            total += price * count
        if card.customizations:
            total += _ticked_boxes(card, deck.choices.get(f"cus_{code}", ""))
    return total + sum(myriad_prices.values())


def _price(card: CardFacts, taboo: TabooEntry | None) -> int:
    exceptional = Keyword.EXCEPTIONAL in card.keywords
    if taboo and taboo.exceptional is not None:
        exceptional = taboo.exceptional
    return max(0, (card.level or 0) * (2 if exceptional else 1) + (taboo.xp_change if taboo else 0))


def _ticked_boxes(card: CardFacts, sheet: str) -> int:
    """Add up an upgrade sheet written as "row|boxes|choice,row|boxes". All copies of a card share it."""
    total = 0
    for row in filter(None, sheet.split(",")):
        if not (found := re.fullmatch(r"[0-9]{1,2}\|([0-9])(\|.*)?", row)):
            raise DeckError(f"The customizations of {card.name} cannot be read: {row!r} should be row|boxes.")
        total += int(found[1])
    return total


def standalone_weaknesses(experience: int) -> int:
    """How many extra random basic weaknesses a standalone deck takes for its experience."""
    if experience < 0:
        raise DeckError(f"A deck cannot have {experience} experience.")
    if experience >= STANDALONE_LIMIT:
        raise DeckError(f"A standalone deck may have at most {STANDALONE_LIMIT - 1} experience; this has {experience}.")
    return experience // EXPERIENCE_PER_WEAKNESS
