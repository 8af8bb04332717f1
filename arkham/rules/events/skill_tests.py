"""The events of chaos tokens and skill tests."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Event

if TYPE_CHECKING:
    from arkham.rules.sifting import Sifting
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.terms import Token, Zone
    from arkham.rules.tokens import Reveal, RevealedToken


class TokenDraw(Event):
    summary = "{1} reaches into the chaos bag"

    def __init__(self, subject: Card, you: Investigator | None, reveal: Reveal, count: int = 1) -> None:
        super().__init__(subject, you)
        self.reveal = reveal
        self.count = count
        """How many tokens are due at once."""
        self.siftings: list[Sifting] = []
        self.supplied: list[list[Token]] = []
        """For each draw that has been replaced, what resolves as if it had just come out."""


class TokenEffectDue(Event):
    """A card's effect is about to resolve because of what was revealed. Only "would" abilities hear of it."""

    summary = "{0} answers a chaos token"

    times = 1

    def __init__(self, subject: Card, you: Investigator | None, tokens: list[Token]) -> None:
        super().__init__(subject, you)
        self.tokens = tokens


class TokenRevealed(Event):
    summary = "{1} reveals a chaos token"

    def __init__(self, subject: Card, you: Investigator | None, token: RevealedToken, reveal: Reveal) -> None:
        super().__init__(subject, you)
        self.token = token
        self.reveal = reveal


class TestEvent(Event):
    __test__: ClassVar[bool] = False  # Not for pytest to collect.

    def __init__(self, subject: Card, you: Investigator | None, test: SkillTest) -> None:
        super().__init__(subject, you)
        self.test = test


class TestBegins(TestEvent):
    summary = "{1} begins a skill test"


class CardCommitted(TestEvent):
    summary = "{1} commits {0}"

    def __init__(self, subject: Card, you: Investigator | None, test: SkillTest, origin: Zone) -> None:
        super().__init__(subject, you, test)
        self.origin = origin


class TokensResolved(TestEvent):
    """Every chaos token for the test is out, and its sums are still to be done. Only "after" abilities hear of it."""

    summary = "{1}'s chaos tokens are revealed"


class CommitsSettled(TestEvent):
    """Nobody commits any more, and this investigator has committed these cards."""

    summary = "{1} has committed cards"

    def __init__(self, subject: Card, you: Investigator | None, test: SkillTest, cards: list[Card]) -> None:
        super().__init__(subject, you, test)
        self.cards = cards


class TestSucceeded(TestEvent):
    summary = "{1} succeeds"


class TestFailed(TestEvent):
    summary = "{1} fails"

    def is_void(self) -> bool:
        return self.test.would_succeed()


class TestEnds(TestEvent):
    summary = "the skill test ends"


class TestOver(TestEvent):
    """What the test left for afterwards has been resolved too. Only "after" abilities hear of it."""

    summary = "{1}'s skill test is over"
