"""The arguments that the deck commands share."""

from typing import Annotated

import typer

DECK_HELP = "A file, an ArkhamDB or arkham.build link, a bundled deck's name, or - for standard input."

DeckArgument = Annotated[str, typer.Argument(metavar="DECK", help=DECK_HELP)]
TabooOption = Annotated[
    str | None,
    typer.Option("--taboo", metavar="LIST", help="A taboo list's number, latest or none; outranks the file."),
]
ChoiceOption = Annotated[
    list[str] | None,
    typer.Option(
        "--choice",
        metavar="CHOICE",
        help="What the file leaves out, such as guardian, 40, parallel-back or KEY=VALUE. May be repeated.",
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
