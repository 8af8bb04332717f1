"""The pytest plugin: it collects case files, and offers the `table` fixture.

pytest loads it in every project that has arkham installed, so it imports the engine only when a test needs it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from arkham.testing.cases.document import Document
    from arkham.testing.table import Table

_TABLE: pytest.StashKey[Table] = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    default = ["*.arkham.yaml", "*.arkham.yml"]
    parser.addini("arkham_cases", "patterns for the names of arkham case files", type="args", default=default)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> CaseFile | None:
    if any(fnmatch(file_path.name.lower(), pattern.lower()) for pattern in parent.config.getini("arkham_cases")):
        return CaseFile.from_parent(parent, path=file_path)
    return None


@pytest.fixture
def table(request: pytest.FixtureRequest) -> Iterator[Table]:
    """An arkham test table. The test fails if it leaves a prompt unanswered, or a named token undrawn."""
    from arkham.testing.table import Table

    request.node.stash[_TABLE] = made = Table()
    yield made
    del request.node.stash[_TABLE]


@pytest.hookimpl(trylast=True)
def pytest_runtest_call(item: pytest.Item) -> None:
    """This follows the test itself, unless that raised. In teardown, a failed test would be reported twice."""
    if _TABLE in item.stash:
        item.stash[_TABLE].finish()


class CaseFile(pytest.File):
    def collect(self) -> Iterator[CaseItem]:
        from arkham.testing.cases.document import CaseError, read_documents
        from arkham.testing.cases.finding import title_of

        try:
            documents = read_documents(self.path)
        except CaseError as error:
            raise self.CollectError(str(error)) from error
        seen: Counter[str] = Counter()
        for document in documents:
            title = title_of(document)
            seen[title] += 1
            name = title if seen[title] == 1 else f"{title} ({seen[title]})"
            yield CaseItem.from_parent(self, name=name, document=document)


class CaseItem(pytest.Item):
    def __init__(self, *, document: Document, **details: Any) -> None:
        super().__init__(**details)
        self.document = document

    def runtest(self) -> None:
        from arkham.testing.cases.verifying import result_of

        result = result_of(self.document)
        if not result.passed:
            pytest.fail(result.message, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.document.line - 1, self.name
