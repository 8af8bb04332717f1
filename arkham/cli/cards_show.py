"""`arkham cards show`."""

from typing import Annotated

import typer

from arkham.catalog import catalog, playable_codes, printed_wording
from arkham.cli.deck_options import JsonOption
from arkham.cli.output import print_json, say
from arkham.session.card_facts import fact_rows, printed_lines


def show(
    name: Annotated[list[str], typer.Argument(metavar="CARD", help='A code, or a name such as "Beat Cop (2)".')],
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="A synced language; default: the latest.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a card's facts, and its printed wording if that has been synced."""
    card = catalog().find(" ".join(name))
    wording = printed_wording(language).get(card.code)
    playable = card.code in playable_codes()
    if as_json:
        words = wording.model_dump(exclude_none=True) if wording else None
        print_json(card.model_dump(mode="json", exclude_defaults=True) | {"playable": playable, "wording": words})
        return
    say(card.label)
    for title, value in (*fact_rows(card), ("Playable", "yes" if playable else "not yet")):
        say(f"  {title + ':':13} {value}")
    say()
    for line in printed_lines(card, wording) if wording else ["arkham cards sync adds the printed wording."]:
        say(line)
