"""Rewrite cards/playable.json, which says what is playable, and in which module, without loading the cards.

With --check, only say whether it is current.
"""

import json
import re
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

from arkham.catalog import catalog, data_folder
from arkham.catalog.taboos import code_in
from arkham.content import PLAYER
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.rules.faces import loaded_scripts


def cards_of(module: str) -> list[str]:
    """The cards that importing it adds."""
    before = set(loaded_scripts())
    import_module(module)
    return sorted(set(loaded_scripts()) - before)


def in_import_order() -> list[str]:
    """Each module after those that it imports, so that none is credited with another's cards."""
    sources = {
        ".".join([PLAYER, *path.relative_to(folder).with_suffix("").parts]): path.read_text(encoding="utf-8")
        for folder in import_module(PLAYER).__path__
        for path in sorted(Path(folder).glob("*/[!_]*.py"))
    }
    needs = {name: re.findall(rf"^from ({PLAYER}\S+) import", source, re.MULTILINE) for name, source in sources.items()}
    return list(TopologicalSorter(needs).static_order())


def listing() -> str:
    other = sorted([RANDOM_WEAKNESS, *[code for code in loaded_scripts() if code in catalog()]])
    found = {module.removeprefix(f"{PLAYER}."): cards_of(module) for module in in_import_order()}
    rows = [f"    {json.dumps(module)}: {json.dumps(codes)}" for module, codes in sorted(found.items()) if codes]
    player = ",\n".join(rows)
    derived = sorted(key for keys in found.values() for key in keys if code_in(key) not in catalog())
    lists = f'  "other": {json.dumps(other)},\n  "derived": {json.dumps(derived)}'
    return f'{{\n  "version": 1,\n  "player": {{\n{player}\n  }},\n{lists}\n}}\n'


if __name__ == "__main__":
    path = data_folder("cards") / "playable.json"
    if sys.argv[1:] != ["--check"]:
        path.write_text(listing(), encoding="utf-8", newline="\n")
    elif path.read_text(encoding="utf-8") != listing():
        sys.exit("cards/playable.json is out of date: run tools/list_playable.py")
