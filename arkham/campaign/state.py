"""All that a campaign holds between games, as plain data. This is also what a save stores."""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from arkham.campaign.guide import Guide, Letter, Result, Stop, find_guide
from arkham.catalog import catalog
from arkham.catalog.vocabulary import Code, Count
from arkham.decks import Deck
from arkham.printable import printable
from arkham.rules.terms import Difficulty, Token


class _Data(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Entry(_Data):
    text: str
    why: str
    crossed_out: str | None = None
    """Why it no longer counts."""


class Change(_Data):
    """Tokens added to a bag or taken from it, or marks added to a tally."""

    name: str
    amount: int
    why: str


class Member(_Data):
    """An investigator in a campaign."""

    deck: Deck
    status: Literal["playing", "away", "killed", "insane"] = "playing"
    awaits_successor: bool = False
    physical_trauma: Count = 0
    mental_trauma: Count = 0
    earned: Count = 0
    """All the experience that they have had."""
    experience: Count = 0
    """What they have not spent."""
    last_played: Deck
    """Upgrades are priced from this as one change, so they can be revised until the next scenario."""
    just_spent: Count = 0

    @property
    def name(self) -> str:
        return catalog()[self.deck.investigator].name

    def close_upgrades(self) -> None:
        self.deck = self.last_played = self.deck.model_copy(update={"exiled": ()})
        self.just_spent = 0


class Played(_Data):
    scenario: str
    resolution: str
    won: bool
    victory_points: Count = 0
    at_table: bool = False


class Offer(_Data):
    """A story asset that is waiting for a deck."""

    card: Code
    only_for: str | None = None


class Side(_Data):
    letter: Letter
    title: Annotated[str, AfterValidator(printable)]
    starting_bag: tuple[Token, ...] = ()
    tokens: list[Change] = Field(default_factory=list)
    marks: list[Change] = Field(default_factory=list)
    log: list[Entry] = Field(default_factory=list)
    members: list[Member] = Field(default_factory=list)
    played: list[Played] = Field(default_factory=list)
    offers: list[Offer] = Field(default_factory=list)
    outbox: list[Entry] = Field(default_factory=list)
    """Entries for the other group's log, until the next message takes them."""

    @property
    def record(self) -> tuple[str, ...]:
        """The entries that count."""
        return tuple(entry.text for entry in self.log if entry.crossed_out is None)

    @property
    def tallies(self) -> dict[str, int]:
        return dict(_totals(self.marks))

    @property
    def bag(self) -> tuple[str, ...]:
        counts = _totals(self.tokens)
        return tuple(token.value for token in Token for _ in range(self.starting_bag.count(token) + counts[token]))

    @property
    def party(self) -> list[Member]:
        """Those who will play the next scenario."""
        return [member for member in self.members if member.status == "playing"]


def _totals(changes: list[Change]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for change in changes:
        totals[change.name] += change.amount
    return totals


class StoryLine(_Data):
    kind: Literal["heading", "story", "set-up", "effect"]
    text: str
    side: Letter | None = None


class Current(_Data):
    """The scenario that has begun."""

    side: Letter
    scenario: str
    part: Literal["game", "set-up", "table", "ending"]
    """In the engine; or else the three parts of playing it with real cards."""


class Message(_Data):
    """What one group tells the other for one interlude."""

    code: str
    side: Letter
    meeting: int = Field(ge=1)
    follows: str
    """A digest of both messages for the meeting before, which shows that the groups agree on what happened."""
    entries: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    for_your_log: tuple[Entry, ...] = ()


class CampaignState(_Data):
    name: str
    difficulty: Difficulty
    seed: int
    sides: dict[Letter, Side]
    """With two groups, only this group's."""
    code: str | None = None
    """What two groups share, to tell their messages from any others'."""
    position: Count = 0
    current: Current | None = None
    answers: list[str] = Field(default_factory=list)
    """Those given to a script that has not finished. The rest of the state is from before it began."""
    sent: list[Message] = Field(default_factory=list)
    received: list[Message] = Field(default_factory=list)
    story: list[StoryLine] = Field(default_factory=list)
    epilogue: int | None = None
    result: Result | None = None

    @property
    def guide(self) -> Guide:
        return find_guide(self.name)

    @property
    def stop(self) -> Stop:
        return self.guide.order[self.position]

    def due(self) -> dict[Letter, str]:
        """The scenarios that can be begun, by side."""
        if self.result is not None:
            return {}
        return {
            letter: scenario
            for letter, scenario in self.stop.scenarios.items()
            if letter in self.sides and all(done.scenario != scenario for done in self.sides[letter].played)
        }

    def has_more_to_play(self, side: Side) -> bool:
        return self.result is None and len(side.played) < len(self.guide.scenarios(side.letter))

    def copy_all(self) -> CampaignState:
        return CampaignState.model_validate(self.model_dump())
