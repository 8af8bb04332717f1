"""Reading YAML that anyone may have written, and remembering the line of every value.

Every scalar stays text, so the card code 01001 is not an octal number and the answer "No" is not a boolean. No tag is
obeyed, so a file can make nothing but text, lists and mappings.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

import yaml

from arkham.decks.formats.reading import decode
from arkham.errors import ArkhamError

MOST_BYTES = 1_000_000
MOST_VALUES = 50_000
"""In one file, counting an alias as all that it stands for."""
MOST_NESTING = 20
LONGEST_TEXT = 2_000

Data: TypeAlias = "str | list[Data] | dict[str, Data]"
Place: TypeAlias = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_MERGE = "<<"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTING = " Put a name in quotes if it holds a colon, a comma or a quotation mark."


class CaseError(ArkhamError):
    """A case file cannot be used. The message names the file and the line."""

    def __init__(self, problem: str, path: Path | None = None, line: int | None = None) -> None:
        where = "" if path is None else f"{path}: " if line is None else f"{path}:{line}: "
        super().__init__(where + problem)
        self.problem, self.path, self.line = problem, path, line


@lru_cache(maxsize=1024)
def plain_key(key: str) -> str:
    """So that "In play" and "in-play" are `in_play`."""
    return re.sub(r"[\s_-]+", "_", key.strip().casefold())


@dataclass
class Document:
    """One YAML document, which is one case."""

    path: Path
    data: Data = ""
    lines: dict[Place, int] = field(default_factory=dict)

    @property
    def line(self) -> int:
        return self.lines[()]

    def line_of(self, place: Place) -> int:
        """A short form leaves out parts of a place, and those are skipped."""
        found: Place = ()
        for part in place:
            deeper = (*found, plain_key(part) if isinstance(part, str) else part)
            if deeper in self.lines:
                found = deeper
        return self.lines[found]

    def error(self, place: Place, problem: str) -> CaseError:
        return CaseError(problem, self.path, self.line_of(place))


def read_documents(path: Path) -> list[Document]:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CaseError(f"cannot be read: {error.strerror}.", path) from error
    if len(data) > MOST_BYTES:
        raise CaseError("is over 1 MB, too large to be a case file.", path)
    if (text := decode(data)) is None:
        raise CaseError("is not a text file.", path)
    return parse_documents(text, path)


def parse_documents(text: str, path: Path) -> list[Document]:
    # A case that was copied from a bug report has Markdown fences, and spaces that YAML takes for letters.
    text = re.sub(r"(?m)^```\w*", "", text.replace("\xa0", " "))
    try:
        documents = [document for document in _Parser(text, path).documents() if document.data != ""]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from error
    except yaml.YAMLError as error:
        raise CaseError("holds a control character, which YAML forbids.", path) from error
    if not documents:
        raise CaseError("holds no case.", path)
    return documents


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: Path) -> CaseError:
    lines = text.splitlines()
    line = min(len(lines), 1 if error.problem_mark is None else error.problem_mark.line + 1)
    context = ""
    if error.context is not None and error.context_mark is not None:
        context = f" {error.context} from line {error.context_mark.line + 1}"
    advice = " Indent with spaces, not tabs." if "\t" in lines[line - 1] else " Check the indentation." + _QUOTING
    return CaseError(f"not valid YAML: {error.problem}{context}.{advice}", path, line)


class _Parser:
    """Builds values from the stream of events, so that a file past a limit is refused before it is built."""

    def __init__(self, text: str, path: Path) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self._document = Document(path)
        self._anchors: dict[str, tuple[Data, int]] = {}
        self._values = 0

    def documents(self) -> Iterator[Document]:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                self._document = document = Document(self._document.path)
                document.data = self._value(event, ())
                yield document

    def _value(self, event: yaml.Event, place: Place) -> Data:
        assert isinstance(event, yaml.NodeEvent)
        self._document.lines.setdefault(place, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if getattr(event, "tag", None) is not None:
            raise self._error(event, "a case has no use for YAML tags. Put text that starts with ! in quotes.")
        if len(place) > MOST_NESTING:
            raise self._error(event, f"is nested more than {MOST_NESTING} deep.")
        before = self._values
        self._count(event, 1)
        value: Data
        if isinstance(event, yaml.ScalarEvent):
            value = self._text(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*place, position)) for position, item in enumerate(self._members())]
        else:
            value = self._mapping(place)
        if event.anchor is not None:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, place: Place) -> dict[str, Data]:
        mapping: dict[str, Data] = {}
        for event in self._members():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key must be plain text.")
            key = self._text(event)
            inner = (*place, plain_key(key))
            if inner in self._document.lines:
                advice = "Start each step with a dash." if place else "Put a line of --- between two cases."
                raise self._error(event, f"{key!r} is given twice. {advice}")
            self._document.lines[inner] = _line(event)
            mapping[key] = self._value(next(self._events), inner)
        merged = mapping.pop(_MERGE, {})
        if not isinstance(merged, dict):
            raise self._document.error((*place, _MERGE), f"{_MERGE} takes one mapping.")
        return merged | mapping

    def _text(self, event: yaml.ScalarEvent) -> str:
        if len(event.value) > LONGEST_TEXT:
            raise self._error(event, f"has a text of over {LONGEST_TEXT:,} characters.")
        return "" if not event.style and event.value in ("~", "null") else event.value.strip()

    def _alias(self, event: yaml.AliasEvent) -> Data:
        if event.anchor not in self._anchors:
            raise self._error(event, f"*{event.anchor} refers to no finished &{event.anchor} above it.")
        value, size = self._anchors[event.anchor]
        self._count(event, size)
        return value

    def _count(self, event: yaml.Event, values: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise self._error(event, f"the file holds more than {MOST_VALUES:,} values, counting its aliases in full.")

    def _error(self, event: yaml.Event, problem: str) -> CaseError:
        return CaseError(problem, self._document.path, _line(event))


def _line(event: yaml.Event) -> int:
    return 1 if event.start_mark is None else event.start_mark.line + 1
