"""What the three games share at the keyboard."""

from typing import Annotated

import typer

from arkham.cli.output import say
from arkham.cli.plain.terminal import read_line, show
from arkham.kernel import Decision
from arkham.kernel.picking import NUMBER

Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed and choices give the same game.")]


class Quit(Exception):  # noqa: N818 - it is no error
    """The player has typed quit, or the input has ended."""


def read() -> str:
    line = read_line()
    if line is None or line.casefold() == "quit":
        raise Quit
    return line


def ask(decision: Decision) -> str:
    """The key of the option whose number is typed."""
    options = decision.options
    if decision.kind == NUMBER:
        keys = {option.key: option.key for option in options}
        show([f"{decision.prompt} ({options[0].key} to {options[-1].key})"])
    else:
        keys = {str(number): option.key for number, option in enumerate(options, 1)}
        show([decision.prompt, *(f"{number:3}. {option.label}" for number, option in enumerate(options, 1))])
    while (answer := read().removeprefix("+").rstrip(".")) not in keys:
        say(f"Type a number from {min(keys, key=int)} to {max(keys, key=int)}, or quit.")
    return keys[answer]
