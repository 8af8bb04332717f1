"""Looking cards up by code, name and encounter set."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property

from arkham.catalog.errors import AmbiguousCardError, CatalogError, UnknownCardError
from arkham.catalog.facts import CardFacts
from arkham.catalog.files import Pack
from arkham.catalog.names import Reading, bare_title, did_you_mean, fold, readings
from arkham.catalog.taboos import TabooList
from arkham.catalog.vocabulary import CardType, Keyword

_CODE_THEN_NAME = re.compile(r"([0-9]{5}[a-z]?)\s+(.+)")
CardFilter = Callable[[CardFacts], bool]


class Catalog:
    """Every known card, pack and taboo list. Iteration goes pack by pack, in order of code."""

    def __init__(
        self,
        packs: Iterable[Pack],
        cards: Iterable[CardFacts],
        taboos: Iterable[TabooList] = (),
        translated: Mapping[str, tuple[str, str | None]] | None = None,
    ) -> None:
        """`translated` gives, by code, a title and subtitle in another language that the card also answers to."""
        self._translated = translated or {}
        self.packs = tuple(packs)
        self.taboos = tuple(taboos)
        self._cards = {card.code: card for card in cards}

    def __getitem__(self, code: str) -> CardFacts:
        try:
            return self._cards[code]
        except KeyError:
            raise UnknownCardError(f"No card has the code {code!r}.") from None

    def __contains__(self, code: object) -> bool:
        return code in self._cards

    def __iter__(self) -> Iterator[CardFacts]:
        return iter(self._cards.values())

    def __len__(self) -> int:
        return len(self._cards)

    def original(self, code: str) -> CardFacts:
        """The first printing of a card. An alternate has rules of its own, so it is its own original."""
        card = self[code]
        return self[card.reprint_of] if card.reprint_of else card

    def encounter_set(self, name: str) -> list[CardFacts]:
        """The fronts of a set's cards, one record for all the copies of each."""
        if name not in self._by_set:
            raise CatalogError(f"No encounter set is called {name!r}.{did_you_mean(name, self._by_set)}")
        return list(self._by_set[name])

    def bonded_to(self, title: str) -> list[CardFacts]:
        """The faces that name this title in their Bonded keyword, without reprints."""
        return list(self._by_summoner.get(title, ()))

    def taboo(self, list_id: int) -> TabooList:
        for taboo in self.taboos:
            if taboo.id == list_id:
                return taboo
        known = ", ".join(str(taboo.id) for taboo in self.taboos)
        raise CatalogError(f"There is no taboo list {list_id}; the lists are {known}.")

    def pack(self, name: str) -> Pack:
        """A pack, by its code or its name."""
        if pack := self._packs_by_name.get(fold(name)):
            return pack
        raise CatalogError(f"No pack is called {name!r}.{did_you_mean(name, (pack.name for pack in self.packs))}")

    def titled(self, title: str) -> list[CardFacts]:
        """Every printing of every card with this title."""
        return list(self._by_title.get(fold(title), ()))

    def find(self, name: str, type: CardType | None = None, *, among: CardFilter | None = None) -> CardFacts:
        """The one card that a code or a name means. See `matches` for how names are read."""
        found = self.matches(name, type, among=among)
        if len(found) == 1:
            return found[0]
        if found:
            raise AmbiguousCardError.among(name, found)
        raise UnknownCardError(f"No {type or 'card'} is called {name!r}.{self.suggestions(name, type, among=among)}")

    def matches(self, name: str, type: CardType | None = None, *, among: CardFilter | None = None) -> list[CardFacts]:
        """Every card that a code could mean, or a title followed by any of level, subtitle, class, pack and code.

        A reprint gives its original. A title without a level means level 0 or no level, if there is such a card, and
        the usual card rather than its alternate. A scenario's card hides no player card. `among` limits the cards that
        a title can mean, never a code.
        """
        name = name.strip()
        if (code := name.lower()) in self:
            return [card for card in [self.original(code)] if type in (None, card.type)]
        if (coded := _CODE_THEN_NAME.fullmatch(name)) and coded[1] in self:
            name = f"{coded[2]} ({coded[1]})"
        for reading in readings(name, self._by_title):
            printings = [
                card
                for card in self._by_title[reading.title]
                if type in (None, card.type) and (among is None or card.code in reading.qualifiers or among(card))
            ]
            if printings and (found := self._qualified(printings, reading)):
                return found
        return []

    def suggestions(self, name: str, type: CardType | None = None, *, among: CardFilter | None = None) -> str:
        """A sentence, with a leading space, about the cards that a name without a match may have meant; or nothing."""
        title = bare_title(name)
        if versions := [card for card in self.titled(title) if among is None or among(card)]:
            labels = dict.fromkeys(f"{card.label}, {card.type}" for card in versions)
            return f" With that title: {'; '.join(labels)}."
        cards = [card for card in self if type in (None, card.type) and (among is None or among(card))]
        translated = (self._translated[card.code][0] for card in cards if card.code in self._translated)
        return did_you_mean(title, [*(card.name for card in cards), *translated])

    def _qualified(self, found: list[CardFacts], reading: Reading) -> list[CardFacts]:
        packs = []
        for qualifier in reading.qualifiers:
            if described := [card for card in found if qualifier in self._descriptions(card)]:
                found = described
            # The repackaged cycles have names of their own, but no cards.
            elif qualifier in self._packs_by_name or qualifier.endswith(("investigatorexpansion", "campaignexpansion")):
                packs.append(self._packs_by_name.get(qualifier))
            else:
                return []
        # A scenario's card that shares a title with a player card of a higher level is no version of it.
        if any(not card.level and not card.encounter_set for card in found):
            found = [card for card in found if not card.level]
        for pack in filter(None, packs):
            found = [card for card in found if card.pack == pack.code] or found
        # A title shared with the card's own back, or with a card bonded to it, means the card itself.
        codes = {card.code for card in found}
        found = [card for card in found if not (card.is_back and card.back in codes)]
        found = [card for card in found if card.bonded_to != card.name] or found
        originals = {card.code: card for card in (self.original(card.code) for card in found)}
        return [card for card in originals.values() if card.alternate_of not in originals]

    def _descriptions(self, card: CardFacts) -> set[str]:
        subtitles = (card.subname, self._translated.get(card.code, ("", None))[1])
        words = {card.code, f"level{card.level or 0}", card.type, *card.classes, *map(fold, filter(None, subtitles))}
        if card.alternate_of:
            words.add("advanced" if Keyword.ADVANCED in card.keywords else "parallel")
        if card.weakness:
            words |= {"weakness", f"{card.weakness}weakness"}
        return words

    @cached_property
    def _packs_by_name(self) -> dict[str, Pack]:
        return {fold(name): pack for pack in self.packs for name in (pack.code, pack.name)}

    @cached_property
    def _by_title(self) -> dict[str, list[CardFacts]]:
        english, translated = defaultdict(list), defaultdict(list)
        for card in self:
            english[fold(card.name)].append(card)
            if card.code in self._translated:
                translated[fold(self._translated[card.code][0])].append(card)
        # An English title keeps its meaning, so that a list reads the same on every machine.
        return {**translated, **english}

    @cached_property
    def _by_set(self) -> dict[str, list[CardFacts]]:
        index = defaultdict(list)
        for card in self:
            if card.encounter_set and not card.is_back:
                index[card.encounter_set].append(card)
        return dict(index)

    @cached_property
    def _by_summoner(self) -> dict[str, list[CardFacts]]:
        index = defaultdict(list)
        for card in self:
            if card.bonded_to and not card.reprint_of:
                index[card.bonded_to].append(card)
        return dict(index)
