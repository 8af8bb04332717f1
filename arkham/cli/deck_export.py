"""`arkham deck export`."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

import typer

from arkham.cli.deck_options import ChoiceOption, DeckArgument, TabooOption
from arkham.cli.files import Force, write_new
from arkham.cli.output import printable, warn
from arkham.decks import DeckError, export_deck, import_deck


class Form(StrEnum):
    JSON = auto()
    TEXT = auto()


def export(
    source: DeckArgument,
    form: Annotated[
        Form | None,
        typer.Option("--format", case_sensitive=False, help="Default: text for a .txt or .md file, otherwise json."),
    ] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write to this file.")] = None,
    force: Force = False,
    taboo: TabooOption = None,
    choice: ChoiceOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format json.")] = False,
) -> None:
    """Write a deck as ArkhamDB JSON, or as a list to read and edit."""
    if as_json and form is Form.TEXT:
        raise DeckError("--json and --format text contradict each other.")
    deck, notes = import_deck(source, taboo=taboo, choices=choice or ())
    is_text_file = output is not None and output.suffix.lower() in (".txt", ".md")
    text = export_deck(deck, "text" if form is Form.TEXT or (is_text_file and not form and not as_json) else "json")
    if output is None:
        print("\n".join(map(printable, text.splitlines())))
    else:
        write_new(output, text, force)
    for note in notes:
        warn(f"Note: {note}")
