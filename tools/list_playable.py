"""Rewrite cards/playable.json, which says what is playable, and in which module, without loading the cards.

With --check, only say whether it is current.
"""

import json
import sys
from importlib import import_module
from pkgutil import walk_packages

from arkham.catalog import catalog, data_folder
from arkham.content import PLAYER
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.rules.faces import loaded_scripts


def cards_of(module: str) -> list[str]:
    """The cards that importing it adds."""
    before = set(loaded_scripts())
    import_module(module)
    return sorted(set(loaded_scripts()) - before)


def listing() -> str:
    other = sorted([RANDOM_WEAKNESS, *[code for code in loaded_scripts() if code in catalog()]])
    rows = [
        f"    {json.dumps(module.name.removeprefix(f'{PLAYER}.'))}: {json.dumps(codes)}"
        for module in walk_packages(import_module(PLAYER).__path__, f"{PLAYER}.")
        if (codes := cards_of(module.name))
    ]
    player = ",\n".join(rows)
    return f'{{\n  "version": 1,\n  "player": {{\n{player}\n  }},\n  "other": {json.dumps(other)}\n}}\n'


if __name__ == "__main__":
    path = data_folder("cards") / "playable.json"
    if sys.argv[1:] != ["--check"]:
        path.write_text(listing(), encoding="utf-8", newline="\n")
    elif path.read_text(encoding="utf-8") != listing():
        sys.exit("cards/playable.json is out of date: run tools/list_playable.py")
