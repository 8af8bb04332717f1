"""`arkham play`."""

from pathlib import Path
from typing import Annotated

import typer

from arkham.catalog.campaigns import scenario_facts
from arkham.cli.game_options import (
    SCENARIO_HELP,
    Bag,
    Decks,
    DifficultyName,
    Records,
    SkipUnplayable,
    StoryCards,
    Tallies,
    Weaknesses,
    open_decks,
    read_background,
)
from arkham.cli.hosting import has_terminal, open_app
from arkham.cli.output import FAULT_FOUND, say
from arkham.cli.plain.board import ending
from arkham.cli.plain.session import PlainSession
from arkham.cli.plain.terminal import show
from arkham.decks.playability import skip_unplayable
from arkham.errors import ArkhamError
from arkham.game.game import Game
from arkham.kernel import seed_or_random
from arkham.session.saves import SaveFile, new_session, saved_seating
from arkham.session.seating import Seating
from arkham.session.session import Session
from arkham.session.settings import Settings

_FIRST_SCENARIO = "beyond-the-gates-of-sleep"
_FIRST_DECK = "roland-banks"
_PARTNER = "greedy"


def play(
    scenario: Annotated[str | None, typer.Argument(metavar="SCENARIO", help=SCENARIO_HELP)] = None,
    decks: Decks = None,
    difficulty: DifficultyName = "standard",
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed and choices give the same game.")] = None,
    weaknesses: Weaknesses = None,
    records: Records = None,
    tallies: Tallies = None,
    bag: Bag = None,
    story_cards: StoryCards = None,
    skips_unplayable: SkipUnplayable = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="Numbered options, with answers read from standard input.")
    ] = False,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="N[=BOT]", help=f"Let a bot play deck number N. By default it is {_PARTNER}."),
    ] = None,
    shared: Annotated[
        bool, typer.Option("--shared", help="Several people share the keyboard, and keep their secrets.")
    ] = False,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
    case: Annotated[
        str | None, typer.Option("--from", metavar="CASE", help="Start from the position in a case file.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save, instead of your data folder.")
    ] = None,
) -> None:
    """Play a scenario. It is saved after every choice.

    With no scenario or deck named, Roland Banks plays Beyond the Gates of Sleep.
    """
    if save is not None and save != resume and save.exists():
        raise ArkhamError(f"{save} exists already. Use --resume to go on with it, or give --save another name.")
    is_set_up = any((scenario, decks, weaknesses, records, tallies, bag, story_cards)) or seed is not None
    seating, title = Seating(), None
    if case is not None:
        if is_set_up or resume is not None:
            raise ArkhamError("A case has its own position, so --from takes no scenario, deck, seed, log or --resume.")
        from arkham.testing.cases.verifying import game_from  # Other games do not pay for the case reader.

        game = game_from(case)
    elif resume is not None:
        if is_set_up:
            raise ArkhamError("A saved game is set up already, so --resume takes no scenario, deck, seed or log.")
        game, seating = Game.load(resume), saved_seating(resume)
    else:
        seed = seed_or_random(seed)
        chosen = open_decks(decks or [_FIRST_DECK])
        chosen, left_out = skip_unplayable(chosen) if skips_unplayable else (chosen, [])
        game = Game.start(
            scenario or _FIRST_SCENARIO,
            chosen,
            difficulty=difficulty,
            seed=seed,
            weaknesses=weaknesses or (),
            background=read_background(records, tallies, bag, story_cards),
        )
        view = game.view(0)
        title = " ".join([f"{scenario_facts(view.scenario).title}, {view.difficulty}, seed {seed}.", *left_out])
    seats = len(game.view(0).investigators)
    seating = Seating(dict(_bot(bot, seats) for bot in bots or ()) or seating.bots, shared or seating.shared)
    session, path = new_session(game, Settings.load(), seating, save or resume)
    if title is not None:
        say(title)
    _host(session, path, plain=plain or not has_terminal())


def _bot(argument: str, seats: int) -> tuple[int, str]:
    number, _, name = argument.partition("=")
    if number.strip() not in [str(seat + 1) for seat in range(seats)]:
        raise ArkhamError(f"--bot takes the number of a deck, from 1 to {seats}, not {number!r}.")
    return int(number) - 1, name.strip().casefold() or _PARTNER


def _host(session: Session, path: Path, *, plain: bool) -> None:
    if plain:
        PlainSession(session).run()
    else:
        open_app(session)
        if session.game.outcome is not None:
            show(ending(session.game.outcome))
    if session.game.outcome is None:
        SaveFile(path, session.game)(session.game, session.seating)  # A failure now is the command's own.
        say(f'Saved. To go on: arkham play --resume "{path}"')
    if session.faults:
        raise typer.Exit(FAULT_FOUND)
