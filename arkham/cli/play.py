"""`arkham play`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from arkham.catalog import user_folder
from arkham.catalog.campaigns import scenario_facts
from arkham.cli.game_options import (
    SCENARIO_HELP,
    Bag,
    Decks,
    DifficultyName,
    Records,
    StoryCards,
    Tallies,
    Weaknesses,
    open_decks,
    read_background,
)
from arkham.cli.output import say
from arkham.cli.plain.session import PlainSession
from arkham.errors import ArkhamError
from arkham.game.game import Game, random_seed

_FIRST_SCENARIO = "beyond-the-gates-of-sleep"
_FIRST_DECK = "roland-banks"


def play(
    scenario: Annotated[str | None, typer.Argument(metavar="[SCENARIO]", help=SCENARIO_HELP)] = None,
    decks: Decks = None,
    difficulty: DifficultyName = "standard",
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed and choices give the same game.")] = None,
    weaknesses: Weaknesses = None,
    records: Records = None,
    tallies: Tallies = None,
    bag: Bag = None,
    story_cards: StoryCards = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Numbered options, with answers read from standard input.")
    ] = False,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
    case: Annotated[
        str | None, typer.Option("--from", metavar="CASE", help="Start from the position in a case file.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save, instead of your data folder.")
    ] = None,
) -> None:
    """Play a scenario. Leaving, or the end of input, saves the game.

    With no scenario or deck named, Roland Banks plays Beyond the Gates of Sleep.
    """
    if save is not None and save != resume and save.exists():
        raise ArkhamError(f"{save} exists already. Use --resume to go on with it, or give --save another name.")
    if case is not None:
        if any((scenario, decks, weaknesses, records, tallies, bag, story_cards, resume)) or seed is not None:
            raise ArkhamError("A case has its own position, so --from takes no scenario, deck, seed, log or --resume.")
        from arkham.testing.cases.verifying import game_from  # Other games do not pay for the case reader.

        game = game_from(case)
        PlainSession(game, save or _new_save(game.view(0).scenario)).run()
        return
    if resume is not None:
        if any((scenario, decks, weaknesses, records, tallies, bag, story_cards)) or seed is not None:
            raise ArkhamError("A saved game is set up already, so --resume takes no scenario, deck, seed or log.")
        PlainSession(Game.load(resume), save or resume).run()
        return
    seed = random_seed() if seed is None else seed
    game = Game.start(
        scenario or _FIRST_SCENARIO,
        open_decks(decks or [_FIRST_DECK]),
        difficulty=difficulty,
        seed=seed,
        weaknesses=weaknesses or (),
        background=read_background(records, tallies, bag, story_cards),
    )
    view = game.view(0)
    say(f"{scenario_facts(view.scenario).title}, {view.difficulty}, seed {seed}.")
    PlainSession(game, save or _new_save(view.scenario)).run()


def _new_save(scenario: str) -> Path:
    stem = f"{scenario}-{time.strftime('%Y%m%d-%H%M%S')}"
    path, copy = user_folder() / "saves" / f"{stem}.json", 1
    while path.exists():
        copy += 1
        path = path.with_stem(f"{stem}-{copy}")
    return path
