"""Measure how a run scales: two workers against one, and memory at ten times the games.

Every figure comes from a whole `arkham simulate` command. Speed is by the clock, so use an idle machine.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import psutil

_SAMPLE_SECONDS = 0.25


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of resident memory, summed over the command and its workers."""
    report: dict[str, Any]


def measure(bot: str, games: int, workers: int) -> Measured:
    command = [sys.executable, "-m", "arkham", "simulate", "the-gathering", "--deck", "roland-banks", "--seed", "1"]
    command += ["--bot", bot, "--games", str(games), "--workers", str(workers), "--json"]
    started, peak = time.perf_counter(), 0
    with subprocess.Popen(command, stdout=subprocess.PIPE) as run:
        while True:
            try:
                output, _ = run.communicate(timeout=_SAMPLE_SECONDS)
                break
            except subprocess.TimeoutExpired:
                with suppress(psutil.NoSuchProcess):  # It ended between two looks.
                    parent = psutil.Process(run.pid)
                    peak = max(peak, sum(each.memory_info().rss for each in [parent, *parent.children(recursive=True)]))
    seconds = time.perf_counter() - started
    if run.returncode:
        raise RuntimeError(f"{' '.join(command)} ended with status {run.returncode}")
    return Measured(seconds, peak / 1e6, json.loads(output) | {"seconds": None})


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="greedy games, for speed")
    parser.add_argument("--memory-games", type=int, default=400, help="random games, and then ten times as many")
    options = parser.parse_args(arguments)
    one, two = (measure("greedy", options.games, workers) for workers in (1, 2))
    if one.report != two.report:
        raise RuntimeError("one worker and two gave different results")
    print(
        f"{options.games} greedy games: {one.seconds:.1f} s with one worker and {two.seconds:.1f} s with two,",
        f"start-up included: {one.seconds / two.seconds:.2f} times as fast, with the same results",
        flush=True,
    )
    few, many = (measure("random", options.memory_games * factor, 2) for factor in (1, 10))
    print(
        f"{options.memory_games} random games on two workers: {few.megabytes:.0f} MB;",
        f"ten times as many: {many.megabytes:.0f} MB, which is {many.megabytes / few.megabytes:.2f} times as much",
    )


if __name__ == "__main__":
    main()
