"""What a campaign's save holds, and where saves are kept."""

import json
import re
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pydantic import Field, ValidationError

from arkham.campaign.errors import CampaignError
from arkham.campaign.history import Reversal
from arkham.campaign.state import CampaignState
from arkham.campaign.storage import DamagedSaveError
from arkham.catalog import catalog, user_folder
from arkham.catalog.names import did_you_mean
from arkham.catalog.plugins import missing_plugins, plugins_with
from arkham.catalog.vocabulary import Record
from arkham.errors import ArkhamError
from arkham.game import savefile
from arkham.game.savefile import SaveError
from arkham.game.timeline import Timeline
from arkham.rules.terms import Token

KIND = "arkham campaign"
FORMAT = 1

_CODE = re.compile(r'"([0-9]{5}[a-z]?)"')
_NAME = re.compile(r"\w[\w -]{0,59}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class Saved(NamedTuple):
    state: CampaignState
    history: list[Reversal]
    game: Timeline | None = None
    notes: Mapping[str, str] = {}


class _SaveRecord(Record):
    kind: str
    format: int
    plugins: tuple[str, ...] = ()
    campaign: CampaignState
    history: list[Reversal]
    notes: dict[str, str] = Field(default_factory=dict)


def head(state: CampaignState, history: list[Reversal]) -> str:
    """All but the game and the notes, which change far more often."""
    record = _SaveRecord(kind=KIND, format=FORMAT, campaign=state, history=history)
    text = record.model_dump_json(exclude_defaults=True)
    # Undo can bring back a card that only the history still names.
    if needed := plugins_with(match[1] for match in _CODE.finditer(text)):
        return record.model_copy(update={"plugins": needed}).model_dump_json(exclude_defaults=True)
    return text


def dumps(head: str, game: Timeline | None, notes: Mapping[str, str]) -> str:
    parts = [head.removesuffix("}")]
    parts += [f'"notes":{json.dumps(dict(notes))}'] if notes else []
    parts += [] if game is None else [f'"game":{savefile.dumps(game)}']
    return ",".join(parts) + "}"


def loads(data: bytes) -> Saved:
    """An error's message is a clause to follow the file's name."""
    try:
        raw = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise DamagedSaveError("is damaged: it is not valid JSON, or was cut short") from error
    if not isinstance(raw, dict) or raw.get("kind") != KIND:
        raise DamagedSaveError("is not a saved campaign")
    game = raw.pop("game", None)
    for part, known in ((raw, FORMAT), (game, savefile.FORMAT)):
        if isinstance(part, dict) and isinstance(version := part.get("format"), int) and version > known:
            raise SaveError(f"is from a newer version of arkham (format {version}), and was left as it is")
        if isinstance(part, dict) and (missing := missing_plugins(part.get("plugins"))):
            raise SaveError(missing)
    try:
        record = _SaveRecord.model_validate(raw)
        timeline = None if game is None else savefile.loads(json.dumps(game), "its game")
        _check(record.campaign, timeline)
    except ValidationError as error:
        fault = error.errors()[0]
        raise DamagedSaveError(f"is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
    except ArkhamError as error:
        raise DamagedSaveError(f"cannot be used: {str(error).rstrip('.')}") from error
    return Saved(record.campaign, list(record.history), timeline, record.notes)


def _check(state: CampaignState, game: Timeline | None) -> None:
    guide, current = state.guide, state.current
    sides_fit = all(letter == side.letter and letter in guide.sides for letter, side in state.sides.items())
    if not sides_fit or len(state.sides) != (len(guide.sides) if state.code is None else 1):
        raise CampaignError("its sides are not those of its campaign")
    if state.position >= len(guide.order) or (current and state.due().get(current.side) != current.scenario):
        raise CampaignError("it has lost its place in the campaign")
    if current and current.part == "game" and (game is None or game.state.scenario.name != current.scenario):
        raise CampaignError("its game is missing")
    for side in state.sides.values():
        if not {change.name for change in side.tokens} <= set(Token):
            raise CampaignError("its bag holds an unknown token")
        if not {done.scenario for done in side.played} <= set(guide.scenarios(side.letter)):
            raise CampaignError("it names a scenario from another campaign")
        for deck in (deck for member in side.members for deck in (member.deck, member.last_played)):
            for code in (deck.investigator, *deck.cards):
                catalog().original(code)


def saves_folder() -> Path:
    return user_folder() / "campaigns"


def saved_campaigns() -> list[Path]:
    """The saves in the user's data folder, the latest first."""
    # A process that was killed between two renames leaves only the backup.
    files = [*saves_folder().glob("*.json"), *saves_folder().glob("*.json.bak")]
    files.sort(key=lambda path: -path.stat().st_mtime_ns)
    return list(dict.fromkeys(path.with_name(path.name.removesuffix(".bak")) for path in files))


def saved_at(path: Path) -> float:
    return (path if path.exists() else path.with_name(f"{path.name}.bak")).stat().st_mtime


def free_path_beside(path: Path) -> Path:
    """For a copy of a save."""
    copies = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(copy for copy in copies if not copy.exists() and not copy.with_name(f"{copy.name}.bak").exists())


def new_save_path(name: str, *, numbered: bool = False) -> Path:
    """Where a campaign of this name is kept. If the name is taken, `numbered` adds a number to it."""
    if not _NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(name) or name.endswith(" "):
        raise CampaignError(f"{name!r} cannot name a campaign: use up to 60 letters, digits, spaces and hyphens.")
    taken, free, copy = {path.stem.casefold() for path in saved_campaigns()}, name, 1
    while free.casefold() in taken:
        if not numbered:
            raise CampaignError(f"You have a campaign called {name!r} already.")
        copy += 1
        free = f"{name}-{copy}"
    return saves_folder() / f"{free}.json"


def find_save(name: str | None) -> Path:
    """A save by its name or its path; with neither, the latest."""
    saves = saved_campaigns()
    for path in saves:
        if name is None or path.stem.casefold() == name.casefold():
            return path
    if name is None:
        raise CampaignError("You have no campaign yet. Start one with `arkham campaign new`.")
    if name.casefold().endswith((".json", ".bak")):
        return Path(name)
    raise CampaignError(f"You have no campaign called {name!r}.{did_you_mean(name, [path.stem for path in saves])}")
