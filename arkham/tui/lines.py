"""Fitting styled text to cells. Widths are counted in cells, so wide characters stay aligned."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.style import Style
from rich.text import Text

from arkham.tui.themes import styler


@lru_cache(maxsize=2048)
def link(kind: str, value: int | str) -> Style:
    """Makes text clickable: a `Panel` reports the kind and the value."""
    return Style(meta={"link": (kind, value)})


def styled(text: str, *styles: str | Style) -> Text:
    """The styles go in spans, so that they survive being joined to other text and are compared with it."""
    return styled_over(Text(text), *styles)


def styled_over(text: Text, *styles: str | Style) -> Text:
    for style in filter(None, styles):
        text.stylize(style)
    return text


def joined(parts: Iterable[Text | str], gap: str = "  ") -> Text:
    return Text(gap).join(Text(part) if isinstance(part, str) else part for part in parts if part)


def clipped(text: Text, width: int, *, pad: bool = False) -> Text:
    if width <= 0:
        return Text()
    text = text.copy()
    text.truncate(width, overflow="ellipsis", pad=pad)
    return text


def wrapped(text: Text | str, width: int, indent: int = 0, hang: int = 0) -> list[Text]:
    text, room = Text(text) if isinstance(text, str) else text, max(4, width - indent - hang)
    rows = [text] if text.cell_len <= width - indent else text.wrap(styler("dark"), room, overflow="fold")
    return [Text(" " * (indent + (hang if number else 0))) + row for number, row in enumerate(rows)]


def spread(left: Text, right: Text, width: int) -> Text:
    """One line with text at each end. The left gives way."""
    right = clipped(right, width * 2 // 3)
    return clipped(left, width - right.cell_len - bool(right), pad=True) + Text(" " * bool(right)) + right


def rule(title: Text | str, width: int, note: Text | str = "", *, keep_note: bool = False) -> Text:
    title = styled(title, "title") if isinstance(title, str) else title
    note = styled(note, "quiet") if isinstance(note, str) else note
    title = clipped(title, width - 4 - (note.cell_len + 3) * keep_note)
    left = Text.assemble(("─ ", "line"), title, " ") if title else Text()
    room = width - left.cell_len - 4
    right = Text.assemble(" ", clipped(note, room), (" ─", "line")) if note and room >= 6 else Text()
    return Text.assemble(left, ("─" * (width - left.cell_len - right.cell_len), "line"), right)


def squeezed(items: Sequence[tuple[Text, Text]], width: int, gap: str = "  ") -> Text:
    """Names, each with a tail, on one line. The longest names are shortened first."""
    room = width - len(gap) * (len(items) - 1) - sum(tail.cell_len for _, tail in items)
    lengths = [name.cell_len for name, _ in items]
    longest = max(lengths, default=0)
    while longest > 4 and sum(min(length, longest) for length in lengths) > room:
        longest -= 1
    return clipped(joined([clipped(name, longest) + tail for name, tail in items], gap), width)


def flowed(items: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """As many to a line as fit."""
    rows: list[Text] = []
    for item in items:
        if rows and rows[-1].cell_len + len(gap) + item.cell_len <= width:
            rows[-1] = Text.assemble(rows[-1], gap, item)
        else:
            rows.append(clipped(item, width))
    return rows


def key_hints(hints: Sequence[tuple[str, str, str]], width: int) -> Text:
    """From what each key is called, what it does, and the key that a click on it presses. The last always shows."""
    items = [Text.assemble((name, "key"), " ", (does, "quiet")) for name, does, _ in hints]
    for item, (_, _, key) in zip(items, hints, strict=True):
        item.stylize(link("key", key))
    while len(items) > 1 and sum(item.cell_len + 2 for item in items) - 2 > width:
        del items[-2]
    return joined(items)
