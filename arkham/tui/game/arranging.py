"""Sharing the terminal's rows among the panels. screen.tcss says which panel goes where."""

from textual.geometry import Size
from textual.widget import Widget

_WIDE = Size(110, 34)
"""From this size up, the investigator's area has a column of its own."""


def arrange(screen: Widget, page: Widget, size: Size, investigators: int) -> Size:
    """`page` lies over the log and the prompt. Returns the room inside it, which it cannot say while it is hidden."""
    is_wide = size.width >= _WIDE.width and size.height >= _WIDE.height
    if is_wide:
        log, prompt = size.height * 8 // 45, size.height * 13 // 45
        rows = f"4 1fr {log} {prompt} 1"
    else:
        spare = max(0, size.height - 24)
        log, prompt = 3 + spare // 5, 7 + spare // 3
        rows = f"{4 if spare >= 6 else 2} 1fr {3 + (investigators > 1)} {log} {prompt} 1"
    screen.set_class(is_wide, "-wide")
    screen.styles.grid_rows = rows
    page.styles.height = log + prompt
    page.styles.width = width = size.width * 2 // 3 if is_wide else size.width
    return Size(width - 2 * is_wide, log + prompt)
