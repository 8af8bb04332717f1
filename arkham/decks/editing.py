"""Building a deck one card at a time."""

from collections import Counter

from arkham.catalog import CardFacts, catalog
from arkham.decks.build import Build
from arkham.decks.checking import settled_build
from arkham.decks.deck import MOST_CARDS, MOST_COPIES, RANDOM_WEAKNESS, Deck, DeckError, empty_deck


def buildable_investigators() -> list[CardFacts]:
    """One card for each, parallel versions included, in order of name."""
    found = [card for card in catalog() if card.deck_rules and not card.reprint_of and not card.is_back]
    return sorted(found, key=lambda card: (card.name.strip('"'), card.code))


def starting_deck(investigator: CardFacts) -> Deck:
    """Only the cards that are required."""
    deck = empty_deck(investigator)
    rules = Build(deck).main.rules
    cards = Counter({RANDOM_WEAKNESS: rules.random_weaknesses})
    for group in rules.signatures:
        if not group.choose:
            cards[group.codes[0]] += 1 if group.scales_with else group.copies
    return deck.model_copy(update={"cards": dict(+cards)})


def copies_of(deck: Deck) -> Counter[str]:
    """By first printing."""
    copies = Counter[str]()
    for code, count in deck.cards.items():
        copies[catalog().original(code).code] += count
    return copies


def with_card(deck: Deck, code: str) -> Deck:
    """One more copy. It replaces a lower level of itself if there is no room for both."""
    if copies_of(deck)[code] >= MOST_COPIES or sum(deck.cards.values()) >= MOST_CARDS:
        raise DeckError(f"A deck holds at most {MOST_CARDS} cards, and {MOST_COPIES} copies of one.")
    build = settled_build(deck)
    card = build.card(code)
    namesakes = [entry for entry in build.main.entries if entry.card.name == card.name]
    lower = [entry.card for entry in namesakes if (entry.card.facts.level or 0) < (card.facts.level or 0)]
    is_full = build.main.counted >= build.main.size or sum(entry.copies for entry in namesakes) >= card.limit
    if lower and is_full:
        deck = without_card(deck, min(lower, key=lambda each: each.facts.level or 0).code)
    return deck.model_copy(update={"cards": dict(Counter(deck.cards) + Counter([code]))})


def without_card(deck: Deck, code: str) -> Deck:
    """One copy less, of any printing."""
    held = next((each for each in deck.cards if catalog().original(each).code == code), None)
    if held is None:
        raise DeckError(f"The deck has no {catalog()[code].label}.")
    cards = Counter(deck.cards) - Counter([held])
    return deck.model_copy(update={"cards": dict(cards), "uncounted": dict(Counter(deck.uncounted) & cards)})
