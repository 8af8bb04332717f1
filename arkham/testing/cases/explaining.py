"""Running a case under a tracer."""

from arkham.testing.cases.checking import Check
from arkham.testing.cases.document import Data, Document, plain_key
from arkham.testing.cases.expectations import Expectation
from arkham.testing.cases.finding import title_of
from arkham.testing.cases.model import Step
from arkham.testing.cases.tracing import Node, Tracer
from arkham.testing.cases.verifying import CaseResult, Run, outcome_of_run


def explain(document: Document) -> tuple[Node, CaseResult]:
    """The tree goes as far as the case did. Raises CaseError for a mistake in the file."""
    run = _TracedRun(document)
    return run.tree, outcome_of_run(run)


class _TracedRun(Run):
    must_expect = False

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.tree = Node("case", title_of(document))
        self._tracer = Tracer(self.stage.game, self.tree)

    def lay_out(self) -> None:
        self.stage.game.watcher = self._tracer if self.case.scenario else None
        if self.case.scenario is None:
            super().lay_out()
        else:
            with self._tracer.section("set-up", self.case.scenario.name):
                super().lay_out()
        self._tracer.settle()
        self.stage.game.watcher = self._tracer

    def take(self, step: Step) -> None:
        if step.verb != "expect":
            with self._tracer.section(f"line {self._line}", _as_written(self._written())):
                super().take(step)
        if self.stage.table.prompt is None:
            self._tracer.settle()

    def checks(self, expectation: Expectation) -> list[Check]:
        checks = super().checks(expectation)
        for made in checks:
            text = f"{made.what}: {made.expected}"
            self._tracer.add(*(("holds", text) if made.holds else ("FAILS", f"{text}; actual {made.actual}")))
        if not all(made.holds for made in checks):
            self.stage.game.watcher = None  # Writing the report reads values too.
        return checks

    @property
    def _line(self) -> int:
        return self.stage.document.line_of(self.stage.place)

    def _written(self) -> Data:
        data, position = self.stage.document.data, self.stage.place[1]
        assert isinstance(data, dict)
        steps = next(value for key, value in data.items() if plain_key(key) == "steps")
        return steps[int(position)] if isinstance(steps, list) else steps


def _as_written(data: Data, *, is_inner: bool = False) -> str:
    if isinstance(data, str):
        return data
    if isinstance(data, list):
        return f"[{', '.join(_as_written(item, is_inner=True) for item in data)}]"
    said = {key: _as_written(value, is_inner=True) for key, value in data.items() if plain_key(key) != "expect"}
    text = ", ".join(f"{key}: {value}" if value else key for key, value in said.items())
    return f"{{{text}}}" if is_inner else text
