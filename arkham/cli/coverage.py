"""`arkham cards coverage`."""

from collections import Counter
from typing import Annotated

import typer

from arkham.catalog import catalog
from arkham.cli.output import print_json, say
from arkham.content import playable_codes


def coverage(as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False) -> None:
    """Count the cards whose whole text is implemented, pack by pack. A reprint is playable if its original is."""
    cards, playable = catalog(), playable_codes()
    totals = Counter(facts.pack for facts in cards)
    missing = [facts for facts in cards if cards.original(facts.code).code not in playable]
    lacking = Counter(facts.pack for facts in missing)
    packs = {code: {"total": total, "playable": total - lacking[code]} for code, total in totals.items()}
    if as_json:
        print_json({"packs": packs, "unplayable": sorted(facts.code for facts in missing)})
        return
    covered = {code: counts for code, counts in packs.items() if counts["playable"]}
    names = {pack.code: pack.name for pack in cards.packs}
    width = max(len(names[code]) for code in covered)
    for code, counts in covered.items():
        share = counts["playable"] * 100 // counts["total"]
        say(f"{names[code]:<{width}}  {counts['playable']:>4} of {counts['total']:<4} {share:>3}%")
    say(f"No card is playable yet in the other {len(packs) - len(covered)} packs. --json lists every unplayable card.")
