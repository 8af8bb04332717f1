"""Single scenarios in progress, as files in the data folder."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arkham.catalog import user_folder
from arkham.catalog.campaigns import scenario_facts
from arkham.game import Game, SaveError
from arkham.game.savefile import read_notes
from arkham.game.view import ONLOOKER
from arkham.session.seating import Seating
from arkham.session.session import Session
from arkham.session.settings import Settings

_LISTED = 20


class SavedGame(NamedTuple):
    path: Path
    summary: str
    saved_at: float


class SaveFile:
    """Saves a session's game. One in the data folder moves to saves/finished/ when it ends."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path = path
        view = game.view(ONLOOKER)
        names = ", ".join(you.card.name for you in view.investigators)
        self._summary = f"{scenario_facts(view.scenario).title}: {names}"

    def __call__(self, game: Game, seating: Seating) -> None:
        notes = {"summary": self._summary, **seating.as_notes()}
        places = [self.path]
        if self.path.parent == saves_folder():
            finished = saves_folder() / "finished" / self.path.name
            places = [finished, self.path] if game.decision is None else [self.path, finished]
        game.save(places[0], notes=notes)
        for stale in places[1:]:
            with suppress(OSError):  # At worst, the game is listed although it is over.
                stale.unlink(missing_ok=True)


def saves_folder() -> Path:
    return user_folder() / "saves"


def _unused_path(scenario: str) -> Path:
    stem = f"{scenario}-{time.strftime('%Y%m%d-%H%M%S')}"
    path, copy = saves_folder() / f"{stem}.json", 1
    while path.exists() or (path.parent / "finished" / path.name).exists():
        copy += 1
        path = path.with_stem(f"{stem}-{copy}")
    return path


def new_session(game: Game, settings: Settings, seating: Seating, path: Path | None = None) -> tuple[Session, Path]:
    path = path or _unused_path(game.view(ONLOOKER).scenario)
    return Session(game, SaveFile(path, game), settings, seating), path


def resumed_session(path: Path, settings: Settings) -> Session:
    return new_session(Game.load(path), settings, saved_seating(path), path)[0]


def saved_seating(path: Path) -> Seating:
    return Seating.from_notes(read_notes(path))


def games_in_progress(most: int = _LISTED) -> list[SavedGame]:
    """The latest first. A file that is no save is listed by its name, and says what is wrong when it is opened."""
    dated = sorted(
        ((path.stat().st_mtime, path) for path in saves_folder().glob("*.json") if path.is_file()), reverse=True
    )
    return [SavedGame(path, _summary(path), saved_at) for saved_at, path in dated[:most]]


def _summary(path: Path) -> str:
    try:
        return read_notes(path).get("summary", path.stem)
    except SaveError:
        return f"{path.name} (cannot be opened)"
