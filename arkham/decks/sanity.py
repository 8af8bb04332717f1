"""What makes a deck unusable, as opposed to illegal."""

from arkham.catalog import CardType, catalog
from arkham.decks.build import Build
from arkham.decks.deck import EXTRA_DECK, MOST_CARDS, MOST_COPIES, Deck, DeckError, listed_codes
from arkham.decks.phrases import quoted

_MOST_NAMED = 5


def refuse_if_absurd(deck: Deck) -> None:
    if max(deck.cards.values(), default=0) > MOST_COPIES:
        raise DeckError(f"has more than {MOST_COPIES} copies of a card.")
    if max(sum(deck.cards.values()), len(deck.exiled), len(listed_codes(deck, EXTRA_DECK))) > MOST_CARDS:
        raise DeckError(f"has more than {MOST_CARDS} cards, too many to be a deck.")


def refuse_if_unusable(deck: Deck) -> None:
    """After this, no rule can stumble over one of the deck's codes or upgrade sheets."""
    refuse_if_absurd(deck)
    cards = catalog()
    if (investigator := cards[deck.investigator]).type is not CardType.INVESTIGATOR:
        raise DeckError(f"{investigator.code} {investigator.name} is not an investigator.")
    codes = dict.fromkeys([*deck.cards, *deck.exiled, *listed_codes(deck, EXTRA_DECK)])
    if unknown := [code for code in codes if code not in cards]:
        more = f" and {len(unknown) - _MOST_NAMED} more" if len(unknown) > _MOST_NAMED else ""
        raise DeckError(
            f"no card has the code {', '.join(map(quoted, unknown[:_MOST_NAMED]))}{more}; "
            "arkham cards sync adds newer packs, but not fan-made cards."
        )
    Build(deck)
