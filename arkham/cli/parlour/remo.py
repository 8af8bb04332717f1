"""`arkham parlour rem-o`."""

import traceback
from contextlib import suppress
from typing import Annotated

import typer

from arkham.cli.arguments import name_and_number
from arkham.cli.deck_options import JsonOption
from arkham.cli.output import FAULT_FOUND, print_json, say, warn
from arkham.cli.parlour.common import Quit, Seed, ask, read
from arkham.cli.plain.terminal import clear, show
from arkham.kernel import seed_or_random
from arkham.parlour.errors import ParlourError
from arkham.parlour.remo import bot
from arkham.parlour.remo.cards import TOP
from arkham.parlour.remo.game import RemO


def rem_o(
    players: Annotated[int, typer.Option(metavar="N", help="2 to 6.")] = 3,
    people: Annotated[
        int | None, typer.Option(metavar="N", help="How many of them are people; bots play the rest. Default: 1.")
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=1_000_000, metavar="N", help="Have bots play, and count wins by seat.")
    ] = None,
    cards: Annotated[
        list[str] | None, typer.Option("--cards", metavar="CARD=N", help="Change a card's count, such as skip=2.")
    ] = None,
    seed: Seed = None,
    as_json: JsonOption = False,
) -> None:
    """Race to build a stack from 1 to 9, and knock the others back."""
    counts, seed = dict(name_and_number(text, "--cards") for text in cards or ()), seed_or_random(seed)
    game = RemO(players, seed, counts)
    if games is not None:
        if people:
            raise ParlourError("--games is for bots alone, so it takes no --people.")
        _simulate(players, range(seed, seed + games), counts, as_json)
    elif as_json:
        raise ParlourError("--json reports on --games.")
    elif people is not None and not 0 <= people <= players:
        raise ParlourError(f"--people must be from 0 to {players}, not {people}.")
    else:
        with suppress(Quit):
            _play(game, 1 if people is None else people)


def _simulate(players: int, seeds: range, counts: dict[str, int], as_json: bool) -> None:
    wins, errors, stuck = [0] * players, 0, 0
    for seed in seeds:
        try:
            game = bot.play_out(players, seed, counts)
        except Exception:  # noqa: BLE001 - reported and counted, so that one fault does not end the run
            warn(f"Seed {seed}: {traceback.format_exc().splitlines()[-1]}")
            errors += 1
            continue
        winner = game.winner or 0
        wins[winner] += 1
        stuck += len(game.stacks[winner]) < TOP
    if as_json:
        print_json({"games": len(seeds), "errors": errors, "wins": wins, "unfinished": stuck, "seed": seeds[0]})
    else:
        show(f"Player {seat}: {count} wins ({count / len(seeds):.1%})" for seat, count in enumerate(wins, 1))
        say(f"Of {len(seeds)} games, {stuck} went to the highest stack, and {errors} had errors.")
    raise typer.Exit(FAULT_FOUND if errors else 0)


def _play(game: RemO, people: int) -> None:
    seen, at_keyboard = [0] * max(1, people), None
    while (decision := game.driver.decision) is not None:
        seat, view = decision.seat, game.view(decision.seat)
        if seat >= people:
            game.driver.answer(bot.choose(view, decision))
            continue
        if people > 1 and seat != at_keyboard:
            clear()
            say(f"Player {seat + 1}, take the keyboard and press Enter.")
            read()
        stacks = ", ".join(f"Player {number}: {height}" for number, height in enumerate(view.heights, 1))
        show([*game.log[seen[seat] :], "", f"Stacks. {stacks}", f"Player {seat + 1} holds: {', '.join(view.hand)}"])
        seen[seat], at_keyboard = len(game.log), seat
        game.driver.answer(ask(decision))
    show(game.log[max(seen) :])
