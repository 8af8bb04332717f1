"""Building a Catalog from a folder of card files."""

import gc
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from arkham.catalog.clashes import refuse_clashes
from arkham.catalog.errors import CatalogError
from arkham.catalog.facts import CardFacts
from arkham.catalog.files import PackFile, Reprint, TabooFile, data_folder, read_file
from arkham.catalog.index import Catalog
from arkham.catalog.plugins import Plugin, plugins
from arkham.catalog.synced import SyncedFacts, facts_path, read_facts
from arkham.catalog.taboos import TabooList


@cache
def catalog() -> Catalog:
    """The bundled cards, any newer ones that the user has synced, and those of plugins, loaded once."""
    with _collector_paused():
        return _load(data_folder("cards"), read_facts(), plugins())


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no garbage, so collecting would only slow each command's start."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def load_catalog(folder: Path, synced: SyncedFacts | None = None) -> Catalog:
    """Load and cross-check the packs/ and taboos/ of a folder laid out like cards/, and add what `synced` has more."""
    return _load(folder, synced, ())


def _load(folder: Path, synced: SyncedFacts | None, added: Sequence[Plugin]) -> Catalog:
    files = [(path, read_file(path, PackFile)) for path in sorted((folder / "packs").glob("*.json"))]
    if not files:
        raise CatalogError(f"{folder / 'packs'}: no card files here.")
    taboos = [(path, read_file(path, TabooFile)) for path in sorted((folder / "taboos").glob("*.json"))]
    if synced:
        # A later release may bundle what an earlier one had to sync.
        codes = {record.code for _, file in files for record in file.printings}
        files += [(facts_path(), file.without(codes)) for file in synced.packs]
        ids = {file.id for _, file in taboos}
        taboos += [(facts_path(), file) for file in synced.taboos if file.id not in ids]
    files.sort(key=lambda item: item[1].pack.position)
    if added:
        refuse_clashes([file for _, file in files], added)
        files += [pack for plugin in added for pack in plugin.packs]

    records: dict[str, CardFacts | Reprint] = {}
    places: dict[str, tuple[Path, str]] = {}
    for path, file in files:
        for record in file.printings:
            if record.code in records:
                raise _fault(path, record.code, "code", f"already used in {places[record.code][0].name}")
            records[record.code], places[record.code] = record, (path, file.pack.code)

    for code, record in records.items():
        _check_references(record, records, *places[code])
    cards = [_complete(record, records, *places[code]) for code, record in records.items()]
    packs = {file.pack.code: file.pack for _, file in files}
    return Catalog(packs.values(), cards, _taboo_lists(taboos, cards), synced.titles if synced else None)


def _fault(path: Path, code: str, field: str, problem: str) -> CatalogError:
    return CatalogError(f"{path}: card {code}, field {field}: {problem}")


def _check_references(
    record: CardFacts | Reprint, records: dict[str, CardFacts | Reprint], path: Path, pack: str
) -> None:
    if isinstance(record, CardFacts) and record.pack != pack:
        raise _fault(path, record.code, "pack", f"should be {pack!r}, as in the file's heading")
    for field, code in references(record):
        if code not in records:
            raise _fault(path, record.code, field, f"no card has the code {code}")


def references(record: CardFacts | Reprint) -> list[tuple[str, str]]:
    """The other cards that a record names, each with the field that names it."""
    named = [("reprint_of", record.reprint_of)]
    if isinstance(record, CardFacts):
        named += [("back", record.back), ("alternate_of", record.alternate_of)]
        named += [("signature_of", code) for code in record.signature_of]
        for rules in (record.deck_rules, record.extra_deck_rules):
            if rules:
                named += [("deck_rules", code) for group in rules.signatures for code in group.codes]
    return [(field, code) for field, code in named if code is not None]


def _complete(record: CardFacts | Reprint, records: dict[str, CardFacts | Reprint], path: Path, pack: str) -> CardFacts:
    """Give a reprint its original's facts, and point it at the start of its chain."""
    original, seen = record, {record.code}
    while isinstance(original, Reprint) or original.reprint_of:
        original = records[str(original.reprint_of)]
        if original.code in seen:
            raise _fault(path, record.code, "reprint_of", "the chain of reprints goes in a circle")
        seen.add(original.code)
    if isinstance(record, Reprint):
        own = {"code": record.code, "pack": pack, "quantity": record.quantity, "reprint_of": original.code}
        return original.model_copy(update=own)
    return record if record is original else record.model_copy(update={"reprint_of": original.code})


def _taboo_lists(files: list[tuple[Path, TabooFile]], cards: list[CardFacts]) -> list[TabooList]:
    originals = {card.code: card.reprint_of or card.code for card in cards}
    printings = defaultdict(list)
    for code, original in originals.items():
        printings[original].append(code)

    taboos = []
    for path, file in files:
        entries = {}
        for entry in file.cards:
            if entry.code not in originals:
                raise _fault(path, entry.code, "code", "no card has this code")
            entries.update(dict.fromkeys(printings[originals[entry.code]], entry))
        # Its parts have just been validated, and building a second validator would slow every start.
        taboos.append(TabooList.model_construct(id=file.id, start=file.start, entries=entries))
    return taboos
