"""Card facts: their models, the bundled data, and look-up by code or name."""

from arkham.catalog.deckbuilding import (
    AtLeast,
    Customization,
    DeckEffect,
    DeckOption,
    DeckRules,
    Discount,
    Quota,
    Restriction,
    Signature,
)
from arkham.catalog.errors import AmbiguousCardError, CatalogError, UnknownCardError
from arkham.catalog.facts import CardFacts, Icons, UnrevealedSide, Uses
from arkham.catalog.files import Pack, data_folder
from arkham.catalog.home import user_folder
from arkham.catalog.index import Catalog
from arkham.catalog.loader import catalog, load_catalog
from arkham.catalog.names import did_you_mean
from arkham.catalog.playable import playable_codes
from arkham.catalog.search import search_cards
from arkham.catalog.synced import Wording, printed_wording
from arkham.catalog.taboos import TabooEntry, TabooList
from arkham.catalog.vocabulary import CardType, Keyword, Record, Slot, Tag
from arkham.errors import ArkhamError

__all__ = [
    "AmbiguousCardError",
    "ArkhamError",
    "AtLeast",
    "CardFacts",
    "CardType",
    "Catalog",
    "CatalogError",
    "Customization",
    "DeckEffect",
    "DeckOption",
    "DeckRules",
    "Discount",
    "Icons",
    "Keyword",
    "Pack",
    "Quota",
    "Record",
    "Restriction",
    "Signature",
    "Slot",
    "TabooEntry",
    "TabooList",
    "Tag",
    "UnknownCardError",
    "UnrevealedSide",
    "Uses",
    "Wording",
    "catalog",
    "data_folder",
    "did_you_mean",
    "load_catalog",
    "playable_codes",
    "printed_wording",
    "search_cards",
    "user_folder",
]
