"""Writing a deck as a list that `read_list` reads back."""

from collections import Counter
from collections.abc import Mapping

from arkham.catalog import CardFacts, catalog
from arkham.decks.deck import EXTRA_DECK, Deck, listed_codes
from arkham.decks.formats.listing import named_cards, named_investigators
from arkham.decks.summary import by_type


def to_text(deck: Deck) -> str:
    investigator = catalog().original(deck.investigator)
    is_clear = named_investigators(investigator.name) == [investigator]
    lines = [
        f"Deck: {' '.join(deck.name.split())}",
        f"Investigator: {investigator.name}" + ("" if is_clear else f" [{investigator.code}]"),
        *(f"{side}: {code}" for side, code in (("Front", deck.front), ("Back", deck.back)) if code),
        f"Taboo: {deck.taboo or 'none'}",
        *(f"Choice: {key}={' '.join(value.split())}" for key, value in deck.choices.items() if key != EXTRA_DECK),
        *(f"Uncounted: {line}" for line in _card_lines(deck.uncounted, investigator)),
        *(f"Exiled: {line}" for line in _card_lines(Counter(deck.exiled), investigator)),
    ]
    for heading, cards in by_type(deck.cards).items():
        lines += ["", heading, *_card_lines(cards, investigator)]
    if extra := Counter(listed_codes(deck, EXTRA_DECK)):
        lines += ["", "Extra deck", *_card_lines(extra, investigator)]
    return "\n".join(lines) + "\n"


def _card_lines(cards: Mapping[str, int], owner: CardFacts) -> list[str]:
    """A code is added only where the name would not lead back to the card."""
    lines = []
    for code, copies in cards.items():
        card = catalog().original(code)
        lines.append(
            f"{copies}x {card.label}" + ("" if named_cards(card.label, owner) == [card] else f" [{card.code}]")
        )
    return lines
