"""Getting text and JSON out of a file that anyone may have written."""

import codecs
import json
import re
import sys
from pathlib import Path
from typing import BinaryIO, NoReturn

from arkham.decks.deck import DeckError

MOST_BYTES = 1_000_000
MOST_NESTING = 20

# A string's closing quote is optional so that an unclosed one is scanned once, not once per quote in it.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
# A title may start with a bracket too, as in "[Solo] Roland".
_JSON_START = re.compile(r'\s*+(\{\s*+(["}\']|$)|\[\s*+([\[\]{"]|$))')
_OPENING_LINE = re.compile(r"^[ \t]*+\{", re.MULTILINE)
_BINARY = re.compile(r"[\x00-\x08]")


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return _read(file)
    except OSError as error:
        raise DeckError(f"cannot be read: {error.strerror}.") from error


def read_standard_input() -> str:
    if sys.stdin is None:
        raise DeckError("is closed.")
    return _read(sys.stdin.buffer)


def refuse_if_large(size: int) -> None:
    if size > MOST_BYTES:
        raise DeckError("is over 1 MB, too large to be a deck.")


def _read(file: BinaryIO) -> str:
    data = file.read(MOST_BYTES + 1)
    refuse_if_large(len(data))
    if (text := decode(data)) is None:
        raise DeckError("is not a text file; save the deck as plain text or JSON.")
    return text


def decode(data: bytes) -> str | None:
    """UTF-8 or UTF-16, with or without a byte order mark, or else what Windows calls ANSI. None if it is no text."""
    for encoding in (_encoding(data), "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _BINARY.search(text):
            return text
    return None


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # A deck starts with an ASCII character, which UTF-16 pads with a zero byte.
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def json_part(text: str) -> str | None:
    """The text if it is JSON, without any title, comment or Markdown fence around a deck; otherwise None."""
    if _JSON_START.match(text):
        return text
    if '"investigator' in text and (opening := _OPENING_LINE.search(text)):
        # Blank lines stand in for what is above, so that an error still names the right line.
        return "\n" * text.count("\n", 0, opening.start()) + text[opening.start() : text.rfind("}") + 1]
    return None


def parse_json(text: str) -> object:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MOST_NESTING:
            raise DeckError("is nested too deeply to be a deck.")
    try:
        return json.loads(text, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        raise DeckError(
            f"is not valid JSON ({error.msg}: line {error.lineno}, column {error.colno}); "
            "export the deck as JSON from ArkhamDB or arkham.build."
        ) from error
    except ValueError as error:
        raise DeckError("holds a number too long to read.") from error


def _refuse_constant(name: str) -> NoReturn:
    raise DeckError(f"is not valid JSON: it holds {name}.")
