"""A run's totals so far, in a file from which it can go on."""

import json
from pathlib import Path
from typing import Any, Final, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from arkham.catalog.storing import replace_files
from arkham.errors import ArkhamError
from arkham.sim.tallies import PairTally, Tally

KIND: Final = "arkham run"
FORMAT: Final = 1
LARGEST_FILE = 20_000_000

S = TypeVar("S", Tally, PairTally)


class CheckpointError(ArkhamError):
    """A checkpoint cannot be read, written or resumed."""


class Checkpoint(BaseModel, Generic[S]):
    """Results are added in the order of their seeds, so the first seed and the tally say just which are in."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    kind: Literal["arkham run"]
    format: Literal[1]
    command: str
    digests: dict[str, str]
    seed: int
    tally: S


_MODELS: dict[type, type[Checkpoint[Any]]] = {Tally: Checkpoint[Tally], PairTally: Checkpoint[PairTally]}
_COMMANDS: dict[type, str] = {Tally: "simulate", PairTally: "compare"}


def write_checkpoint(path: Path, digests: dict[str, str], seed: int, tally: S) -> None:
    shape = type(tally)
    stored = _MODELS[shape](kind=KIND, format=FORMAT, command=_COMMANDS[shape], digests=digests, seed=seed, tally=tally)
    try:
        replace_files({path: stored.model_dump_json() + "\n"})
    except OSError as error:
        raise CheckpointError(f"{path} cannot be written: {error.strerror}.") from error


def read_checkpoint(path: Path, shape: type[S]) -> Checkpoint[S]:
    try:
        with path.open("rb") as file:
            raw = json.loads(file.read(LARGEST_FILE))
    except OSError as error:
        raise CheckpointError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise CheckpointError(f"{path} is damaged, or is not a checkpoint. It was left as it is.") from error
    if not isinstance(raw, dict) or raw.get("kind") != KIND:
        raise CheckpointError(f"{path} is not a checkpoint, and was left as it is.")
    if isinstance(version := raw.get("format"), int) and version > FORMAT:
        raise CheckpointError(f"{path} is from a newer version of arkham (format {version}), and was left as it is.")
    if raw.get("command") != _COMMANDS[shape]:
        raise CheckpointError(f"{path} is not a checkpoint of `{_COMMANDS[shape]}`, and was left as it is.")
    try:
        stored: Checkpoint[S] = _MODELS[shape].model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        raise CheckpointError(f"{path} is damaged at {'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from error
    if not stored.tally.adds_up():
        raise CheckpointError(f"{path} is damaged: its totals do not add up.")
    return stored
