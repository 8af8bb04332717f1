"""Have the greedy bot play whole eight-part campaigns, buying upgrades, with every invariant checked.

The pairs of bundled decks take turns, and each deck buys from its list in the folder `upgrades`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from arkham.sim import simulate

_LISTS = Path(__file__).resolve().parent / "upgrades"
_PAIRS = [
    ("roland-banks", "tommy-muldoon"),
    ("daisy-walker", "tony-morgan"),
    ("tommy-muldoon", "agnes-baker"),
    ("wendy-adams", "roland-banks"),
]
"""The decks for side A and side B."""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=200)
    parser.add_argument("--difficulty", default="easy")
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args(arguments)
    totals, seed = Counter[str](), options.seed
    for place, pair in enumerate(_PAIRS[: options.campaigns]):
        count = len(range(place, options.campaigns, len(_PAIRS)))
        report = simulate(
            "dream-eaters",
            pair[:1],
            decks_b=pair[1:],
            upgrades=[_LISTS / f"{deck}.txt" for deck in pair],
            games=count,
            difficulty=options.difficulty,
            seed=seed,
            check=True,
            workers=options.workers,
        ).as_dict()
        scenarios = [played for side in report["sides"].values() for played in side.values()]
        figures = {
            "campaigns": report["games"],
            "errors": report["errors"],
            "scenarios played": sum(played["games"] for played in scenarios),
            "scenarios won": sum(played["wins"] for played in scenarios),
            "upgrades bought": sum(upgrade["bought"] for upgrade in report["upgrades"]),
        }
        print(" and ".join(pair), figures, "epilogues", report["epilogues"], *report["failures"], flush=True)
        totals.update(figures)
        seed += count
    print(", ".join(f"{name}: {total}" for name, total in totals.items()))
    return int(totals["errors"] > 0)


if __name__ == "__main__":
    sys.exit(main())
