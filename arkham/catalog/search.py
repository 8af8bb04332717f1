"""Finding the cards that fit a description."""

from collections.abc import Collection, Iterable

from arkham.catalog.errors import CatalogError
from arkham.catalog.facts import CardFacts
from arkham.catalog.index import CardFilter
from arkham.catalog.loader import catalog
from arkham.catalog.names import did_you_mean, fold
from arkham.catalog.synced import printed_wording
from arkham.catalog.vocabulary import CardType, Keyword

_MOST_LISTED = 12


def search_cards(
    name: str | None = None,
    *,
    traits: Collection[str] = (),
    keywords: Collection[str] = (),
    classes: Collection[str] = (),
    types: Collection[str] = (),
    packs: Collection[str] = (),
    levels: Collection[int] = (),
    text: str | None = None,
) -> list[CardFacts]:
    """The cards with all the traits and keywords given, and any one of the classes, types, packs and levels.

    `name` is part of a title or subtitle, and `text` part of the synced wording. Each card comes once, in its first
    printing among the packs searched. The back of a card is found only by its name.
    """
    cards = catalog()
    tests: list[CardFilter] = [] if name else [lambda card: not card.is_back]
    if traits:
        all_traits = _known("trait", traits, {trait for card in cards for trait in card.traits})
        tests.append(lambda card: all_traits <= card.traits)
    if keywords:
        all_keywords = _known("keyword", keywords, Keyword)
        tests.append(lambda card: all_keywords <= card.keywords)
    if classes:
        any_class = _known("class", classes, {each for card in cards for each in card.classes})
        tests.append(lambda card: not any_class.isdisjoint(card.classes))
    if types:
        any_type = _known("type", types, CardType)
        tests.append(lambda card: card.type in any_type)
    if packs:
        any_pack = {cards.pack(pack).code for pack in packs}
        tests.append(lambda card: card.pack in any_pack)
    if levels:
        tests.append(lambda card: card.level in levels)
    if name:
        tests.append(_by_name(name))
    if text:
        tests.append(_by_text(text))

    found: dict[str, CardFacts] = {}
    for card in cards:
        if all(test(card) for test in tests):
            found.setdefault(card.reprint_of or card.code, card)
    return list(found.values())


def _known(kind: str, typed: Iterable[str], words: Iterable[str]) -> set[str]:
    spellings = {fold(word): str(word) for word in sorted(words)}
    for word in typed:
        if fold(word) not in spellings:
            listed = f" Give one of: {', '.join(spellings.values())}." if len(spellings) <= _MOST_LISTED else ""
            raise CatalogError(f"No card has the {kind} {word!r}.{did_you_mean(word, spellings.values()) or listed}")
    return {spellings[fold(word)] for word in typed}


def _by_name(name: str) -> CardFilter:
    part, wording = fold(name), printed_wording()

    def test(card: CardFacts) -> bool:
        synced = wording.get(card.code, card)
        names = (card.label, f"{synced.name} {synced.subname or ''}")
        return part == card.code or any(part and part in fold(each) for each in names)

    return test


def _by_text(text: str) -> CardFilter:
    if not (wording := printed_wording()):
        raise CatalogError("Searching the text needs the printed wording; run arkham cards sync.")
    part = fold(text)
    return lambda card: card.code in wording and part in fold(wording[card.code].plain("text"))
