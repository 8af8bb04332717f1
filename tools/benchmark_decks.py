"""Measure deck checks: decks a second once loaded, and one check from a cold start against bare imports."""

import argparse
import platform
import statistics
import subprocess
import sys
import time
from pathlib import Path

from arkham.decks import Deck, bundled_decks, check_deck, load_deck
from arkham.errors import ArkhamError

ROOT = Path(__file__).resolve().parent.parent
YARDSTICK = ["-c", "import pydantic, typer, rich.console"]
LEAST_DECKS_A_SECOND = 2000
MOST_COLD_RATIO = 3.0


def decks_a_second(decks: list[Deck], seconds: float) -> float:
    checked, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        for deck in decks:
            check_deck(deck)
        checked += len(decks)
    return checked / elapsed


def seconds_to_run(arguments: list[str]) -> float:
    start = time.perf_counter()
    result = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    # Status 1 with nothing on standard error is a verdict; with something, it is a crash.
    if result.returncode not in (0, 1) or (result.returncode and result.stderr):
        raise ArkhamError(f"python {' '.join(arguments)} failed: {result.stderr.strip()}")
    return time.perf_counter() - start


def cold_start(source: str, runs: int) -> tuple[float, float]:
    """Median seconds for a check and for the yardstick, run in turn so that both meet the same load."""
    commands = (["-m", "arkham", "deck", "check", source], YARDSTICK)
    # The first pair compiles the modules, and is dropped.
    checks, imports = zip(
        *[[seconds_to_run(command) for command in commands] for _ in range(runs + 1)][1:], strict=True
    )
    return statistics.median(checks), statistics.median(imports)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="*", type=Path, metavar="FILE", help="default: the bundled decks")
    parser.add_argument("--seconds", type=float, default=3.0, help="how long to check loaded decks for")
    parser.add_argument("--runs", type=int, default=15, help="how many cold starts to time")
    options = parser.parse_args(arguments)
    if options.seconds <= 0 or options.runs <= 0:
        parser.error("--seconds and --runs must be above 0")
    sources = [str(path.resolve()) for path in options.decks] or bundled_decks()
    try:
        rate = decks_a_second([load_deck(source) for source in sources], options.seconds)
        check, imports = cold_start(sources[0], options.runs)
    except ArkhamError as error:
        print(error, file=sys.stderr)
        return 2

    print(f"{platform.python_implementation()} {platform.python_version()} on {platform.system()} {platform.machine()}")
    print(f"Loaded: {rate:,.0f} decks a second over {len(sources)} decks (target: at least {LEAST_DECKS_A_SECOND:,})")
    print(
        f"Cold start: {check / imports:.2f} times the imports, {check * 1000:.0f} ms against {imports * 1000:.0f} ms "
        f"(target: under {MOST_COLD_RATIO:g})"
    )
    return 0 if rate >= LEAST_DECKS_A_SECOND and check / imports < MOST_COLD_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
