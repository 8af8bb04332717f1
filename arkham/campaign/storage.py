"""A file that is replaced in one step, keeps its previous good copy, and is never written over unseen."""

import os
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from arkham.game.savefile import LARGEST_FILE, SaveError

T = TypeVar("T")

_LOCK_WAIT_SECONDS = 10


class DamagedSaveError(SaveError):
    """The file is not whole, so its backup is worth trying."""


class SaveConflictError(SaveError):
    """The file holds something that this process has not seen."""


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.backup = path.with_name(f"{path.name}.bak")
        self._seen: bytes | None = None
        """A digest of the file as this process last read or wrote it, or None if there was none."""
        self._is_damaged = False

    def read(self, parse: Callable[[bytes], T]) -> tuple[T, str | None]:
        """What the file holds; or what its backup does, and a notice that says why."""
        data = _contents(self.path)
        self._seen = _digest(data)
        try:
            if data is None:
                raise DamagedSaveError("does not exist")
            return parse(data), None
        except DamagedSaveError as damage:
            self._is_damaged = data is not None
            if (earlier := _contents(self.backup)) is None:
                raise SaveError(f"{self.path} {damage}.") from damage
            try:
                return parse(earlier), f"{self.path} {damage}. Its backup, from one step earlier, is used instead."
            except SaveError as error:
                raise SaveError(f"{self.path} {damage}, and its backup {error}.") from damage
        except SaveError as error:
            raise SaveError(f"{self.path} {error}.") from error

    def write(self, text: str) -> None:
        data = text.encode("utf-8", "backslashreplace")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # The system holds this lock for the process, so it goes when the process does.
            with FileLock(self.path.with_name(".arkham.lock"), timeout=_LOCK_WAIT_SECONDS):
                self._replace(data)
        except Timeout as error:
            raise SaveError(f"{self.path} was not saved: another process is still writing in its folder.") from error
        except OSError as error:
            raise SaveError(f"{self.path} cannot be written: {error.strerror}. The earlier save is whole.") from error

    def _replace(self, data: bytes) -> None:
        found = _digest(_contents(self.path))
        if found is not None and self._seen is None:
            raise SaveConflictError(f"{self.path} exists already, and was left as it is.")
        if found not in (None, self._seen):
            raise SaveConflictError(
                f"{self.path} was changed by another process, and was left as it is. Open it again."
            )
        draft = self.path.with_name(f".{self.path.name}.part")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if found is not None:
                self.path.replace(self.path.with_name(f"{self.path.name}.damaged") if self._is_damaged else self.backup)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self._seen, self._is_damaged = _digest(data), False


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise SaveError(f"{path} is not a saved campaign: it is larger than {LARGEST_FILE // 1_000_000} MB.")
    return data


def _digest(data: bytes | None) -> bytes | None:
    return None if data is None else sha256(data).digest()
