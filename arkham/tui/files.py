"""Files that the player names."""

from collections.abc import Callable
from pathlib import Path

from arkham.catalog.storing import replace_files
from arkham.errors import ArkhamError
from arkham.tui.menus import Question


def typed_path(typed: str) -> Path:
    """A terminal puts quotes round the name of a file that is dropped on it."""
    name = typed.strip().strip("\"'")
    if not name or "\0" in name:
        raise ArkhamError("Type the name of a file.")
    try:
        return Path(name).expanduser().absolute()
    except (RuntimeError, OSError) as error:
        raise ArkhamError(f"{name} cannot be found: {error}") from error


def ask_to_write(heading: str, note: str, name: str, text: str, then: Callable[[Path], object]) -> Question:
    """A file that exists is replaced only if its name is given twice."""
    warned: set[Path] = set()

    def write(typed: str) -> None:
        path = typed_path(typed)
        try:
            if path.exists() and not path.is_file():
                raise ArkhamError(f"{path} is a folder or a device; give the name of a file.")
            if path.exists() and path not in warned:
                warned.add(path)
                raise ArkhamError(f"{path} exists already. Press Enter again to replace it, or change the name.")
            replace_files({path: text})
        except OSError as error:
            raise ArkhamError(f"{path} cannot be written: {error.strerror}.") from error
        then(path)

    return Question(heading, f"{note} A bare name goes in the folder that arkham was started from.", write, name)
