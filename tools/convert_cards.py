"""Rebuild cards/ from a checkout of the ArkhamDB data. See docs/card-data.md."""

import argparse
import sys
from pathlib import Path

from arkham.catalog import ArkhamError, load_catalog
from arkham.catalog.converter.cards import convert_cards
from arkham.catalog.converter.output import pack_file, write_folder
from arkham.catalog.converter.source import Raw, SourceError, read_cards, read_json, read_packs
from arkham.catalog.converter.taboos import convert_taboo

CARDS = Path(__file__).resolve().parent.parent / "cards"


def existing_symbols(folder: Path) -> dict[str, Raw]:
    """The symbols in an earlier conversion, read loosely so that they outlive a change of schema."""

    def side(record: Raw) -> Raw:
        return {key: record[key] for key in ("symbol", "connections") if key in record}

    return {
        card["code"]: {"revealed": side(card), "unrevealed": side(card.get("unrevealed", {}))}
        for path in folder.glob("packs/*.json")
        for card in read_json(path).get("cards", ())
        if card["type"] == "location"
    }


def convert(checkout: Path, locations: Path | None, output: Path) -> str:
    source, packs = read_cards(checkout), read_packs(checkout)
    symbols = read_json(locations) if locations else existing_symbols(output)
    cards = {card.code: card for card in convert_cards(source, packs, symbols)}
    pack_codes = {pack.code for pack in packs}
    for card in cards.values():
        if card.pack not in pack_codes:
            raise SourceError(f"{source[card.code]['file']}: card {card.code}, field pack_code: not in packs.json")
    files = [file for pack in packs if (file := pack_file(pack, cards)).cards or file.reprints]
    write_folder(output, files, [convert_taboo(taboo, source) for taboo in read_json(checkout / "taboos.json")])
    written = load_catalog(output)
    return f"Wrote {len(written)} cards in {len(written.packs)} packs, and {len(written.taboos)} taboo lists."


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of arkhamdb-json-data")
    parser.add_argument(
        "--locations", type=Path, metavar="FILE", help="location symbols (default: keep those in the output)"
    )
    parser.add_argument("--output", type=Path, metavar="FOLDER", default=CARDS, help="default: the project's cards/")
    options = parser.parse_args(arguments)
    try:
        print(convert(options.checkout, options.locations, options.output))
    except ArkhamError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
