"""Screens that are drawn as one page of lines, and driven by single keys as the game is."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import zip_longest
from typing import TypeAlias

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from arkham.errors import ArkhamError
from arkham.printable import printable
from arkham.tui.lines import clipped, key_hints, link, styled, styled_over, wrapped
from arkham.tui.menus import Chooser, Entry
from arkham.tui.panel import Panel

Hint: TypeAlias = tuple[str, str, str]

_STEPS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -1_000_000, "end": 1_000_000}
_MOST_MESSAGE_ROWS = 4


class Cursor:
    """A place in a list, and the part of the list that is in sight."""

    def __init__(self, name: str) -> None:
        self.name, self.at, self._top = name, 0, 0

    def move(self, key: str, count: int) -> bool:
        """False if the key is not for a list."""
        if key in _STEPS and count:
            moved = self.at + _STEPS[key]
            self.at = moved % count if abs(_STEPS[key]) == 1 else max(0, min(moved, count - 1))
        return key in _STEPS

    def rows(
        self, count: int, row: Callable[[int, int], Text], width: int, height: int, *, active: bool = True
    ) -> list[Text]:
        """`row` draws an item, given its position and a width."""
        self.at = max(0, min(self.at, count - 1))
        self._top = max(0, min(max(self._top, self.at - height + 1), self.at, count - height))
        shown, rows = range(self._top, min(count, self._top + height)), []
        for at in shown:
            more = "▲" if at == shown[0] and at else "▼" if at == shown[-1] and at < count - 1 else " "
            rows.append(self.row(at, row(at, width - 2), width, more, active=active))
        return rows

    def row(
        self, at: int, text: Text, width: int, more: str = " ", *, active: bool = True, is_first: bool = True
    ) -> Text:
        is_here = active and at == self.at
        line = styled("▸" if is_here and is_first else " ", "key") + clipped(text, width - 2, pad=True)
        return styled_over(line + styled(more, "quiet"), "chosen" * is_here, link(self.name, at))


def filled(rows: Sequence[Text], height: int) -> list[Text]:
    return [*rows[: max(0, height)], *[Text()] * (height - len(rows))]


def beside(*columns: tuple[Sequence[Text], int]) -> list[Text]:
    """Columns of lines, each with its width."""
    return [
        Text("  ").join(clipped(cell, width, pad=True) for cell, (_, width) in zip(cells, columns, strict=True))
        for cells in zip_longest(*(rows for rows, _ in columns), fillvalue=Text())
    ]


def paragraphs(texts: Iterable[Text], width: int, hang: int = 2) -> list[Text]:
    return [row for text in texts for row in wrapped(text, width, hang=hang)]


class Sheet(Screen[None]):
    """Subclasses give `draw`, `hints` and `press`. An ArkhamError is shown above the keys."""

    DEFAULT_CSS = "Sheet Panel { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        self._message = Text()
        self._panel = Panel(self._page)

    def draw(self, width: int, height: int) -> list[Text]:
        raise NotImplementedError

    def hints(self) -> list[Hint]:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def point(self, cursor: str, at: int) -> None:
        """A row of a `Cursor` was clicked."""

    def catch_up(self) -> None:
        """Something may have changed."""

    def compose(self) -> ComposeResult:
        yield self._panel

    def _page(self, width: int, height: int) -> list[Text]:
        message = wrapped(self._message, width)[:_MOST_MESSAGE_ROWS] if self._message else []
        room = max(1, height - 1 - len(message))
        return [*filled(self.draw(width, room), room), *message, key_hints(self.hints(), width)]

    def say(self, message: str, role: str = "accent") -> None:
        self._message = styled(printable(message), role)

    def perform(self, action: Callable[[], object]) -> None:
        self._message = Text()
        try:
            action()
        except ArkhamError as error:
            self.say(str(error), "bad")
        self.on_screen_resume()

    def offer(self, heading: str, entries: Iterable[Entry], note: str = "") -> None:
        # The choice is carried out by this screen, since whatever it opens must report back to one that still exists.
        self.app.push_screen(Chooser(heading, entries, partial(self.call_next, self.perform), note))

    def on_screen_resume(self) -> None:
        self.catch_up()
        self._panel.redraw()

    def _press(self, key: str) -> None:
        if self.is_active:
            self.perform(lambda: self.press(key))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        is_sign = event.character is not None and event.is_printable and event.key != "space"
        self._press(event.character if is_sign and event.character else event.key)

    def on_panel_clicked(self, event: Panel.Clicked) -> None:
        if event.kind == "key":
            self._press(event.value)
        elif self.is_active:
            self.perform(lambda: self.point(event.kind, event.value))

    def on_mouse_scroll_down(self) -> None:
        self._press("down")

    def on_mouse_scroll_up(self) -> None:
        self._press("up")
