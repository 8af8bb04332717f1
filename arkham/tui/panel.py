"""A widget that shows lines of text, and repaints only those that have changed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

from rich.style import Style
from rich.text import Span, Text
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from arkham.tui.themes import styler

Drawing: TypeAlias = Callable[[int, int], list[Text]]
"""From a width and a height to lines."""


@lru_cache(maxsize=1024)
def _strip(plain: str, spans: tuple[Span, ...], width: int, theme: str, base: Style) -> Strip:
    segments = Text(plain, spans=[Span(0, len(plain), base), *spans]).render(styler(theme)) if plain else ()
    return Strip(segments).adjust_cell_length(width, base)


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
        self._look: tuple[str, Style] | None = None

    def redraw(self) -> None:
        width, height = self.size
        old, self._lines = self._lines, self._draw(width, height)[:height] if width and height else []
        changed = [y for y in range(height) if old[y : y + 1] != self._lines[y : y + 1]]
        if changed:
            self.refresh(*[Region(0, y, width, 1) for y in changed])

    def on_resize(self) -> None:
        self.redraw()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._look = None

    def render_line(self, y: int) -> Strip:
        if self._look is None:
            self._look = "dark" if self.app.current_theme.dark else "light", self.rich_style
        line = self._lines[y] if y < len(self._lines) else Text()
        return _strip(line.plain, tuple(line.spans), self.size.width, *self._look)

    def on_click(self, event: events.Click) -> None:
        if (target := event.style.meta.get("link")) is not None:
            event.stop()
            self.post_message(self.Clicked(*target))
