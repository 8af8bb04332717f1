"""Following a resolution from outside, in more detail than the log gives. A watcher changes nothing."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    from arkham.kernel import Decision
    from arkham.rules.cards import Card
    from arkham.rules.events import Event
    from arkham.rules.offers import Offer
    from arkham.rules.skilltests.model import SkillTest


class Response(NamedTuple):
    """An ability that answers an event at one of its timing points."""

    point: str
    event: Event
    offer: Offer
    is_forced: bool


class Window(NamedTuple):
    kind: str
    prompt: str


Stretch: TypeAlias = "Event | Sequence[Event] | Response | Window | SkillTest"
"""Something that others happen inside. A sequence is a batch of simultaneous events."""


class Watcher(Protocol):
    def opens(self, stretch: Stretch) -> None: ...

    def closes(self, stretch: Stretch) -> None:
        """Whatever is open inside it is over too. A stretch that is interrupted is not closed by itself."""

    def modified(
        self, stat: str, subject: object, details: tuple[object, ...], by: Sequence[tuple[Card, object]]
    ) -> None:
        """A value was read, and these cards had a say in it."""

    def chosen(self, decision: Decision, key: str) -> None: ...


Sighting: TypeAlias = Literal["drawn", "played", "committed", "used", "eliminated", "resolution"]
Witness: TypeAlias = "Callable[[Sighting, Card], None]"
"""Hears of only what statistics need, and so costs far less than a watcher. "drawn" is any arrival in a hand."""
