"""Undo. Each step keeps only what it changed, so a save grows no faster than the campaign."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pydantic import JsonValue

from arkham.campaign.state import CampaignState
from arkham.catalog.campaigns import scenario_facts
from arkham.catalog.vocabulary import Count, Record
from arkham.game.game import Game
from arkham.game.savefile import SaveError


class _Edit(Record):
    path: tuple[str | int, ...]
    value: JsonValue = None
    length: Count | None = None
    """Set instead of `value`, to cut a list back."""


class Reversal(Record):
    """How to take one step back."""

    label: str
    edits: tuple[_Edit, ...]


def reversal(label: str, before: CampaignState, after: CampaignState) -> Reversal:
    return Reversal(label=label, edits=tuple(_edits(before.model_dump(mode="json"), after.model_dump(mode="json"))))


def _edits(old: JsonValue, new: JsonValue, path: tuple[str | int, ...] = ()) -> Iterator[_Edit]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in old:
            yield from _edits(old[key], new[key], (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        for position, item in enumerate(old):
            yield from _edits(item, new[position], (*path, position))
        if len(old) < len(new):
            yield _Edit(path=path, length=len(old))
    else:
        yield _Edit(path=path, value=old)


def reverse(state: CampaignState, step: Reversal) -> CampaignState:
    data = state.model_dump(mode="json")
    for edit in step.edits:
        parent: Any = data
        for key in edit.path[:-1]:
            parent = parent[key]
        parent[edit.path[-1]] = edit.value if edit.length is None else parent[edit.path[-1]][: edit.length]
    return CampaignState.model_validate(data)


class WayBack(NamedTuple):
    """What the next undo would do."""

    state: CampaignState
    label: str
    steps: int = 1
    reopens_game: bool = False


def way_back(state: CampaignState, steps: Sequence[Reversal], latest: Game | None) -> WayBack:
    """Only the latest game is kept, so an earlier one is taken back whole."""
    try:
        earlier = reverse(state, steps[-1])
        if (current := earlier.current) is None or current.part != "game":
            return WayBack(earlier, steps[-1].label)
        if latest is not None and latest.outcome is not None and latest.outcome.scenario == current.scenario:
            return WayBack(earlier, steps[-1].label, reopens_game=True)
        return WayBack(reverse(earlier, steps[-2]), f"the whole of {scenario_facts(current.scenario).title}", 2)
    except (LookupError, TypeError, ValueError) as error:
        raise SaveError("The save's record of earlier steps is damaged, so it cannot go back.") from error
