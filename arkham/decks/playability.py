"""What in a deck the engine cannot play yet."""

from collections.abc import Iterable

from arkham.catalog import Keyword, catalog, playable_codes
from arkham.catalog.playable import playable_keys
from arkham.catalog.taboos import taboo_key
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


def without_unplayable(deck: Deck) -> tuple[Deck, list[str]]:
    """The deck less each card that cannot be played, or whose bonded cards cannot; and what was left out.

    An investigator cannot be left out, so the deck may still be unplayable.
    """

    def is_playable(code: str) -> bool:
        return code == RANDOM_WEAKNESS or not any(_obstacle(each, deck.taboo) for each in [code, *bonded_cards([code])])

    kept = {code: copies for code, copies in deck.cards.items() if is_playable(code)}
    left_out = sorted((catalog()[code].label, copies) for code, copies in deck.cards.items() if code not in kept)
    uncounted = {code: copies for code, copies in deck.uncounted.items() if code in kept}
    trimmed = deck.model_copy(update={"cards": kept, "uncounted": uncounted})
    return trimmed, [f"{copies}x {label}" for label, copies in left_out]


def skip_unplayable(decks: Iterable[Deck]) -> tuple[list[Deck], list[str]]:
    """Each deck without its unplayable cards, and for each that lost any, a sentence that every report must carry."""
    trimmed = [without_unplayable(deck) for deck in decks]
    notes = [
        f"{catalog()[deck.investigator].name} plays without cards that are not playable yet: {'; '.join(left_out)}."
        for deck, left_out in trimmed
        if left_out
    ]
    return [deck for deck, _ in trimmed], notes


def _obstacle(code: str, taboo: int | None) -> str | None:
    card = catalog().original(code)
    if card.code not in playable_codes():
        version = "advanced" if Keyword.ADVANCED in card.keywords else "parallel front"
        return f"{card.label} ({version})" if card.alternate_of else card.label
    is_rewritten = taboo is not None and catalog().taboo(taboo).changes_text(card.code)
    if taboo is not None and is_rewritten and taboo_key(card.code, taboo) not in playable_keys():
        return f"{card.label} (as rewritten by taboo list {taboo})"
    return None
