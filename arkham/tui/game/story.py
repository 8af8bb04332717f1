"""The log as lines, and telling its news at a readable pace."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from rich.text import Text

from arkham.game.view import LogLine, SkillTestView
from arkham.session.wording import odds, sum_of
from arkham.tui.lines import joined, rule, styled, wrapped
from arkham.tui.table import Table

SECONDS_PER_LINE = {"slow": 1.6, "normal": 0.8, "fast": 0.3, "instant": 0.0}

_HEADINGS = ("phase", "turn", "resolution")
_ROLES = {
    "story": "story", "encounter": "name", "attack": "harm", "harm": "harm", "spawn": "harm", "trauma": "harm",
    "elimination": "bad", "clues": "clue", "doom": "doom", "progress": "title", "token": "accent",
    "notice": "accent", "record": "accent", "reveal": "name",
}  # fmt: skip
_AVERAGE_LINE = 60


def _role(line: LogLine) -> str:
    if line.kind == "verdict":
        return "good" if " succeeds" in line.text.partition(":")[0] else "bad"
    return "title" if line.kind in _HEADINGS else _ROLES.get(line.kind, "")


@lru_cache(maxsize=512)
def _rows(line: LogLine, width: int, is_old: bool) -> list[Text]:
    if line.kind in _HEADINGS:
        return [rule(styled(line.text, "quiet" if is_old else "title"), width)]
    return wrapped(styled(line.text, "quiet" if is_old else _role(line)), width, 2 * min(line.depth, 3), 2)


def rows_of(lines: Sequence[LogLine], say: Callable[[str], str], width: int, *, is_old: bool = False) -> list[Text]:
    return [row for line in lines for row in _rows(line._replace(text=say(line.text)), width, is_old)]


def _run_on(lines: Sequence[LogLine], say: Callable[[str], str], width: int) -> list[Text]:
    texts = [styled(say(line.text) + "." * (line.kind in _HEADINGS), _role(line)) for line in lines]
    return wrapped(joined(texts, " "), width) if lines else []


def test_rows(table: Table, test: SkillTestView, width: int) -> list[Text]:
    tester = table.first_name(table.view.investigators[test.seat])
    role = "name" if test.chance is None else "good" if test.chance >= 0.5 else "bad"
    drawn = f"  Drawn: {', '.join(test.tokens)}" * bool(test.tokens)
    title = Text.assemble((f"{tester} tests {test.skill}: ", "title"), (odds(test), role), (drawn, "accent"))
    return [rule(title, width), *wrapped(table.say(f"{test.value} = {sum_of(test.terms)}"), width, 2, 4)[:2]]


def _news_rows(news: Sequence[LogLine], say: Callable[[str], str], width: int, height: int) -> list[Text]:
    """A line each, or run together if that saves cutting off what an action did."""
    rows = rows_of(news[-height - 1 :], say, width)
    is_one_passage = not any(line.kind in ("story", "phase") for line in news)
    return _run_on(news[-4 * height :], say, width) if len(rows) > height and is_one_passage else rows


def news_fits(news: Sequence[LogLine], say: Callable[[str], str], width: int, height: int) -> bool:
    return len(news) <= 4 * height and len(_news_rows(news, say, width, height)) <= height


def draw_recent(table: Table, old: Sequence[LogLine], news: Sequence[LogLine], width: int, height: int) -> list[Text]:
    """The news, under as many earlier lines as fit."""
    if height <= 0:
        return []
    rows = rows_of(old[-height:], table.say, width, is_old=True) + _news_rows(news, table.say, width, height)
    return [*[Text()] * height, *rows][-height:]


def needs_telling(old: Sequence[LogLine], news: Sequence[LogLine]) -> bool:
    """Whether there is story in it, or anything that happened in an enemy or mythos phase."""
    phase = next((line.text for line in reversed(old) if line.kind == "phase"), "")
    for line in news:
        if line.kind == "phase":
            phase = line.text
        elif line.kind == "story" or phase.endswith(("enemy phase", "mythos phase")):
            return line.kind != "commit" or needs_telling(old, news[1:])
    return False


class Telling:
    """Lines that appear one by one, a page at a time. A page that is full waits for a key."""

    def __init__(self, lines: Sequence[LogLine], say: Callable[[str], str]) -> None:
        self.lines, self._say = lines, say
        self._start = 0
        self.told = 1

    def page_end(self, width: int, height: int) -> int:
        end, used = self._start, 0
        while end < len(self.lines) and (used := used + len(rows_of([self.lines[end]], self._say, width))) <= height:
            end += 1
        while self._start < end - 1 < len(self.lines) - 1 and self.lines[end - 1].kind in _HEADINGS:
            end -= 1  # A heading goes with what follows it.
        return max(end, self._start + 1)

    def turn_page(self) -> None:
        self._start, self.told = self.told, self.told + 1

    @property
    def is_done(self) -> bool:
        return self.told >= len(self.lines)

    def pause(self, pace: str) -> float:
        """How long the latest line takes to read."""
        return SECONDS_PER_LINE[pace] * (0.3 + 0.7 * len(self.lines[self.told - 1].text) / _AVERAGE_LINE)

    def page(self, width: int) -> list[Text]:
        return rows_of(self.lines[self._start : self.told], self._say, width)
