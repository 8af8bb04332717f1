"""Exit statuses, and printing in which users' text can never act as markup or as terminal codes."""

import json
import re
import sys

FAULT_FOUND = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

# Control characters, line separators, marks that reorder text, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, with whatever a terminal would obey written out as an escape."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else ascii(found[0])[1:-1], text)


def say(line: str = "") -> None:
    print(printable(line))


def warn(line: str) -> None:
    print(printable(line), file=sys.stderr)


def print_json(value: object) -> None:
    """Print the one JSON value of a `--json` run. It is ASCII, so any reader's encoding will do."""
    print(json.dumps(value, indent=2))
