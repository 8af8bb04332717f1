"""The campaign guides as data: the order of play, the readings between scenarios, and what table mode asks."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from arkham.campaign.errors import CampaignError
from arkham.catalog.campaigns import campaign_of
from arkham.catalog.files import data_folder, read_file
from arkham.catalog.names import did_you_mean, fold
from arkham.catalog.vocabulary import Code, Count, Record
from arkham.rules.terms import Difficulty, Token

Letter: TypeAlias = Literal["A", "B"]
Result: TypeAlias = Literal["won", "half won", "survived", "lost"]
NAME = "{name}"
"""Stands for the investigator, or the item, that a step's `each` has reached."""


class Choice(Record):
    key: str
    label: str
    if_: tuple[str, ...] = Field(default=(), alias="if")
    then: tuple[Step, ...] = ()


class Step(Record):
    """One line of a script. Its parts apply in the order of these fields."""

    side: Letter | Literal["both"] | None = None
    each: Literal["investigator"] | tuple[str, ...] | None = None

    if_: tuple[str, ...] = Field(default=(), alias="if")
    """Log entries, or facts that the script has remembered."""
    unless: tuple[str, ...] = ()
    at_least: dict[str, Count] = Field(default_factory=dict)
    """Of a tally, of "investigators", or of the entries under a heading."""
    confirm: str | None = None
    else_: tuple[Step, ...] = Field(default=(), alias="else")

    epilogue: int | None = None
    say: str | None = None
    remember: str | None = None
    resolution: str | None = None
    sequel: str | None = None
    """A further resolution, which leaves the scenario's result under the first one's name."""
    record: str | None = None
    cross_out: str | None = None
    tally: str | None = None
    by: Count = 0
    count: str | None = None
    """A question whose answer, up to `most`, is added to the tally."""
    most: Count = 0
    experience: Count = 0
    add_token: Token | dict[Difficulty, Token] | None = None
    companion: Letter | Literal["nobody"] | None = None
    remove_card: Code | None = None
    offer_card: Code | None = None
    lead_gains: Code | None = None
    pass_on_card: Code | None = None
    """This investigator's copy goes to one who was not defeated."""
    gain_weakness: str | None = None
    """A trait."""
    lose: Literal["killed", "insane"] | None = None
    result: Result | None = None

    choose: str | None = None
    options: tuple[Choice, ...] = ()
    then: tuple[Step, ...] = ()
    stop: bool = False

    @model_validator(mode="after")
    def _parts_go_together(self) -> Self:
        if bool(self.choose) != bool(self.options):
            raise ValueError("choose and options go together")
        if bool(self.tally) != bool(self.by or (self.count and self.most)):
            raise ValueError("a tally needs either by, or count and most")
        return self

    @property
    def branches(self) -> Iterator[tuple[Step, ...]]:
        yield from (self.else_, *(choice.then for choice in self.options), self.then)


class Reading(Record):
    """campaigns/<campaign>/readings/<name>.json: a prologue, an interlude or an ending."""

    format: Literal[1]
    title: str
    steps: tuple[Step, ...]


class Symbol(Record):
    """A symbol token's modifier, `modifier + per * X`, where `x` says what X counts."""

    modifier: int = 0
    per: int = 0
    x: str | None = None
    another: Literal["never", "always", "if x", "unless x"] = "never"


class TableGuide(Record):
    """campaigns/<campaign>/table/<scenario>.json"""

    format: Literal[1]
    set_up: tuple[Step, ...]
    ending: tuple[Step, ...]
    symbols: dict[Token, tuple[Symbol, Symbol]]
    """On Easy and Standard, and on Hard and Expert."""


class Stop(Record):
    """A reading, or the scenarios of one number, which can be played in either order."""

    reading: str | None = None
    scenarios: dict[Letter, str] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if bool(self.reading) == bool(self.scenarios):
            raise ValueError("a stop has either a reading or scenarios")
        return self


class Companion(Record):
    """A log entry that at most one side has. While it does, both bags hold that side's token."""

    entry: str
    tokens: dict[Letter, Token]


class Guide(Record):
    """campaigns/<campaign>/guide.json"""

    format: Literal[1]
    name: str
    title: str
    summary: str
    sides: dict[Letter, str]
    companion: Companion | None = None
    order: tuple[Stop, ...]

    def scenarios(self, side: Letter) -> list[str]:
        return [stop.scenarios[side] for stop in self.order if side in stop.scenarios]

    def title_of(self, side: Letter) -> str:
        return campaign_of(self.scenarios(side)[0]).title

    def story_cards(self, side: Letter) -> tuple[str, ...]:
        return campaign_of(self.scenarios(side)[0]).story_cards


class _Researched(Record):
    format: Literal[1]
    entries: dict[str, str]


@cache
def guides() -> dict[str, Guide]:
    found = [read_file(path, Guide) for path in sorted(data_folder("campaigns").glob("*/guide.json"))]
    return {guide.name: guide for guide in found}


def find_guide(name: str) -> Guide:
    for guide in guides().values():
        if fold(name) in (fold(guide.name), fold(guide.title)):
            return guide
    hint = did_you_mean(name, guides()) or f" The campaigns are {', '.join(guides())}."
    raise CampaignError(f"There is no campaign called {name!r}.{hint}")


@cache
def reading(name: str) -> Reading:
    campaign, _, stem = name.partition("/")
    return read_file(data_folder("campaigns") / campaign / "readings" / f"{stem}.json", Reading)


@cache
def table_guide(scenario: str) -> TableGuide:
    return read_file(data_folder("campaigns") / campaign_of(scenario).name / "table" / f"{scenario}.json", TableGuide)


@cache
def researched_entries() -> dict[str, str]:
    """By title, how the log entry begins that unlocks a Researched card."""
    return read_file(data_folder("campaigns") / "researched.json", _Researched).entries


def walk(steps: tuple[Step, ...], side: str | None = None) -> Iterator[tuple[Step, str | None]]:
    """Every step at any depth, with the side that it concerns."""
    for step in steps:
        yield step, step.side or side
        for branch in step.branches:
            yield from walk(branch, step.side or side)
