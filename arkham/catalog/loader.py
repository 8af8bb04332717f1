"""Building a Catalog from a folder of card files."""

from collections import defaultdict
from functools import cache
from pathlib import Path

from arkham.catalog.errors import CatalogError
from arkham.catalog.facts import CardFacts
from arkham.catalog.files import PackFile, Reprint, TabooFile, data_folder, read_file
from arkham.catalog.index import Catalog
from arkham.catalog.taboos import TabooList


@cache
def catalog() -> Catalog:
    """The bundled cards, loaded once."""
    return load_catalog(data_folder("cards"))


def load_catalog(folder: Path) -> Catalog:
    """Load and cross-check the packs/ and taboos/ of a folder laid out like cards/."""
    files = {path: read_file(path, PackFile) for path in sorted((folder / "packs").glob("*.json"))}
    if not files:
        raise CatalogError(f"{folder / 'packs'}: no card files here.")
    files = dict(sorted(files.items(), key=lambda item: item[1].pack.position))

    records: dict[str, CardFacts | Reprint] = {}
    paths: dict[str, Path] = {}
    for path, file in files.items():
        printings: list[CardFacts | Reprint] = [*file.cards, *file.reprints]
        for record in sorted(printings, key=lambda record: record.code):
            if record.code in records:
                raise _fault(path, record.code, "code", f"already used in {paths[record.code].name}")
            records[record.code], paths[record.code] = record, path

    for code, record in records.items():
        _check_references(record, files[paths[code]].pack.code, records, paths[code])
    cards = [_complete(record, files[paths[code]].pack.code, records, paths[code]) for code, record in records.items()]
    return Catalog((file.pack for file in files.values()), cards, _load_taboos(folder / "taboos", cards))


def _fault(path: Path, code: str, field: str, problem: str) -> CatalogError:
    return CatalogError(f"{path}: card {code}, field {field}: {problem}")


def _check_references(
    record: CardFacts | Reprint, pack: str, records: dict[str, CardFacts | Reprint], path: Path
) -> None:
    references = [("reprint_of", record.reprint_of)]
    if isinstance(record, CardFacts):
        if record.pack != pack:
            raise _fault(path, record.code, "pack", f"should be {pack!r}, as in the file's heading")
        references += [("back", record.back), ("alternate_of", record.alternate_of)]
        references += [("signature_of", code) for code in record.signature_of]
        if record.deck_rules:
            references += [("deck_rules", code) for group in record.deck_rules.signatures for code in group.codes]
    for field, code in references:
        if code is not None and code not in records:
            raise _fault(path, record.code, field, f"no card has the code {code}")


def _complete(record: CardFacts | Reprint, pack: str, records: dict[str, CardFacts | Reprint], path: Path) -> CardFacts:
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


def _load_taboos(folder: Path, cards: list[CardFacts]) -> list[TabooList]:
    originals = {card.code: card.reprint_of or card.code for card in cards}
    printings = defaultdict(list)
    for code, original in originals.items():
        printings[original].append(code)

    taboos = []
    for path in sorted(folder.glob("*.json")):
        file = read_file(path, TabooFile)
        entries = {}
        for entry in file.cards:
            if entry.code not in originals:
                raise _fault(path, entry.code, "code", "no card has this code")
            entries.update(dict.fromkeys(printings[originals[entry.code]], entry))
        taboos.append(TabooList(id=file.id, start=file.start, entries=entries))
    return taboos
