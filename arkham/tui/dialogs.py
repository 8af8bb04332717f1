"""Screens that lie over another for a moment."""

from collections.abc import Iterable

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from arkham.printable import printable
from arkham.tui.lines import key_hints, rule, styled, wrapped
from arkham.tui.panel import Drawing, Panel

_STEPS = {"up": -1, "down": 1, "home": -1_000_000, "end": 1_000_000}
_PAGES = {"pageup": -1, "pagedown": 1, "space": 1}


class Pager(Screen[None]):
    """Lines to read and scroll. Any key that does not scroll closes it."""

    DEFAULT_CSS = "Pager Panel { height: 1fr; padding: 0 1; }"

    def __init__(self, title: str, draw: Drawing, *, at_end: bool = False) -> None:
        super().__init__()
        self._heading, self._draw = title, draw
        self._top = _STEPS["end"] if at_end else 0
        self._drawn: tuple[tuple[int, int], list[Text]] = (0, 0), []
        self._panel = Panel(self._page)

    @classmethod
    def of_text(cls, title: str, paragraphs: Iterable[str]) -> "Pager":
        texts = [printable(paragraph) for paragraph in paragraphs]
        return cls(title, lambda width, _: [row for text in texts for row in (*wrapped(text, width), Text())])

    def compose(self) -> ComposeResult:
        yield self._panel

    def _page(self, width: int, height: int) -> list[Text]:
        room = max(1, height - 2)
        if self._drawn[0] != (width, room):
            self._drawn = (width, room), self._draw(width, room)
        lines = self._drawn[1]
        self._top = max(0, min(self._top, len(lines) - room))
        shown, scrolls = lines[self._top : self._top + room], len(lines) > room
        place = f"lines {self._top + 1}-{self._top + len(shown)} of {len(lines)}" if scrolls else ""
        hints = [("↑↓", "scroll", "down"), ("Space", "page", "space")] * scrolls + [("Esc", "close", "escape")]
        return [rule(self._heading, width, place), *shown, *[Text()] * (room - len(shown)), key_hints(hints, width)]

    def _move(self, lines: int) -> None:
        self._top += lines
        self._panel.redraw()

    def _press(self, key: str) -> None:
        if key in _STEPS or key in _PAGES:
            self._move(_STEPS.get(key) or _PAGES[key] * max(1, self.size.height - 3))
        elif self.is_active:
            self.dismiss()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._press(event.key)

    def on_panel_clicked(self, event: Panel.Clicked) -> None:
        if event.kind == "key":
            self._press(event.value)

    def on_mouse_scroll_down(self) -> None:
        self._move(3)

    def on_mouse_scroll_up(self) -> None:
        self._move(-3)


class HandOver(Screen[None]):
    """Hides the table while the keyboard changes hands."""

    DEFAULT_CSS = "HandOver Panel { height: 1fr; }"

    def __init__(self, name: str | None) -> None:
        """With no name, the table is about to be safe for all to see."""
        super().__init__()
        self._words = (
            ("Everyone may look again.", "Nothing secret is on the next screen.")
            if name is None
            else (f"Pass the keyboard to {name}.", "Everyone else, look away: the next screen holds a secret.")
        )

    def compose(self) -> ComposeResult:
        yield Panel(self._notice)

    def _notice(self, width: int, height: int) -> list[Text]:
        ready = key_hints([("Enter", "ready", "enter")], width)
        lines = [styled(self._words[0], "title"), Text(self._words[1]), Text(), ready]
        return [Text()] * (height // 2 - 2) + [Text(" " * ((width - line.cell_len) // 2)) + line for line in lines]

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key == "enter":
            self.on_panel_clicked()

    def on_panel_clicked(self) -> None:
        if self.is_active:
            self.dismiss()
