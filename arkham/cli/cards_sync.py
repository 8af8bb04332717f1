"""`arkham cards sync`."""

from pathlib import Path
from typing import Annotated

import typer

from arkham.catalog.synced import ENGLISH
from arkham.catalog.syncing import sync_cards
from arkham.cli.deck_options import JsonOption
from arkham.cli.output import print_json, say, warn
from arkham.decks.phrases import counted


def sync(
    checkout: Annotated[
        Path | None, typer.Option("--from", metavar="FOLDER", help="A checkout of arkhamdb-json-data, not the site.")
    ] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help="The language to show cards in, such as de.")] = ENGLISH,
    as_json: JsonOption = False,
) -> None:
    """Load printed wording, translations and newer cards from ArkhamDB into your data folder."""
    report = sync_cards(checkout, language, progress=warn)
    for reason in report.left_out:
        warn(f"Left out {reason}")
    if as_json:
        print_json(report._asdict())
        return
    translated = f" ({report.translated} in {report.language})" if report.translated else ""
    say(f"Synced the wording of {counted(report.worded, 'card')}{translated}.")
    newer = f"{counted(report.new_cards, 'card')}, {counted(report.new_taboo_lists, 'taboo list')}"
    say(f"Newer than this release: {newer}.")
