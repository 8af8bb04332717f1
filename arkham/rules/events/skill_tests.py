"""The events of chaos tokens and skill tests."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from arkham.rules.cards import Card
from arkham.rules.events.base import Event

if TYPE_CHECKING:
    from arkham.rules.sifting import Sifting
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.terms import Token, Zone
    from arkham.rules.tokens import Reveal, RevealedToken


@dataclass(eq=False)
class TokenDraw(Event):
    summary = "{1} reaches into the chaos bag"
    reveal: Reveal
    count: int = 1
    """How many tokens are due at once."""
    siftings: list[Sifting] = field(default_factory=list)
    supplied: list[list[Token]] = field(default_factory=list)
    """For each draw that has been replaced, what resolves as if it had just come out."""


@dataclass(eq=False)
class TokenEffectDue(Event):
    """A card's effect is about to resolve because of what was revealed. Only "would" abilities hear of it."""

    summary = "{0} answers a chaos token"
    tokens: list[Token]
    times: int = 1


@dataclass(eq=False)
class TokenRevealed(Event):
    summary = "{1} reveals a chaos token"
    token: RevealedToken
    reveal: Reveal


@dataclass(eq=False)
class TestEvent(Event):
    __test__ = False  # Not for pytest to collect.
    test: SkillTest


@dataclass(eq=False)
class TestBegins(TestEvent):
    summary = "{1} begins a skill test"


@dataclass(eq=False)
class CardCommitted(TestEvent):
    summary = "{1} commits {0}"
    origin: Zone


@dataclass(eq=False)
class TokensResolved(TestEvent):
    """Every chaos token for the test is out, and its sums are still to be done. Only "after" abilities hear of it."""

    summary = "{1}'s chaos tokens are revealed"


@dataclass(eq=False)
class CommitsSettled(TestEvent):
    """Nobody commits any more, and this investigator has committed these cards."""

    summary = "{1} has committed cards"
    cards: list[Card]


@dataclass(eq=False)
class TestSucceeded(TestEvent):
    summary = "{1} succeeds"


@dataclass(eq=False)
class TestFailed(TestEvent):
    summary = "{1} fails"

    def is_void(self) -> bool:
        return self.test.would_succeed()


@dataclass(eq=False)
class TestEnds(TestEvent):
    summary = "the skill test ends"


@dataclass(eq=False)
class TestOver(TestEvent):
    """What the test left for afterwards has been resolved too. Only "after" abilities hear of it."""

    summary = "{1}'s skill test is over"
