"""Running cases, and saying how each fared."""

import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from arkham.errors import ArkhamError
from arkham.game.game import Game
from arkham.testing.cases.checking import Check, check
from arkham.testing.cases.document import CaseError, Document
from arkham.testing.cases.expectations import Expectation
from arkham.testing.cases.finding import find_case, find_cases, title_of
from arkham.testing.cases.laying import lay_out_case
from arkham.testing.cases.model import Case, Step, read_case
from arkham.testing.cases.naming import Stage
from arkham.testing.cases.stepping import take_step
from arkham.testing.table import Table

Status = Literal["passed", "failed", "error"]


@dataclass(frozen=True, slots=True)
class CaseResult:
    """How one case fared."""

    path: Path
    line: int
    """Where the case starts, or where it went wrong."""
    title: str
    basis: tuple[str, ...]
    status: Status
    """"error" means a mistake in the file, and "failed" that the game went otherwise than the case says."""
    message: str
    """Empty for a case that passed. Its first line names the cause."""
    seconds: float

    @property
    def passed(self) -> bool:
        return self.status == "passed"


def verify(*sources: str | Path) -> list[CaseResult]:
    """Run the cases in these files and folders. A file that cannot be read gives one result, an error."""
    return [result_of(found) for found in find_cases(sources)]


class Run:
    """One case, played on a table of its own."""

    must_expect = True

    def __init__(self, document: Document, case: Case | None = None) -> None:
        self.case = case or read_case(document)
        self.stage = Stage(document, Table(self.case.seed))

    def play(self) -> None:
        """Raises AssertionError, as the table does, if the game goes otherwise than the case says."""
        case, stage = self.case, self.stage
        if self.must_expect and not case.expects_something:
            raise stage.mistake("this case expects nothing, so it cannot fail. Add an `expect`.")
        with self._blaming_the_file():
            self.lay_out()
            for position, step in enumerate(case.steps):
                with stage.at("steps", position):
                    self.take(step)
                    self._expect(step.expect)
            self._expect(case.expect)
            with stage.at(*(("steps", len(case.steps) - 1) if case.steps else ())):
                stage.table.finish()

    def lay_out(self) -> None:
        lay_out_case(self.stage, self.case)

    def take(self, step: Step) -> None:
        take_step(self.stage, step)

    def checks(self, expectation: Expectation) -> list[Check]:
        return list(check(self.stage, expectation))

    def opening_position(self) -> Game:
        try:
            with self._blaming_the_file():
                self.lay_out()
                return self.stage.table.as_game()
        except AssertionError as error:
            raise self.stage.mistake(f"{str(error).splitlines()[0]}.") from error

    def _expect(self, expectation: Expectation | None) -> None:
        if expectation is None:
            return
        stage = self.stage
        with stage.at("expect"):
            if failed := [made for made in self.checks(expectation) if not made.holds]:
                stage.place = failed[0].place
                others = [f"line {stage.document.line_of(made.place)}: {made}" for made in failed[1:]]
                stage.table.fail("\n".join([str(failed[0]), *others]))

    @contextmanager
    def _blaming_the_file(self) -> Iterator[None]:
        """Give a line to what the engine refuses, such as an unknown scenario."""
        try:
            yield
        except CaseError:
            raise
        except ArkhamError as error:
            raise self.stage.mistake(str(error)) from error


def game_from(source: str | Path) -> Game:
    """A real game that starts from a case's position, before its steps."""
    return Run(find_case(source)).opening_position()


def result_of(found: Document | CaseError) -> CaseResult:
    if isinstance(found, CaseError):
        return _mistaken(found, "the file")
    try:
        return outcome_of_run(Run(found))
    except CaseError as error:
        return _mistaken(error, title_of(found))


def _mistaken(error: CaseError, title: str) -> CaseResult:
    return CaseResult(error.path or Path(), error.line or 1, title, (), "error", str(error), 0.0)


def outcome_of_run(run: Run) -> CaseResult:
    """Raises CaseError for a mistake in the file."""
    stage, started = run.stage, time.perf_counter()
    document, problem = stage.document, ""
    try:
        run.play()
    except CaseError:
        raise
    except AssertionError as error:
        problem = str(error) or traceback.format_exc()
    except Exception as error:  # noqa: BLE001 - a fault in the engine fails this case, and the others still run
        problem = stage.table.report(f"the engine raised {error!r}\n{traceback.format_exc(-4).rstrip()}")
    line, seconds = document.line_of(stage.place), time.perf_counter() - started
    message = problem and f"{document.path}:{line}: {problem}"
    status: Status = "failed" if problem else "passed"
    return CaseResult(document.path, line, title_of(document), tuple(run.case.basis), status, message, seconds)
