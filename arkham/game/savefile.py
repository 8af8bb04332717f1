"""Saved games. A save holds snapshots as well as the journal, so that a later rules fix cannot strand it."""

import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeAlias

from pydantic import Field, ValidationError

from arkham.catalog.plugins import missing_plugins
from arkham.catalog.vocabulary import Count, Record
from arkham.errors import ArkhamError
from arkham.game.invariants import BrokenInvariantError, check_state
from arkham.game.records import StateRecord, from_record, plugins_of, to_record
from arkham.game.timeline import ByHand, Input, Resample, Rig, Snapshot, Timeline, resume
from arkham.kernel import IllegalChoiceError
from arkham.rules.log import Entry, counted, note
from arkham.rules.terms import Token

FORMAT = 1
KIND = "arkham game"
LARGEST_FILE = 20_000_000
_SAVED_SNAPSHOTS = 3


class SaveError(ArkhamError):
    """A game cannot be saved, or a save cannot be opened."""


class _RigRecord(Record):
    bag: str
    tokens: tuple[Token, ...]


class _ResampleRecord(Record):
    seat: Count
    seed: int


class _ByHandRecord(Record):
    by_hand: bool


InputRecord: TypeAlias = str | _RigRecord | _ResampleRecord | _ByHandRecord


class _SnapshotRecord(Record):
    position: Count
    log_length: Count
    state: StateRecord


class _SaveRecord(Record):
    kind: str
    format: int
    plugins: tuple[str, ...] = ()
    journal: list[InputRecord]
    rests: list[Count]
    log: list[Entry] | None
    snapshots: list[_SnapshotRecord]
    notes: dict[str, str] = Field(default_factory=dict)
    """For whoever hosts the game, such as who sits where."""


def input_record(entry: Input) -> InputRecord:
    if isinstance(entry, str):
        return entry
    if isinstance(entry, ByHand):
        return _ByHandRecord(by_hand=entry.wanted)
    return _RigRecord(**entry._asdict()) if isinstance(entry, Rig) else _ResampleRecord(**entry._asdict())


def input_of(entry: InputRecord) -> Input:
    if isinstance(entry, str):
        return entry
    if isinstance(entry, _ByHandRecord):
        return ByHand(entry.by_hand)
    return Rig(entry.bag, entry.tokens) if isinstance(entry, _RigRecord) else Resample(entry.seat, entry.seed)


@lru_cache(maxsize=2 * _SAVED_SNAPSHOTS)
def _snapshot_json(position: int, snapshot: Snapshot) -> str:
    """A snapshot never changes, and each autosave shares most of its snapshots with the one before."""
    record = _SnapshotRecord(position=position, log_length=snapshot.log_length, state=to_record(snapshot.state))
    return record.model_dump_json(exclude_defaults=True)


def dumps(timeline: Timeline, notes: Mapping[str, str] | None = None) -> str:
    positions = sorted({0, *timeline.rests[-_SAVED_SNAPSHOTS:]})
    snapshots = ",".join([_snapshot_json(at, timeline.snapshot(at)) for at in positions])
    rest = _SaveRecord.model_construct(
        kind=KIND,
        format=FORMAT,
        plugins=plugins_of(timeline.state),
        journal=[input_record(entry) for entry in timeline.journal],
        rests=timeline.rests,
        log=timeline.state.log,
        snapshots=[],
        notes=dict(notes or {}),
    ).model_dump_json(exclude_defaults=True, exclude={"snapshots"})
    return f'{rest[:-1]},"snapshots":[{snapshots}]}}'


def loads(data: str | bytes, name: str = "The save") -> Timeline:
    record = _parse(data, name)
    if missing := missing_plugins(record.plugins):
        raise SaveError(f"{name} {missing}.")
    try:
        snapshots = {
            stored.position: Snapshot(from_record(stored.state), stored.log_length, None) for stored in record.snapshots
        }
        for snapshot in snapshots.values():
            check_state(snapshot.state)
    except (LookupError, BrokenInvariantError) as error:
        raise SaveError(f"{name} is damaged: {error}.") from error
    except ArkhamError as error:
        raise SaveError(f"{name} cannot be opened: {error}") from error
    journal = [input_of(entry) for entry in record.journal]
    if 0 not in snapshots or max(snapshots) > len(journal):
        raise SaveError(f"{name} is damaged: its snapshots do not match its journal.")
    latest = max(snapshots)
    rests = sorted({*snapshots, *[rest for rest in record.rests if rest < latest]})
    timeline = resume(snapshots, journal[:latest], rests, record.log)
    for entry in journal[latest:]:
        try:
            timeline.apply(entry)
        except IllegalChoiceError:
            timeline = timeline.at(timeline.rests[-1])
            undone = counted(len(journal) - len(timeline.journal), "saved choice")
            notice = "The rules have changed, so play goes on from the last rest point, without the last {}."
            note(timeline.state, "notice", notice, undone)
            break
    return timeline


def _parse(data: str | bytes, name: str) -> _SaveRecord:
    try:
        raw = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise SaveError(f"{name} is not a saved game: it is not valid JSON, or was cut short.") from error
    if not isinstance(raw, dict) or raw.get("kind") != KIND:
        raise SaveError(f"{name} is not a saved game.")
    if raw.get("format") != FORMAT:
        raise SaveError(
            f"{name} is in save format {raw.get('format')!r}; this version of arkham reads format {FORMAT}."
        )
    try:
        return _SaveRecord.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        raise SaveError(f"{name} is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error


def write(timeline: Timeline, path: Path, notes: Mapping[str, str] | None = None) -> None:
    """Replace the file in one step, so that a failure leaves any earlier save whole."""
    text, draft = dumps(timeline, notes), None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, suffix=".part", delete=False) as file:
            draft = Path(file.name)
            file.write(text)
        draft.replace(path)
    except OSError as error:
        if draft is not None:
            draft.unlink(missing_ok=True)
        raise SaveError(f"{path} cannot be written: {error.strerror}.") from error


def read(path: Path) -> Timeline:
    return loads(_contents(path), str(path))


def read_notes(path: Path) -> dict[str, str]:
    return _parse(_contents(path), str(path)).notes


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SaveError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise SaveError(f"{path} is not a saved game: it is larger than {LARGEST_FILE // 1_000_000} MB.")
    return data
