"""A widget that shows lines of text, and repaints only those that have changed."""

from collections.abc import Callable
from typing import Any, TypeAlias

from rich.segment import Segment
from rich.text import Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from arkham.tui.themes import styler

Drawing: TypeAlias = Callable[[int, int], list[Text]]
"""From a width and a height to lines."""


class Panel(Widget):
    ALLOW_SELECT = False

    class Clicked(Message):
        """Text made with `lines.link` was clicked."""

        def __init__(self, kind: str, value: Any) -> None:
            super().__init__()
            self.kind, self.value = kind, value

    def __init__(self, draw: Drawing, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.auto_links = False
        self._draw = draw
        self._lines: list[Text] = []
        self._strips: dict[int, Strip] = {}

    def redraw(self) -> None:
        width, height = self.size
        old, self._lines = self._lines, self._draw(width, height)[:height] if width and height else []
        for y in range(max(len(old), len(self._lines))):
            if old[y : y + 1] != self._lines[y : y + 1]:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, width, 1))

    def on_resize(self) -> None:
        self._strips.clear()
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            console = styler("dark" if self.app.current_theme.dark else "light")
            line = self._lines[y] if y < len(self._lines) else Text()
            base = self.rich_style
            segments = Segment.apply_style(line.render(console), base)
            self._strips[y] = Strip(segments).adjust_cell_length(self.size.width, base)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        if (target := event.style.meta.get("link")) is not None:
            event.stop()
            self.post_message(self.Clicked(*target))
