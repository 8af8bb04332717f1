"""A player's preferences, kept in settings.json in the data folder."""

import json
from enum import StrEnum, auto
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from arkham.catalog import user_folder
from arkham.catalog.storing import replace_files
from arkham.errors import ArkhamError

_LARGEST_FILE = 1_000_000


class SettingsError(ArkhamError):
    """The settings cannot be read or written."""


class Habit(StrEnum):
    """What to do whenever an ability can be used. With none set, it is offered when that seems to matter."""

    ALWAYS = auto()
    ASK = auto()
    NEVER = auto()


class Settings(BaseModel):
    # What a later version adds is kept, so that running an earlier one loses nothing.
    model_config = ConfigDict(extra="allow", validate_assignment=True, defer_build=True)

    format: Literal[1] = 1
    theme: Literal["dark", "light"] = "dark"
    characters: Literal["auto", "unicode", "ascii"] = "auto"
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    windows: Literal["relevant", "all"] = "relevant"
    strict_undo: bool = False
    real_bag: bool = False
    printed_text: bool = True
    """Use the wording and language of `arkham cards sync`, if it has been run."""
    habits: dict[str, Habit] = Field(default_factory=dict)
    """By card code and ability name, such as "01001:follow_the_lead"."""

    @field_validator("theme", "characters", "pace", "windows", mode="before")
    @classmethod
    def _in_any_case(cls, word: object) -> object:
        return word.strip().casefold() if isinstance(word, str) else word

    @classmethod
    def load(cls) -> "Settings":
        path = settings_path()
        try:
            if path.stat().st_size > _LARGEST_FILE:
                raise SettingsError(f"{path} is too large to be settings. Delete it to use the defaults.")
            stored = json.loads(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except OSError as error:
            raise SettingsError(f"{path} cannot be read: {error.strerror}.") from error
        except (ValueError, RecursionError) as error:
            raise SettingsError(f"{path} is not valid JSON. Mend it, or delete it to use the defaults.") from error
        try:
            return cls.model_validate(stored)
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"])) or "its top level"
            raise SettingsError(
                f"{path}, {where}: {fault['msg']}. Mend it, or delete it to use the defaults."
            ) from error

    def save(self) -> None:
        try:
            replace_files({settings_path(): self.model_dump_json(indent=2) + "\n"})
        except OSError as error:
            raise SettingsError(f"{settings_path()} cannot be written: {error.strerror}.") from error

    def set_habit(self, ability: str, habit: Habit | None) -> None:
        if habit is None:
            self.habits.pop(ability, None)
        else:
            self.habits[ability] = habit
        self.save()


def settings_path() -> Path:
    return user_folder() / "settings.json"
