"""`arkham cards coverage`."""

from collections import Counter
from typing import Annotated

import typer

from arkham.catalog import catalog
from arkham.cli.output import print_json, say
from arkham.content import playable_codes


def coverage(as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False) -> None:
    """Count the cards whose whole text is implemented, pack by pack. A reprint is playable if its original is.

    Story cards that come only from a scenario which cannot be played are not playable either, and are listed apart.
    """
    cards, playable = catalog(), playable_codes()
    sets_in_play = {None, *(cards[code].encounter_set for code in playable)}
    counted = [facts for facts in cards if facts.encounter_set in sets_in_play]
    apart = sorted(facts.code for facts in cards if facts.encounter_set not in sets_in_play)
    missing = [facts for facts in counted if cards.original(facts.code).code not in playable]
    totals, lacking = Counter(facts.pack for facts in counted), Counter(facts.pack for facts in missing)
    packs = {code: {"total": total, "playable": total - lacking[code]} for code, total in totals.items()}
    if as_json:
        print_json({"packs": packs, "unplayable": sorted(facts.code for facts in missing), "other_scenarios": apart})
        return
    covered = {code: counts for code, counts in packs.items() if counts["playable"]}
    names = {pack.code: pack.name for pack in cards.packs}
    width = max(len(names[code]) for code in covered)
    for code, counts in covered.items():
        share = counts["playable"] * 100 // counts["total"]
        say(f"{names[code]:<{width}}  {counts['playable']:>4} of {counts['total']:<4} {share:>3}%")
    say(f"No card is playable yet in the other {len(packs) - len(covered)} packs. --json lists every unplayable card.")
    say(f"Not counted: {len(apart)} story cards from scenarios that cannot be played.")
