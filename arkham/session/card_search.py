"""Finding cards as someone types, and what each one does."""

import re
from collections.abc import Iterable, Mapping

import arkham.content  # noqa: F401 - it gives the cards their faces
from arkham.catalog import CardFacts, Wording, catalog, playable_codes
from arkham.catalog.names import fold
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.printable import printable
from arkham.rules.faces import face
from arkham.session.card_facts import printed_lines

_LEVELS = re.compile(r"\(?([0-5])(?:-([0-5]))?\)?")
_TEXT = "text:"


def is_playable(card: CardFacts) -> bool:
    return (card.reprint_of or card.code) in playable_codes()


class CardIndex:
    def __init__(self, cards: Iterable[CardFacts], wording: Mapping[str, Wording]) -> None:
        self.cards, self._wording = list(cards), wording
        self._titles = {card.code: fold(f"{card.label} {wording.get(card.code, card).name}") for card in self.cards}
        self._labels = {card.code: _labels(card) for card in self.cards}
        self._texts: dict[str, str] = {}

    def name(self, card: CardFacts) -> str:
        """Its label, in the synced language if there is one."""
        return printable(card.label.replace(card.name, self._wording.get(card.code, card).name, 1))

    def text(self, card: CardFacts) -> list[str]:
        """The printed wording if that is synced, or else what the engine says of a card that it plays."""
        if card.code in self._wording:
            return [printable(line) for line in printed_lines(card, self._wording[card.code]) if line]
        abilities = face(card.code).abilities if is_playable(card) and card.code != RANDOM_WEAKNESS else ()
        return [f"{each.heading}: {each.text}" if each.heading else each.text for each in abilities if each.text]

    def search(self, query: str) -> list[CardFacts]:
        """Each word must be in the title, or begin a class, type, trait, keyword, slot or pack. Titles come first.

        A level or a range such as 0-2 limits the level, and whatever follows "text:" must be in the text.
        """
        query, _, phrase = query.casefold().partition(_TEXT)
        found, words = self.cards, query.split()
        for word in words:
            found = [card for card in found if self._fits(card, word)]
        if phrase := fold(phrase):
            found = [card for card in found if phrase in self._folded_text(card)]
        title = fold(query)
        return sorted(found, key=lambda card: title not in self._titles[card.code]) if title else found

    def _folded_text(self, card: CardFacts) -> str:
        if card.code not in self._texts:
            self._texts[card.code] = fold(" ".join(self.text(card)))
        return self._texts[card.code]

    def _fits(self, card: CardFacts, word: str) -> bool:
        if levels := _LEVELS.fullmatch(word):
            return card.level is not None and int(levels[1]) <= card.level <= int(levels[2] or levels[1])
        part = fold(word)
        return part in self._titles[card.code] or f" {part}" in self._labels[card.code]


def _labels(card: CardFacts) -> str:
    words = [card.code, card.type, *card.classes, *card.traits, *card.keywords, *card.slots, card.pack]
    words += catalog().pack(card.pack).name.split()
    words += ["playable" if is_playable(card) else "unplayable", *["weakness"] * bool(card.weakness)]
    return "".join(f" {fold(word)}" for word in words)
