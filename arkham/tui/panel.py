"""A widget that shows lines of text, and repaints only those that have changed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text
from textual import events
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region, Spacing
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from arkham.tui.themes import styler

Drawing: TypeAlias = Callable[[int, int], list[Text]]
"""From a width and a height to lines."""


class _Look(NamedTuple):
    theme: str
    style: Style
    background: Color
    padding: Spacing


@lru_cache(maxsize=1024)
def _strip(plain: str, spans: tuple[Span, ...], width: int, look: _Look, filters: tuple[LineFilter, ...]) -> Strip:
    text = Text(plain, spans=[Span(0, len(plain), look.style), *spans])
    segments = Segment.adjust_line_length(list(text.render(styler(look.theme))) if plain else [], width, look.style)
    segments = [Segment(" " * look.padding.left, look.style), *segments, Segment(" " * look.padding.right, look.style)]
    for line_filter in filters:
        segments = line_filter.apply(segments, look.background)
    return Strip([segment for segment in segments if segment.text], width + look.padding.width)


class Panel(Widget):
    """It may have padding, but no border."""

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
        self._look: _Look | None = None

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

    def render_lines(self, crop: Region) -> list[Strip]:
        """In place of Textual's own, which would build every line anew in case it needed a border."""
        if self._look is None:
            theme = "dark" if self.app.current_theme.dark else "light"
            self._look = _Look(theme, self.rich_style, self.background_colors[1], self.styles.padding)
        look, width, filters = self._look, self.size.width, tuple(self.get_line_filters())
        rows = [y - look.padding.top for y in crop.line_range]
        lines = [self._lines[row] if 0 <= row < len(self._lines) else Text() for row in rows]
        return [_strip(line.plain, tuple(line.spans), width, look, filters).crop(crop.x, crop.right) for line in lines]

    def on_click(self, event: events.Click) -> None:
        if (target := event.style.meta.get("link")) is not None:
            event.stop()
            self.post_message(self.Clicked(*target))
