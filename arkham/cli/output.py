"""Exit statuses, and printing in which users' text can never act as markup or as terminal codes."""

import json
import sys

from arkham.printable import printable as printable

FAULT_FOUND = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def say(line: str = "") -> None:
    print(printable(line))


def warn(line: str) -> None:
    print(printable(line), file=sys.stderr)


def print_json(value: object) -> None:
    """Print the one JSON value of a `--json` run. It is ASCII, so any reader's encoding will do."""
    print(json.dumps(value, indent=2))
