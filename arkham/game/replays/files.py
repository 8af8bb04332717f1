"""The replay format: JSON, with a line for each step."""

import json
from itertools import count
from pathlib import Path

from pydantic import Field, ValidationError

from arkham.catalog import user_folder
from arkham.catalog.plugins import missing_plugins
from arkham.catalog.storing import replace_files
from arkham.catalog.vocabulary import Count, Record
from arkham.decks.formats.reading import decode
from arkham.errors import ArkhamError
from arkham.game.invariants import BrokenInvariantError, check_state
from arkham.game.records import StateRecord, from_record
from arkham.game.replays.faults import Fault
from arkham.game.replays.trial import Probe, ProbeName, Step
from arkham.game.savefile import LARGEST_FILE, InputRecord, input_of, input_record
from arkham.rules.state import State

FORMAT = 1
KIND = "arkham replay"
SUFFIX = ".replay.json"


class ReplayError(ArkhamError):
    """A replay cannot be written or opened."""


class _ProbeRecord(Record):
    probe: ProbeName
    number: Count = 0


class Frame(Record):
    """A step, and how the game stood after it. A step that raised the replay's fault has nothing but `do`."""

    do: InputRecord | _ProbeRecord | None = None
    """None for the first frame, which is the set-up."""
    asks: str = ""
    offers: tuple[str, ...] = ()
    changes: dict[str, str] = Field(default_factory=dict)

    @property
    def step(self) -> Step | None:
        if isinstance(self.do, _ProbeRecord):
            return Probe(self.do.probe, self.do.number)
        return None if self.do is None else input_of(self.do)


def step_record(step: Step | None) -> InputRecord | _ProbeRecord | None:
    if isinstance(step, Probe):
        return _ProbeRecord(probe=step.name, number=step.number)
    return None if step is None else input_record(step)


class Replay(Record):
    kind: str
    format: int
    plugins: tuple[str, ...] = ()
    note: str = ""
    audited: bool = False
    """It is run with all the checks of `simulate --check`."""
    fault: Fault | None = None
    start: StateRecord
    frames: list[Frame] = Field(min_length=1)

    @property
    def steps(self) -> list[Step]:
        return [step for frame in self.frames if (step := frame.step) is not None]

    def starting_state(self) -> State:
        return from_record(self.start.model_copy(deep=True))


def dumps(replay: Replay) -> str:
    head = replay.model_dump(mode="json", exclude_defaults=True)
    frames = ",\n".join(map(_line, head.pop("frames")))
    fields = ",\n".join(f"{_line(name)}:{_line(value)}" for name, value in head.items())
    return f'{{{fields},\n"frames":[\n{frames}\n]}}\n'


def _line(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def write(replay: Replay, path: Path) -> None:
    try:
        replace_files({path: dumps(replay)})
    except OSError as error:
        raise ReplayError(f"{path} cannot be written: {error.strerror}.") from error


def keep(replay: Replay, stem: str, folder: Path | None = None) -> Path:
    """Write it under a name that is free, by default among the faults in the user's data folder."""
    folder = folder or user_folder() / "faults"
    names = (folder / f"{stem}{f'-{copy}' if copy > 1 else ''}{SUFFIX}" for copy in count(1))
    path = next(name for name in names if not name.exists())
    write(replay, path)
    return path


def read(path: Path) -> Replay:
    return parse(read_json(path)[1], str(path))


def read_json(path: Path) -> tuple[str, dict[str, object]]:
    """The text and the object of a replay or a save, which may have passed through an editor or an issue tracker."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ReplayError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise ReplayError(f"{path} is not a replay: it is larger than {LARGEST_FILE // 1_000_000} MB.")
    text = decode(data) or ""
    text = text[max(0, text.find("{")) : text.rfind("}") + 1]  # A title or a Markdown fence may stand around it.
    try:
        raw = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ReplayError(f"{path} is not a replay: it is not valid JSON, or was cut short.") from error
    return text, raw if isinstance(raw, dict) else {}


def parse(raw: dict[str, object], name: str) -> Replay:
    if raw.get("kind") != KIND:
        raise ReplayError(f"{name} is not a replay.")
    if raw.get("format") != FORMAT:
        raise ReplayError(
            f"{name} is in replay format {raw.get('format')!r}; this version of arkham reads format {FORMAT}."
        )
    if missing := missing_plugins(raw.get("plugins")):
        raise ReplayError(f"{name} {missing}.")
    try:
        replay = Replay.model_validate(raw)
        check_state(replay.starting_state())
    except ValidationError as error:
        fault = error.errors()[0]
        raise ReplayError(f"{name} is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error
    except (LookupError, BrokenInvariantError) as error:
        raise ReplayError(f"{name} is damaged: {error}.") from error
    except ArkhamError as error:
        raise ReplayError(f"{name} cannot be opened: {error}") from error
    if [frame.do is None for frame in replay.frames] != [True] + [False] * (len(replay.frames) - 1):
        raise ReplayError(f"{name} is damaged: each frame but the first must have a step to do.")
    return replay
