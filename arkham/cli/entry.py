"""Running a command, and turning however it ends into an exit status."""

import gc
import io
import os
import sys
from collections.abc import Sequence

import typer

from arkham.cli.commands import build_app
from arkham.cli.output import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, warn
from arkham.errors import ArkhamError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status. A command reports a fault with `typer.Exit(1)`."""
    _use_utf8()
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again on the way out, and would complain about the same pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    if arguments is None:
        # The process is about to end, and its last garbage collection would take longer than checking a deck.
        gc.freeze()
    return status


def _run(arguments: Sequence[str] | None) -> int:
    try:
        given = sys.argv[1:] if arguments is None else arguments
        if (rest := _take_plugins(given)) != list(given):
            arguments = rest
        app = build_app(rest)
        # Given None, Typer reads the arguments itself and expands wildcards on Windows.
        status = app(arguments, prog_name="arkham", standalone_mode=False)
    except ArkhamError as error:
        warn(str(error))
        return BAD_INPUT
    except typer.TyperException as error:
        command = getattr(getattr(error, "ctx", None), "command_path", "arkham")
        warn(f"{error.format_message()} (see {command} --help)")
        return BAD_INPUT
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except SystemExit as stop:
        # Typer and Rich answer a closed pipe with status 1, which here would mean that a fault was found.
        if isinstance(stop.__context__, BrokenPipeError):
            raise stop.__context__ from None
        raise
    return status if isinstance(status, int) else 0


def _take_plugins(arguments: Sequence[str]) -> list[str]:
    """--plugin goes with any command, and must act before that command's code is imported."""
    rest, folders, words = [], [], iter(arguments)
    for word in words:
        option, equals, folder = word.partition("=")
        if option == "--plugin":
            folders.append(folder if equals else next(words, ""))
        else:
            rest += [word, *words] if word == "--" else [word]
    if not all(folders):
        raise ArkhamError("--plugin takes the folder of a plugin.")
    if folders:
        from arkham.catalog.plugins import add_folders

        add_folders(folders)
    return rest


def _use_utf8() -> None:
    """Windows gives pipes a legacy code page, which lacks some letters of card names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
