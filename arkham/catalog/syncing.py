"""Loading ArkhamDB's printed wording, translations and newer cards into the user's data folder."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from arkham.catalog.converter import api
from arkham.catalog.converter.newer import newer_packs, newer_taboos
from arkham.catalog.converter.source import (
    Raw,
    SourceError,
    by_code,
    faults_at,
    read_card_files,
    read_cards,
    read_packs,
    read_records,
)
from arkham.catalog.files import Pack, data_folder
from arkham.catalog.index import Catalog
from arkham.catalog.loader import catalog, load_catalog
from arkham.catalog.storing import replace_files
from arkham.catalog.synced import ENGLISH, SyncedFacts, Wording, WordingFile, facts_path, language_code, wording_path

Progress = Callable[[str], None]


class SyncReport(NamedTuple):
    language: str
    worded: int
    translated: int
    new_cards: int
    new_taboo_lists: int
    left_out: tuple[str, ...]


class _Source(NamedTuple):
    cards: dict[str, Raw]
    packs: list[Pack]
    taboos: list[Raw]
    translations: list[Raw]


def sync_cards(
    checkout: Path | None = None, language: str = ENGLISH, progress: Progress = lambda _: None
) -> SyncReport:
    """Sync from a checkout of ArkhamDB's data, or else from its API. Nothing is replaced until all has been read."""
    language, folder = language_code(language), data_folder("cards")
    bundled = load_catalog(folder)
    source = _read_checkout(checkout, language, progress) if checkout else _fetch(bundled, language, progress)

    progress(f"Converting {len(source.cards)} cards")
    left_out: list[str] = []
    with faults_at("the card data"):
        packs = tuple(newer_packs(bundled, source.cards, source.packs, left_out))
    facts = SyncedFacts(format=1, language=language, packs=packs)
    known = load_catalog(folder, facts)
    taboos = tuple(newer_taboos(known, source.cards, source.taboos, left_out))

    english = {code: _wording(card) for code, card in source.cards.items() if code in known}
    if not english:
        raise SourceError("The source has none of the game's cards.")
    translated = _translated(known, english, source.translations)
    if language != ENGLISH and not translated:
        raise SourceError(f"The source has no translation into {language}.")
    titles = {code: (wording.name, wording.subname) for code, wording in translated.items()}

    progress(f"Writing to {facts_path().parent}")
    files = {
        wording_path(ENGLISH): WordingFile(format=1, wording=english),
        wording_path(language): WordingFile(format=1, wording=english | translated),
        # Last, since it names the wording to use.
        facts_path(): facts.model_copy(update={"taboos": taboos, "titles": titles}),
    }
    try:
        replace_files({path: file.model_dump_json(exclude_defaults=True) for path, file in files.items()})
    except OSError as error:
        raise SourceError(f"{facts_path().parent}: cannot be written: {error.strerror}.") from error
    catalog.cache_clear()
    return SyncReport(language, len(english), len(translated), len(known) - len(bundled), len(taboos), tuple(left_out))


def _read_checkout(checkout: Path, language: str, progress: Progress) -> _Source:
    offered = sorted({ENGLISH, *(path.parent.name for path in checkout.glob("translations/*/pack"))})
    cards = read_cards(checkout)
    if language not in offered:
        raise SourceError(f"{checkout}: no translation into {language}; it has {', '.join(offered)}.")
    packs, taboos = read_packs(checkout), read_records(checkout / "taboos.json", code=str)
    translations = [] if language == ENGLISH else read_card_files(checkout / "translations" / language)
    progress(f"Read {len(packs)} packs from {checkout}")
    return _Source(cards, packs, taboos, translations)


def _fetch(bundled: Catalog, language: str, progress: Progress) -> _Source:
    packs = api.fetch_packs(bundled.packs)
    progress(f"Fetched the list of {len(packs)} packs; fetching taboo lists")
    taboos = api.fetch_taboos()
    progress("Fetching cards (several MB)")
    cards = by_code(api.fetch_cards())
    if language == ENGLISH:
        return _Source(cards, packs, taboos, [])
    progress(f"Fetching the translation into {language}")
    return _Source(cards, packs, taboos, api.fetch_cards(language))


def _wording(record: Raw, fallback: Wording | None = None) -> Wording:
    fields = {field: record[field] for field in Wording.model_fields if record.get(field)}
    with faults_at(f"{record['file']}: card {record['code']}"):
        return Wording.model_validate((fallback.model_dump() if fallback else {}) | fields)


def _translated(known: Catalog, english: dict[str, Wording], translations: list[Raw]) -> dict[str, Wording]:
    """The cards whose wording differs from the English. A reprint borrows its original's translation."""
    records, translated = {record["code"]: record for record in translations}, {}
    for code, wording in english.items():
        record = records.get(code) or records.get(known.original(code).code)
        if record and (other := _wording(record, wording)) != wording:
            translated[code] = other
    return translated
