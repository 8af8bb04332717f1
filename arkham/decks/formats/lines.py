"""Single lines of a deck list: their markup, their headings, and their numbers of copies."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from arkham.catalog.names import fold

LONGEST_LINE = 300

# Zero-width marks, an old end-of-file mark, and the colour codes of text copied from a terminal.
_INVISIBLE = re.compile(r"[\u200b-\u200f\u2060\ufeff\x1a]|\x1b\[[0-9;]*m")
_COMMENT = re.compile(r"(?:^|\s)//.*|(?<=\S)\s+#(?:\s.*)?$")
_MARKDOWN_HEADING = re.compile(r"(#+)\s*")
_BULLET = re.compile(r"(?:(?:[-*+•·–>]|[0-9]{1,3}[.)]|\[[ xX]?\])\s+)+")
_CARD_LINK = re.compile(r"\[((?:[^\[\]]|\[[0-9]\])*)\]\([^()\s]*/card/([0-9]{5}[a-z]?)\)")
_OTHER_LINK = re.compile(r"\[([^\[\]]*)\]\((?:https?:|/)[^()\s]*\)")
_SET_OFF = re.compile(r"[*_=~\[-].*[*_=~\]-]|.*:")
_EMPHASIS = re.compile(r"\*+|(?<![^\W_])_+|_+(?![^\W_])|[†`]")

_LEADING_COUNTS = (
    re.compile(r'"?\(?([0-9]+)\s*[x×]\)?(.+)', re.IGNORECASE),
    re.compile(r'"?[x×]?(?!0[0-9]{4})([0-9]+)"?(?:\s+cop(?:y|ies)(?:\s+of)?)?[\s,;:|]+(.+)', re.IGNORECASE),
)
_INNER_COUNT = re.compile(
    r"(?:[\s,;(\[]|(?<=[)\]]))(?:[x×]\s?([0-9]+)|([0-9]+)\s?[x×])(?:\)|\]|(?![^\s,;]))", re.IGNORECASE
)
_TRAILING_NUMBER = re.compile(r'(.+?)([ \t,;:|]+)"?([0-9]+)"?[,;]*')


class Section(Enum):
    MAIN = auto()
    EXTRA = auto()
    # A side deck, bonded cards or notes: none of them is part of the deck.
    APART = auto()


_SECTION_WORDS = {
    Section.EXTRA: "extra spirit spirits",
    Section.APART: "side sidedeck sideboard maybeboard wishlist wish bonded notes description",
    Section.MAIN: """
        deck main maindeck decklist list card cards total investigator investigators and x copies count qty
        quantity name
        asset assets event events skill skills treachery treacheries enemy enemies location locations story special
        weakness weaknesses basic signature signatures required permanent permanents other others misc
        hand hands arcane ally allies body accessory accessories tarot head slot slots no weapons
        guardian seeker rogue mystic survivor neutral multiclass
    """,
}
_SECTIONS = {word: section for section, words in _SECTION_WORDS.items() for word in words.split()}


class Line(NamedTuple):
    number: int
    # Without markup or comments.
    text: str
    # How many # marks it starts with.
    depth: int
    is_bullet: bool
    # Wrapped in emphasis or rules, or ending in a colon, as headings are.
    is_set_off: bool
    is_indented: bool


class Counted(NamedTuple):
    """One way to read a line. `copies` is None where the line gives no number."""

    copies: int | None
    name: str
    # The number stands bare after the name, where it could also be a level.
    could_be_level: bool = False


def read_line(number: int, raw: str) -> Line:
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", raw[:LONGEST_LINE])).strip()
    if text.startswith("```"):
        text = ""
    marks = _MARKDOWN_HEADING.match(text)
    text = _COMMENT.sub("", text[marks.end() :] if marks else text).strip()
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    text = _OTHER_LINK.sub(r"\1", _CARD_LINK.sub(r"\1 (\2)", text))
    is_set_off = not bullet and bool(_SET_OFF.fullmatch(text))
    depth = len(marks[1]) if marks else 0
    return Line(number, _EMPHASIS.sub("", text).strip(), depth, bool(bullet), is_set_off, raw[:1].isspace())


def heading_section(text: str) -> Section | None:
    """The section that a heading such as "Assets (12)" or "Side deck:" opens; None if it is no known heading."""
    words = [fold(word) for word in re.findall(r"[^\W\d_]+", text)]
    if not words or any(word not in _SECTIONS for word in words):
        return None
    named = {_SECTIONS[word] for word in words}
    return next(section for section in _SECTION_WORDS if section in named)


def count_readings(text: str) -> Iterator[Counted]:
    """Each way to split a line into copies and a name, the likeliest first. Titles have numbers in them too."""
    yield Counted(None, text)
    for pattern in _LEADING_COUNTS:
        if found := pattern.fullmatch(text):
            yield Counted(int(found[1]), name := found[2].strip())
            if level := re.fullmatch(r"(.+) ([0-5])", name):
                yield Counted(int(found[1]), f"{level[1]} ({level[2]})")
    if found := _INNER_COUNT.search(text):
        yield Counted(int(found[1] or found[2]), f"{text[: found.start()]} {text[found.end() :]}".strip())
    elif found := _TRAILING_NUMBER.fullmatch(text):
        yield Counted(int(found[3]), found[1], could_be_level=not found[2].strip(" ") and found[1][-1] not in ")]")
