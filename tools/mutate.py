"""Plant small faults in the rules, one at a time, and count those that the tests catch.

    python tools/mutate.py
    python tools/mutate.py arkham/rules/harm.py --tests tests/rules
    python tools/mutate.py --survivors --tests tests/rules/keywords

The tests run once, to learn which of them reach each piece of code. Then each mutant gets a forked process, in which
those tests run, the likeliest first, until one fails. No source file is changed. It needs a system with `fork`.
"""

import argparse
import gc
import json
import os
import signal
import sys
import time
import traceback
import warnings
from collections import defaultdict
from collections.abc import Sequence
from importlib import import_module
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple, NoReturn

import pytest

from mutations import Mutant, Node, Source

TARGETS = ["arkham/rules/keywords", "arkham/rules/timing.py", "arkham/rules/skilltests"]
TESTS = ["tests/rules", "tests/content", "tests/cases"]
LEFT_OUT = "--ignore=tests/cases/test_alterations.py"  # It tests the cases, by running each many times over.
PYTEST = ["-q", "--assert=plain", "--capture=no", "-pno:cacheprovider", LEFT_OUT]
_FAILED = 10


class Baseline(NamedTuple):
    """A test's run on the sound code."""

    seconds: float
    reached: frozenset[tuple[Node, bool]]


class Trials:
    """The pytest plugin that takes over the run."""

    def __init__(self, options: argparse.Namespace, earlier: dict[str, str | None]) -> None:
        self.options = options
        self.earlier = earlier
        self.killers: dict[Mutant, str | None] = {}
        self.endless = 0
        self._baselines: dict[pytest.Item, Baseline] = {}
        self._reaching: dict[Node, set[pytest.Item]] = defaultdict(set)
        self._proven: dict[tuple[Source, str], list[pytest.Item]] = defaultdict(list)
        self._is_sound: dict[pytest.Item, bool] = {}
        self._is_forked = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if self._is_forked and call.excinfo is not None and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(_FAILED)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise session.Interrupted("the tests could not be collected")
        paths = [path for target in self.options.targets for path in sorted(target.rglob("*.py")) or [target]]
        for path in paths:
            import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        sources = [Source(path) for path in paths]
        self._learn(session, sources)
        gc.freeze()  # Or each fork's collector would copy the whole heap.
        for mutant in chain.from_iterable(source.mutants for source in sources):
            if not self.options.survivors or self.earlier.get(mutant.name) is None:
                self.killers[mutant] = self._try(mutant)
                if self.killers[mutant] is None:
                    print(f"{mutant}  [reached by {len(self._reaching[mutant.node])}]", flush=True)
        return True

    def _learn(self, session: pytest.Session, sources: list[Source]) -> None:
        reached: set[tuple[Node, bool]] = set()

        def report(node: Node, value: object) -> object:
            reached.add((node, bool(value)))
            return value

        for source in sources:
            source.probe(report)
        for test, following in zip_longest(session.items, session.items[1:]):
            reached.clear()
            failures, start = session.testsfailed, time.process_time()
            test.ihook.pytest_runtest_protocol(item=test, nextitem=following)
            if session.testsfailed == failures:  # A test that fails anyway catches nothing.
                self._baselines[test] = Baseline(time.process_time() - start, frozenset(reached))
                for node, _ in reached:
                    self._reaching[node].add(test)
        for source in sources:
            source.restore()
        print("\nSurvivors:", flush=True)

    def _try(self, mutant: Mutant) -> str | None:
        """The test that catches it."""
        tests = self._likeliest(mutant)
        while tests and (verdict := self._run(mutant, tests)) is not None:
            killer, is_endless = verdict
            if killer not in self._is_sound:
                self._is_sound[killer] = self._run(None, [killer]) is None
            if self._is_sound[killer]:
                self.endless += is_endless
                self._proven[mutant.source, mutant.function].append(killer)
                return killer.nodeid
            tests = tests[tests.index(killer) + 1 :]
        return None

    def _likeliest(self, mutant: Mutant) -> list[pytest.Item]:
        """Proven killers, then the module's own tests, then the others up to the cap."""
        reaching = {test for test in self._reaching[mutant.node] if self._is_sound.get(test, True)}
        proven = [test for test in reaching if test.nodeid == self.earlier.get(mutant.name)]
        proven += [test for test in reversed(self._proven[mutant.source, mutant.function]) if test in reaching]
        path = mutant.source.path
        names = (f"test_{path.stem}", f"/{path.parent.name}/" if path.parent.name == "skilltests" else f"/{path.stem}/")
        own = {test for test in reaching if any(name in test.nodeid.partition("::")[0] for name in names)}
        others = self._varied(mutant, reaching - own)[: self.options.cap]
        return list(dict.fromkeys([*proven, *self._varied(mutant, own), *others]))

    def _varied(self, mutant: Mutant, tests: set[pytest.Item]) -> list[pytest.Item]:
        """One test for each way through the mutant's function, the rarest way first; then a second, and so on."""
        nodes = {other.node for other in mutant.source.mutants if other.function == mutant.function}
        outcomes = frozenset((node, value) for node in nodes for value in (False, True))
        ways: dict[object, list[pytest.Item]] = defaultdict(list)
        for test in sorted(tests, key=lambda test: self._baselines[test].seconds):
            ways[outcomes & self._baselines[test].reached].append(test)
        return [test for turn in zip_longest(*sorted(ways.values(), key=len)) for test in turn if test is not None]

    def _run(self, mutant: Mutant | None, tests: list[pytest.Item]) -> tuple[pytest.Item, bool] | None:
        """The first test that fails, and whether it did so by running out of time."""
        reading, writing = os.pipe()
        if not (child := os.fork()):
            self._run_forked(mutant, tests, writing)
        os.close(writing)
        with os.fdopen(reading, "rb") as progress:
            begun = len(progress.read())
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status not in (0, _FAILED, -signal.SIGPROF):
            raise RuntimeError(f"the trial of {mutant} broke down, with status {status}")
        return (tests[begun - 1], status != _FAILED) if status else None

    def _run_forked(self, mutant: Mutant | None, tests: list[pytest.Item], progress: int) -> NoReturn:
        try:
            self._is_forked = True
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if mutant is not None:
                with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                    mutant.source.plant(mutant)
            for test in tests:
                os.write(progress, b".")
                signal.setitimer(signal.ITIMER_PROF, 0.5 + 10 * self._baselines[test].seconds)
                test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
            os._exit(0)
        finally:  # Reached only by an error, and the child must never return into pytest.
            traceback.print_exc()
            os._exit(1)


