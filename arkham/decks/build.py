"""A deck with its codes looked up and its choices applied: what every rule reads."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from arkham.catalog import CardFacts, DeckEffect, DeckOption, DeckRules, catalog
from arkham.decks.cards import DeckCard, Role, deck_card
from arkham.decks.deck import EXTRA_DECK, Deck, DeckError, listed_codes
from arkham.decks.options import chosen_option
from arkham.decks.sheets import sheets_of

SIZE_CHOICE = "deck_size_selected"


class Entry(NamedTuple):
    """All the copies of one card, whatever their printings."""

    card: DeckCard
    copies: int
    # The copies that count toward deck size and limits.
    counted: int


class Effect(NamedTuple):
    source: CardFacts
    rules: DeckEffect
    copies: int


class Pile(NamedTuple):
    """The main deck or an extra deck, with the rules that it is built under."""

    name: str
    entries: list[Entry]
    rules: DeckRules
    effects: list[Effect]
    options: list[DeckOption]
    # The size on the investigator card, then each change to it with its cause.
    base_size: int
    size_changes: list[tuple[str, int]]

    @property
    def size(self) -> int:
        return self.base_size + sum(change for _, change in self.size_changes)

    @property
    def counted(self) -> int:
        return sum(entry.counted for entry in self.entries if entry.card.fills_deck)


class Build:
    def __init__(self, deck: Deck) -> None:
        cards = catalog()
        self.deck = deck
        named = cards.original(deck.investigator)
        self.investigator = cards.original(named.alternate_of or named.code)
        self.front = cards.original(deck.front or named.code)
        self.back = cards.original(deck.back or named.code)
        self._sheets = sheets_of(deck)

        self.main = self._main_pile(deck_rules(self.back, deck.taboo))
        self.piles = [self.main]
        if rules := self.back.extra_deck_rules:
            entries = self._entries(Counter(listed_codes(deck, EXTRA_DECK)), {})
            self.piles.append(Pile("extra deck", entries, rules, [], list(rules.options), rules.size, []))

    def card(self, code: str) -> DeckCard:
        """A card as it would be in this deck."""
        card = deck_card(catalog(), code, self.deck.taboo)
        if card.rows and card.code in self._sheets:
            return deck_card(catalog(), code, self.deck.taboo, self._sheets[card.code])
        return card

    def _entries(self, copies: Mapping[str, int], uncounted: Mapping[str, int]) -> list[Entry]:
        entries: dict[str, Entry] = {}
        for code, total in copies.items():
            if total > 0:
                card, counted = self.card(code), max(0, total - uncounted.get(code, 0))
                if other := entries.get(card.code):
                    total, counted = total + other.copies, counted + other.counted
                entries[card.code] = Entry(card, total, counted)
        return [entries[code] for code in sorted(entries)]

    def _main_pile(self, rules: DeckRules) -> Pile:
        choices = self.deck.choices
        entries = self._entries(self.deck.cards, self.deck.uncounted)
        effects = [Effect(self.front, self.front.deck_effect, 1)] if self.front.deck_effect else []
        effects += [
            Effect(card.facts, card.facts.deck_effect, copies)
            for card, copies, _ in entries
            if card.facts.deck_effect and card.role is not Role.NEVER
        ]

        options = [picked for option in rules.options if (picked := chosen_option(option, choices))]
        changes = [
            (f"choosing {option.name}", option.deck_size_change) for option in options if option.deck_size_change
        ]
        for source, effect, copies in effects:
            if effect.size_change:
                changes.append((source.name, effect.size_change * copies))
            for option in effect.options:
                # A card's ban outranks the investigator's options, and its permissions add to them.
                if option.effect == "forbid":
                    options.insert(0, option.model_copy(update={"name": source.name}))
                else:
                    limit = option.limit and option.limit * copies
                    options.append(option.model_copy(update={"name": source.name, "limit": limit}))

        size = next((size for size in rules.size_choices if str(size) == choices.get(SIZE_CHOICE)), rules.size)
        return Pile("deck", entries, rules, effects, options, size, changes)


def deck_rules(back: CardFacts, taboo: int | None) -> DeckRules:
    """The back of an investigator card, as the taboo list has it."""
    listed = catalog().taboo(taboo).entries.get(back.code) if taboo is not None else None
    if rules := (listed and listed.deck_rules) or back.deck_rules:
        return rules
    raise DeckError(f"{back.code} {back.name} is not an investigator that a deck can be built for.")
