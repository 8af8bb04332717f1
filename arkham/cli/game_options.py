"""The options that every command which starts a game shares."""

from collections.abc import Sequence
from typing import Annotated

import typer

from arkham.decks import Deck, load_deck

Decks = Annotated[
    list[str] | None,
    typer.Option(
        "--deck",
        metavar="DECK",
        help="A file, a link, or a bundled deck such as roland-banks. One for each investigator; the first leads.",
    ),
]
DifficultyName = Annotated[str, typer.Option("--difficulty", metavar="LEVEL", help="easy, standard, hard or expert.")]
Weaknesses = Annotated[
    list[str] | None,
    typer.Option(
        "--weakness",
        metavar="CARD",
        help="Use this basic weakness in place of a random one. Repeat it to fix more, in the order of the decks.",
    ),
]
SCENARIO_HELP = "beyond-the-gates-of-sleep (1a) or waking-nightmare (1b)."


def open_decks(arguments: Sequence[str]) -> list[Deck]:
    return [load_deck(argument) for argument in arguments]