def summarise(trials: Trials, targets: list[Path]) -> float:
    """Print the share caught in each target, and return the share in all."""
    rows = {
        target.as_posix(): [by for mutant, by in trials.killers.items() if mutant.source.path.is_relative_to(target)]
        for target in targets
    }
    share = 1.0
    for title, killers in (rows | {"All": list(trials.killers.values())}).items():
        if killers:
            caught = len(killers) - killers.count(None)
            share = caught / len(killers)
            print(f"{title}: {caught} of {len(killers)} caught ({share:.1%})")
    print(f"Caught by the time limit: {trials.endless}")
    return share


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", type=Path, default=list(map(Path, TARGETS)), help="files or folders")
    parser.add_argument("--tests", nargs="+", default=TESTS)
    parser.add_argument("--cap", type=int, default=40, help="the most tests for a mutant, besides its module's own")
    parser.add_argument("--survivors", action="store_true", help="try only the mutants that no earlier run caught")
    parser.add_argument("--results", type=Path, default=Path(".mutants.json"), help="where runs keep their results")
    parser.add_argument("--at-least", type=float, default=90, metavar="PERCENT", help="fail if fewer are caught")
    options = parser.parse_args(arguments)
    if not hasattr(os, "fork"):
        parser.error("this needs a system with fork, such as Linux or macOS")
    for target in options.targets:
        if target.is_absolute() or not target.exists():
            parser.error(f"{target} is not a path from the current folder, which must be the project's")

    sys.path.insert(0, str(Path.cwd()))
    earlier = json.loads(options.results.read_text(encoding="utf-8")) if options.results.exists() else {}
    trials = Trials(options, earlier)
    status = pytest.main([*PYTEST, *options.tests], [trials])
    if not trials.killers:
        return int(status)
    results = earlier | {mutant.name: killer for mutant, killer in trials.killers.items()}
    options.results.write_text(json.dumps(results, indent=1), encoding="utf-8")
    share = summarise(trials, options.targets)
    return int(status) or int(not options.survivors and 100 * share < options.at_least)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
