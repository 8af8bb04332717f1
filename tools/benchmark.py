"""Time random play, forks, checks and start-up against python-chess, so that the figures carry over between machines.

Each round times chess and then the engine, in processor time; the ratios are the medians over the rounds.
`--against FOLDER` also compares start-up and random play with those of another checkout, in turns.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import chess

from arkham import Game
from arkham.decks import bundled_decks
from arkham.game.starting import Plan, make_plan
from arkham.sim.batch import warm_up
from arkham.sim.bots import random_bot
from arkham.sim.playout import play_out
from benchmark_probe import SCENARIOS
from random_games import Job, plan_for

_TOOLS = Path(__file__).resolve().parent
_FORKS_PER_POSITION = 20
_TESTS_PER_ROUND = 8


class Round(NamedTuple):
    """Seconds for one of each."""

    chess_move: float
    solo: tuple[float, float]
    """A decision, and an action."""
    mixed: tuple[float, float]
    checked: float
    """A decision with every invariant checked."""
    rest_fork: float
    test_fork: float
    start: float
    """From a new interpreter to a game's first decision."""


def time_chess(games: int, seed: int) -> float:
    """The usual random playout: list the legal moves, pick one, push it, until the game is over."""
    luck, moves, started = random.Random(seed), 0, time.process_time()
    for _ in range(games):
        board = chess.Board()
        while not board.is_game_over():
            board.push(luck.choice(list(board.legal_moves)))
            moves += 1
    return (time.process_time() - started) / moves


def time_play(plans: list[Plan], games: int, seed: int, *, check: bool = False) -> tuple[float, float]:
    """Whole games, set-up included."""
    seeds = range(seed, seed + games)
    started = time.process_time()
    playouts = [play_out(plans[seed % len(plans)], seed, random_bot(seed), check=check) for seed in seeds]
    elapsed = time.process_time() - started
    for playout in playouts:
        if playout.error is not None:
            raise RuntimeError(f"seed {playout.seed}: {playout.error}")
    return elapsed / sum(playout.decisions for playout in playouts), elapsed / sum(
        playout.actions for playout in playouts
    )


def time_forks(pairings: list[tuple[str, str]], seed: int) -> tuple[float, float]:
    """At the decisions of one game for each pairing in turn: at rest points, and in the middle of a skill test."""
    at_rest: list[float] = []
    in_test: list[float] = []
    for scenario, deck in pairings:
        game, bot = Game.start(scenario, [deck], seed=seed, log=False), random_bot(seed)
        while (decision := game.decision) is not None:
            if decision.at_rest or game.view(decision.seat).test is not None:
                started = time.process_time()
                for _ in range(_FORKS_PER_POSITION):
                    game.fork()
                (at_rest if decision.at_rest else in_test).append((time.process_time() - started) / _FORKS_PER_POSITION)
            game.choose(bot(decision))
        if len(in_test) >= _TESTS_PER_ROUND:
            break
    return mean(at_rest), mean(in_test)


def probe(checkout: Path, games: int) -> list[float]:
    """In a new process: the seconds to start a game, and if any are played, those for a decision."""
    environment = os.environ | {"PYTHONPATH": str(checkout.resolve()), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, str(_TOOLS / "benchmark_probe.py"), str(games)]
    return list(map(float, subprocess.check_output(command, env=environment).split()))


def compare_with(other: Path, rounds: int, games: int) -> None:
    probe(other, 0)  # Writes its bytecode.
    pairs = [(probe(_TOOLS.parent, games), probe(other, games)) for _ in range(rounds)]
    for place, title in enumerate(("start-up", "a decision")):
        ratios = sorted(ours[place] / theirs[place] for ours, theirs in pairs)
        print(f"{title:<34}{median(ratios):8.2f} times as long as in {other} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--games", type=int, default=80, help="games of each kind in each round")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout, such as an older commit")
    options = parser.parse_args(arguments)
    if options.against is not None and not (options.against / "arkham" / "game").is_dir():
        parser.error(f"{options.against} is not a checkout of arkham")
    pairings = [(scenario, deck) for deck in bundled_decks() for scenario in SCENARIOS]
    plans = [make_plan(scenario, [deck]) for scenario, deck in pairings]
    mixed = [plan_for(Job(scenario, place // 2), eager=False) for place, (scenario, _) in enumerate(pairings * 4)]
    warm_up()
    probe(_TOOLS.parent, 0)  # Writes the bytecode.
    rounds = [
        Round(
            time_chess(max(1, options.games // 5), number),
            time_play(plans, options.games, number * options.games),
            time_play(mixed, options.games, number * options.games),
            time_play(mixed, 1, number, check=True)[0],
            *time_forks(pairings[2 * number % len(pairings) :] + pairings, number),
            probe(_TOOLS.parent, 0)[0],
        )
        for number in range(options.rounds)
    ]
    print(f"{'chess moves':<34}{1 / median(one.chess_move for one in rounds):8.0f} a second")
    _print_rate(rounds, "decisions, 1 to 4 investigators", lambda one: one.mixed[0])
    _print_rate(rounds, "actions, 1 to 4 investigators", lambda one: one.mixed[1])
    _print_rate(rounds, "decisions, solo", lambda one: one.solo[0])
    _print_rate(rounds, "actions, solo", lambda one: one.solo[1])
    _print_cost(rounds, "a fork at a rest point", lambda one: one.rest_fork)
    _print_cost(rounds, "a fork in the middle of a test", lambda one: one.test_fork)
    _print_cost(rounds, "a checked decision", lambda one: one.checked)
    _print_cost(rounds, "start-up", lambda one: one.start)
    if options.against is not None:
        compare_with(options.against, options.rounds // 2 + 1, options.games)


def _print_rate(rounds: list[Round], title: str, seconds: Callable[[Round], float]) -> None:
    ratio = median(one.chess_move / seconds(one) for one in rounds)
    print(f"{title:<34}{1 / median(map(seconds, rounds)):8.0f} a second  {ratio:5.2f} per chess move")


def _print_cost(rounds: list[Round], title: str, seconds: Callable[[Round], float]) -> None:
    ratio = median(seconds(one) / one.chess_move for one in rounds)
    print(f"{title:<34}{median(map(seconds, rounds)) * 1e6:8.0f} us        {ratio:5.1f} chess moves")


if __name__ == "__main__":
    main()
