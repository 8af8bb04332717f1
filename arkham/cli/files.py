"""Writing a file that the user has named."""

from pathlib import Path
from typing import Annotated

import typer

from arkham.catalog.storing import replace_files
from arkham.errors import ArkhamError

Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]


def refuse_to_replace(path: Path, force: bool) -> None:
    try:
        if path.exists() and not path.is_file():
            raise ArkhamError(f"{path} is a folder or a device; give the name of a file.")
        if path.exists() and not force:
            raise ArkhamError(f"{path} already exists; add --force to replace it.")
    except OSError as error:
        raise ArkhamError(f"{path} cannot be written: {error.strerror}.") from error


def write_new(path: Path, text: str, force: bool) -> None:
    refuse_to_replace(path, force)
    try:
        replace_files({path: text})
    except OSError as error:
        raise ArkhamError(f"{path} cannot be written: {error.strerror}.") from error
