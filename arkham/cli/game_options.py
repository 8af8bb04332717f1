"""The options that every command which starts a game shares."""

from collections.abc import Sequence
from typing import Annotated

import typer

from arkham.cli.arguments import name_and_number
from arkham.cli.output import warn
from arkham.decks import Deck, check_deck, import_deck, unplayable
from arkham.game.background import Background
from arkham.game.starting import MOST_INVESTIGATORS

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
Records = Annotated[
    list[str] | None,
    typer.Option(
        "--record",
        metavar="ENTRY",
        help='A campaign log entry, in place of the standalone ones. Repeat it, or give "none".',
    ),
]
Tallies = Annotated[list[str] | None, typer.Option("--tally", metavar="NAME=N", help="A tally from the campaign log.")]
Bag = Annotated[
    str | None, typer.Option("--bag", metavar="TOKENS", help='The whole chaos bag, such as "0,-1,skull,elder sign".')
]
StoryCards = Annotated[
    list[str] | None,
    typer.Option("--story-card", metavar="CARD[=N]", help="Add a story card to the first deck, or to deck number N."),
]
SkipUnplayable = Annotated[
    bool, typer.Option("--skip-unplayable", help="Leave out the cards that the engine cannot play yet, and say so.")
]
SCENARIO_HELP = "Its title, such as waking-nightmare, or its number, 1a to 4b. `arkham scenarios` lists them."


def open_decks(arguments: Sequence[str], players: int | None = None) -> list[Deck]:
    """An illegal deck can still be played, with a warning, as it can at a table."""
    decks = []
    for argument in arguments:
        deck, notes = import_deck(argument)
        decks.append(deck)
        warn_if_illegal(deck, players or len(arguments), notes)
    return decks


def warn_if_illegal(deck: Deck, players: int, notes: Sequence[str] = ()) -> None:
    if not unplayable(deck):
        problems = check_deck(deck, players=min(players, MOST_INVESTIGATORS)).problems
        for line in [*notes, *[f"Not a legal deck: {problem.message}" for problem in problems]]:
            warn(f"{deck.name}: {line}")


def read_background(
    records: list[str] | None, tallies: list[str] | None, bag: str | None, story_cards: list[str] | None
) -> Background:
    numbered_cards = [
        name_and_number(card if "=" in card else f"{card}=1", "--story-card") for card in story_cards or ()
    ]
    return Background(
        record=[entry for entry in records if entry.casefold() != "none"] if records else None,
        tallies=dict(name_and_number(tally, "--tally") for tally in tallies or ()),
        bag=None if bag is None else [token for token in bag.split(",") if token.strip()],
        story_cards={card: number - 1 for card, number in numbered_cards},
    )
