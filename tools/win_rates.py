"""Measure a bot: the manual's table of win rates by investigator and scenario, and its speed against python-chess.

Seeds below 100,000 were used in tuning the bots, so games here have seeds from 1,000,000 on. A cell's
seeds go by its party and scenario, so it can be run again by itself.
A game that fails is listed, counts as neither a win nor a loss, and makes the exit status 1.
"""

import argparse
import sys
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from itertools import chain, islice, product
from statistics import fmean
from typing import NamedTuple

from arkham.content import find_scenario
from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import bundled_decks
from arkham.game.starting import Plan, make_plan
from arkham.sim.batch import in_workers
from arkham.sim.bots import make_bot
from arkham.sim.playout import play_out
from arkham.sim.statistics import paired_interval, paired_p_value, wilson
from benchmark import time_chess

FIRST_SEED = 1_000_000
_SEEDS_PER_CELL = 10_000
_CELLS = 90_000
_CHESS_GAMES = 3
_GAMES_BETWEEN_NOTICES = 50


class Job(NamedTuple):
    scenario: str
    party: str
    """The names of bundled decks, joined by "+"."""
    difficulty: str
    bot: str
    seed: int
    check: bool


class Result(NamedTuple):
    won: bool
    score: int | None
    seconds: float
    error: str | None = None
    """Which game failed, and the last line of its traceback."""


@cache
def _plan(scenario: str, party: str, difficulty: str) -> Plan:
    return make_plan(scenario, party.split("+"), difficulty)


def play(job: Job) -> Result:
    plan, started = _plan(job.scenario, job.party, job.difficulty), time.process_time()
    playout = play_out(plan, job.seed, make_bot(job.bot, job.seed), check=job.check)
    if playout.outcome is None:
        return _failure(job, (playout.error or "no outcome").splitlines()[-1])
    return Result(playout.outcome.won, playout.outcome.score, time.process_time() - started)


def _title(job: Job) -> str:
    return f"{job.scenario}, {job.party}, {job.difficulty}, {job.bot}"


def _failure(job: Job, reason: str = "every worker that played it died") -> Result:
    return Result(False, None, 0.0, f"{_title(job)}, seed {job.seed}: {reason}")


def _finished(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result.error is None]


def _collect(jobs: Sequence[Job], stream: Iterator[Result]) -> list[Result]:
    """The next results, which are those of these jobs."""
    results: list[Result] = []
    for result in islice(stream, len(jobs)):
        results.append(result)
        if result.error is not None:
            print(result.error, file=sys.stderr)
        if len(results) % _GAMES_BETWEEN_NOTICES == 0 or len(results) == len(jobs):
            wins, errors = sum(each.won for each in results), len(results) - len(_finished(results))
            played = f"{len(results)} of {len(jobs)} played, {wins} won, {errors} failed"
            print(f"{_title(jobs[0])}: {played}", file=sys.stderr)
    return results


def _summary(results: Sequence[Result]) -> str:
    if not (results := _finished(results)):
        return "–"
    wins = sum(result.won for result in results)
    low, high = wilson(wins, len(results))
    return f"{wins / len(results):.0%} ({100 * low:.0f}–{100 * high:.0f})"


def _cell(results: Sequence[Result]) -> str:
    scores = [result.score for result in results if result.score is not None]
    wins, errors = sum(result.won for result in results), len(results) - len(_finished(results))
    return f"{wins}" + (f" [{fmean(scores):.1f}]" if scores else "") + (f", {errors} failed" if errors else "")


def table(cells: dict[tuple[str, str], list[Result]]) -> str:
    """Wins, with the mean score in brackets. The last row and column give rates, with their 95% intervals."""
    parties, scenarios = (list(dict.fromkeys(key[part] for key in cells)) for part in (0, 1))
    rows = [["", *[find_scenario(name).facts.number for name in scenarios], "All"], ["---"] * (len(scenarios) + 2)]
    for party in parties:
        row = [cells[party, name] for name in scenarios]
        rows.append([party, *map(_cell, row), _summary([result for cell in row for result in cell])])
    columns = [[result for party in parties for result in cells[party, name]] for name in scenarios]
    rows.append(["All", *map(_summary, columns), _summary([result for column in columns for result in column])])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def difference(ours: Sequence[Result], theirs: Sequence[Result]) -> str:
    """The games are paired by seed, and a pair counts only if both finished."""
    pairs = [(one.won, other.won) for one, other in zip(ours, theirs, strict=True) if not (one.error or other.error)]
    if not pairs:
        return f"{_summary(theirs)}; no pair of games finished"
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    low, high = paired_interval(gained, lost, len(pairs))
    return (
        f"{_summary(theirs)}; {gained} games gained and {lost} lost: {100 * (gained - lost) / len(pairs):+.0f} points"
        f" ({100 * low:+.0f} to {100 * high:+.0f}), p = {paired_p_value(gained, lost):.3f}"
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each party in each scenario")
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--against", metavar="BOT", help="also play the same seeds with this bot")
    parser.add_argument("--difficulty", default="easy")
    parser.add_argument("--scenario", action="append", help="by default, all")
    parser.add_argument(
        "--party", action="append", help="such as roland-banks+daisy-walker; by default, each deck alone"
    )
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--check", action="store_true", help="test every invariant too, which spoils the timing")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    scenarios = [scenario.name for scenario in map(find_scenario, options.scenario or ())]
    batches: list[list[Job]] = []
    pairings = product(options.party or bundled_decks(), scenarios or [one.name for one in playable_scenarios()])
    for party, scenario in pairings:
        first = FIRST_SEED + _SEEDS_PER_CELL * (zlib.crc32(f"{party} {scenario}".encode()) % _CELLS)
        seeds = range(first, first + options.games)
        for bot in filter(None, (options.bot, options.against)):
            batches.append([Job(scenario, party, options.difficulty, bot, seed, options.check) for seed in seeds])
    cells: dict[tuple[str, str], list[Result]] = {}
    rivals: list[Result] = []
    chess_moves = []
    with closing(in_workers(play, list(chain(*batches)), options.workers, lost=_failure)) as stream:
        for jobs in batches:
            if (cell := (jobs[0].party, jobs[0].scenario)) in cells:
                rivals += _collect(jobs, stream)
            else:
                cells[cell] = _collect(jobs, stream)
                chess_moves.append(time_chess(_CHESS_GAMES if len(cells) == 1 else 1, len(cells)))
    results = [result for cell in cells.values() for result in cell]
    print(f"{options.bot} on {options.difficulty}: wins in {options.games} games\n\n{table(cells)}\n")
    if finished := _finished(results):
        seconds = fmean(result.seconds for result in finished)
        print(f"A game took {1000 * seconds:,.0f} ms, the time of {seconds / fmean(chess_moves):,.0f} chess moves.")
    if options.against:
        print(f"Against {options.against}, which won {difference(results, rivals)}")
    errors = [result.error for result in results + rivals if result.error is not None]
    print(f"{len(errors)} of {len(results + rivals)} games failed.", *errors, sep="\n")
    return int(bool(errors))


if __name__ == "__main__":
    sys.exit(main())
