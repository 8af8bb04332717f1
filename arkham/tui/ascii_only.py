"""For terminals and fonts that have nothing but ASCII: every cell of every widget is swapped for a likeness."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LIKENESSES = {
    "-": "─━┄╌–—▁▔▀▄", "=": "═", "|": "│┃┆╎║▏▕▊▎▌▐", "\\": "╲", "/": "╱", "X": "╳", "x": "×", "*": "●◆",
    "#": "▒■█", ".": "□◇·", "~": "…", ">": "→›▸▶", "<": "←‹◀⏎", "^": "↑▲", "v": "↓▼✓", '"': "“”", "'": "‘’",
    "%": "†", "H": "♥", "S": "ψ",
}  # fmt: skip
_SWAPS = {fancy: plain for plain, fancies in _LIKENESSES.items() for fancy in fancies}


@lru_cache(maxsize=4096)
def _likeness(character: str) -> str:
    """As wide as the character, so that everything stays aligned."""
    if character.isascii():
        return character
    if character in _SWAPS:
        return _SWAPS[character]
    if "BOX DRAWINGS" in unicodedata.name(character, ""):
        return "+"
    bare = unicodedata.normalize("NFKD", character)[0]
    return (bare if bare.isascii() else "?") * cell_len(character)


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isascii() else segment._replace(text="".join(map(_likeness, segment.text)))
            for segment in segments
        ]
