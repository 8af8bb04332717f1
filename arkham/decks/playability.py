"""What in a deck the engine cannot play yet."""

from arkham.catalog import Keyword, catalog, playable_codes
from arkham.decks.bonded import bonded_cards
from arkham.decks.deck import EXTRA_DECK, RANDOM_WEAKNESS, TRANSFORMED, Deck, listed_codes


def deck_bonded_cards(deck: Deck) -> list[str]:
    """One code for each card to set aside, for the investigator, the deck and any extra deck."""
    return bonded_cards([deck.front or deck.investigator, *deck.cards, *listed_codes(deck, EXTRA_DECK)])


def unplayable(deck: Deck) -> list[str]:
    """The names of the cards that keep a deck out of a game: the investigator first, the rest in order of title.

    A parallel back only changes deckbuilding, so it is never listed.
    """
    cards = catalog()
    fronts = [deck.front or deck.investigator, *(code for code in listed_codes(deck, TRANSFORMED) if code in cards)]
    others = {*deck.cards, *listed_codes(deck, EXTRA_DECK), *deck_bonded_cards(deck)} - {RANDOM_WEAKNESS}
    codes = [*fronts, *sorted(others, key=lambda code: (cards[code].label, code))]
    return list(dict.fromkeys(name for code in codes if (name := _obstacle(code, deck.taboo))))


def _obstacle(code: str, taboo: int | None) -> str | None:
    card = catalog().original(code)
    if card.code not in playable_codes():
        version = "advanced" if Keyword.ADVANCED in card.keywords else "parallel front"
        return f"{card.label} ({version})" if card.alternate_of else card.label
    if taboo is not None and catalog().taboo(taboo).changes_text(card.code):
        return f"{card.label} (as rewritten by taboo list {taboo})"
    return None
