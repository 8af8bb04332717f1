"""Time random play and forking against python-chess, so that the figures carry over between machines.

Each round times chess and then the engine, in processor time; the ratios are the medians over the rounds.
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

import chess

from arkham import Game
from arkham.decks import bundled_decks
from arkham.game.starting import Plan, make_plan
from arkham.sim.batch import warm_up
from arkham.sim.bots import random_bot
from arkham.sim.playout import play_out
from random_games import Job, plan_for

_SCENARIOS = ("beyond-the-gates-of-sleep", "waking-nightmare")
_FORKS_PER_POSITION = 20


class Round(NamedTuple):
    """Seconds for one of each."""

    chess_move: float
    solo: tuple[float, float]
    """A decision, and an action."""
    mixed: tuple[float, float]
    rest_fork: float
    other_fork: float


def time_chess(games: int, seed: int) -> float:
    """The usual random playout: list the legal moves, pick one, push it, until the game is over."""
    luck, moves, started = random.Random(seed), 0, time.process_time()
    for _ in range(games):
        board = chess.Board()
        while not board.is_game_over():
            board.push(luck.choice(list(board.legal_moves)))
            moves += 1
    return (time.process_time() - started) / moves


def time_play(plans: list[Plan], games: int, seed: int) -> tuple[float, float]:
    """Whole games, set-up included."""
    seeds = range(seed, seed + games)
    started = time.process_time()
    playouts = [play_out(plans[seed % len(plans)], seed, random_bot(seed)) for seed in seeds]
    elapsed = time.process_time() - started
    for playout in playouts:
        if playout.error is not None:
            raise RuntimeError(f"seed {playout.seed}: {playout.error}")
    return elapsed / sum(playout.decisions for playout in playouts), elapsed / sum(
        playout.actions for playout in playouts
    )


def time_forks(pairings: list[tuple[str, str]], seed: int) -> tuple[float, float]:
    """At every decision of one game for each pairing: at rest points, and in the middle of something."""
    spent, forks = {True: 0.0, False: 0.0}, {True: 0, False: 0}
    for scenario, deck in pairings:
        game, bot = Game.start(scenario, [deck], seed=seed, log=False), random_bot(seed)
        while (decision := game.decision) is not None:
            started = time.process_time()
            for _ in range(_FORKS_PER_POSITION):
                game.fork()
            spent[decision.at_rest] += time.process_time() - started
            forks[decision.at_rest] += _FORKS_PER_POSITION
            game.choose(bot(decision))
    return spent[True] / forks[True], spent[False] / forks[False]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--games", type=int, default=80, help="games of each kind in each round")
    options = parser.parse_args(arguments)
    pairings = [(scenario, deck) for deck in bundled_decks() for scenario in _SCENARIOS]
    plans = [make_plan(scenario, [deck]) for scenario, deck in pairings]
    mixed = [plan_for(Job(scenario, place // 2), eager=False) for place, (scenario, _) in enumerate(pairings * 4)]
    warm_up()
    rounds = [
        Round(
            time_chess(max(1, options.games // 5), number),
            time_play(plans, options.games, number * options.games),
            time_play(mixed, options.games, number * options.games),
            *time_forks(pairings[2 * number % len(pairings) :][:2], number),
        )
        for number in range(options.rounds)
    ]
    print(f"{'chess moves':<34}{1 / median(one.chess_move for one in rounds):8.0f} a second")
    _print_rate(rounds, "decisions, 1 to 4 investigators", lambda one: one.mixed[0])
    _print_rate(rounds, "actions, 1 to 4 investigators", lambda one: one.mixed[1])
    _print_rate(rounds, "decisions, solo", lambda one: one.solo[0])
    _print_rate(rounds, "actions, solo", lambda one: one.solo[1])
    _print_cost(rounds, "a fork at a rest point", lambda one: one.rest_fork)
    _print_cost(rounds, "a fork elsewhere", lambda one: one.other_fork)


def _print_rate(rounds: list[Round], title: str, seconds: Callable[[Round], float]) -> None:
    ratio = median(one.chess_move / seconds(one) for one in rounds)
    print(f"{title:<34}{1 / median(map(seconds, rounds)):8.0f} a second  {ratio:5.2f} per chess move")


def _print_cost(rounds: list[Round], title: str, seconds: Callable[[Round], float]) -> None:
    ratio = median(seconds(one) / one.chess_move for one in rounds)
    print(f"{title:<34}{median(map(seconds, rounds)) * 1e6:8.0f} us        {ratio:5.2f} chess moves")


if __name__ == "__main__":
    main()
