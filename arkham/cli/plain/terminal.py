"""Lines in and out, for whatever is played by numbered options."""

import shutil
import sys
import textwrap
from collections.abc import Iterable

from arkham.cli.output import say

_LONGEST_LINE = 2000


def show(lines: Iterable[str]) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip()) + 5)
        for part in (textwrap.wrap(line, max(40, width), subsequent_indent=indent) if width else None) or [line]:
            say(part)


def clear() -> None:
    """Wipe the screen and its scrollback, so that the next player cannot read them."""
    if sys.stdout.isatty():
        print("\x1b[2J\x1b[3J\x1b[H", end="")


def read_line() -> str | None:
    """None at the end of input."""
    print("> ", end="", flush=True)
    data = sys.stdin.buffer.readline()
    # Windows tools put a byte order mark, and sometimes NULs, into what they pipe.
    line = data.decode("utf-8", "ignore").replace("\0", "").strip("\ufeff \t\r\n")[:_LONGEST_LINE]
    if not data or not sys.stdin.isatty():
        say(line)
    return line if data else None
