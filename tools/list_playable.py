"""Rewrite cards/playable.json, from which deck checks learn what is playable without loading the engine."""

import json

from arkham.catalog import data_folder
from arkham.content import playable_codes


def main() -> None:
    text = json.dumps({"version": 1, "codes": sorted(playable_codes())}, indent=0)
    (data_folder("cards") / "playable.json").write_text(text + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
