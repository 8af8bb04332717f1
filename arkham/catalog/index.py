"""Looking cards up by code, name and encounter set."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from arkham.catalog.errors import AmbiguousCardError, CatalogError, UnknownCardError
from arkham.catalog.facts import CardFacts
from arkham.catalog.files import Pack
from arkham.catalog.names import did_you_mean, fold, parse_name
from arkham.catalog.taboos import TabooList
from arkham.catalog.vocabulary import CardType


class Catalog:
    """Every known card, pack and taboo list. Iteration goes pack by pack, in order of code."""

    def __init__(self, packs: Iterable[Pack], cards: Iterable[CardFacts], taboos: Iterable[TabooList] = ()) -> None:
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

    def find(self, name: str, type: CardType | None = None) -> CardFacts:
        """The one card that a code or a name means. See `matches` for how names are read."""
        found = self.matches(name, type)
        if len(found) == 1:
            return found[0]
        if found:
            listed = "; ".join(f"{card.code} {card.label}" for card in found)
            raise AmbiguousCardError(f"{name!r} could be several cards; use a code: {listed}.", tuple(found))
        raise UnknownCardError(f"No {type or 'card'} is called {name!r}.{self._suggestions(name, type)}")

    def matches(self, name: str, type: CardType | None = None) -> list[CardFacts]:
        """Every card that a code, or a title with an optional "(2)" and "(Subtitle)", could mean.

        A reprint gives its original; so does an alternate, unless its code is given. A title without
        a level means level 0 or no level, if there is such a card.
        """
        if (code := name.strip().lower()) in self:
            return [card for card in [self.original(code)] if type in (None, card.type)]
        # A few titles end in brackets of their own.
        whole = "(" in name and any("(" in card.name for card in self._by_title.get(fold(name), ()))
        title, subname, level = (fold(name), None, None) if whole else parse_name(name)
        found = [
            card
            for card in self._by_title.get(title, ())
            if type in (None, card.type)
            and subname in (None, fold(card.subname or ""))
            and level in (None, card.level or 0)
        ]
        found = [card for card in found if not card.level] or found
        # A title shared with the card's own back, or with a card bonded to it, means the card itself.
        codes = {card.code for card in found}
        found = [card for card in found if not (card.is_back and card.back in codes)]
        found = [card for card in found if card.bonded_to != card.name] or found
        originals = (self.original(card.alternate_of or card.code) for card in found)
        return list({card.code: card for card in originals}.values())

    def _suggestions(self, name: str, type: CardType | None) -> str:
        title = parse_name(name).title
        if versions := self._by_title.get(title):
            labels = dict.fromkeys(f"{card.label}, {card.type}" for card in versions)
            return f" With that title: {'; '.join(labels)}."
        return did_you_mean(title, (card.name for card in self if type in (None, card.type)))

    @cached_property
    def _by_title(self) -> dict[str, list[CardFacts]]:
        index = defaultdict(list)
        for card in self:
            index[fold(card.name)].append(card)
        return dict(index)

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
