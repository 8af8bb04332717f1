"""The events of enemies, damage and horror."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Departure, Event

if TYPE_CHECKING:
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.terms import AttackReason


@dataclass(eq=False)
class Spawned(Departure):
    summary = "{0} spawns"
    location: Card


@dataclass(eq=False)
class Engaged(Event):
    summary = "{0} engages {1}"


@dataclass(eq=False)
class Evaded(Event):
    summary = "{1} evades {0}"
    exhausts: bool = True
    disengages: bool = True


@dataclass(eq=False)
class Exhausted(Event):
    """A ready card has exhausted. Only "after" abilities hear of it."""

    summary = "{0} exhausts"


@dataclass(eq=False)
class EnemyReadying(Event):
    """Only "would" abilities hear of it."""

    summary = "{0} is about to ready"


@dataclass(eq=False)
class Readied(Event):
    """An exhausted card has readied. Only "after" abilities hear of it."""

    summary = "{0} readies"


@dataclass(eq=False)
class EnemyAttacks(Event):
    summary = "{0} attacks {1}"
    damage: int
    horror: int
    reason: AttackReason
    is_replaced: bool = False
    """It has been cancelled only to be made against somebody else."""


@dataclass(eq=False)
class AttackOver(Event):
    """An enemy's attack has been resolved or cancelled. Only "after" abilities hear of it."""

    summary = "{0} has attacked {1}"


@dataclass(eq=False)
class TakingAim(Event):
    """An asset's Fight ability has been paid for, and its test is yet to begin.

    A "would" reaction is one that brings the target within range, so having one makes that enemy a legal choice.
    """

    summary = "{1} attacks with {0}"
    target: Card
    is_in_range: bool = False
    preparations: list[Callable[[SkillTest], object]] = field(default_factory=list)
    """What is done as the attack's test begins."""


@dataclass(eq=False)
class Harm(Event):
    """`you` is the investigator dealing it, if one is."""

    damage: int
    horror: int
    cause: EnemyAttacks | SkillTest | None

    def __post_init__(self) -> None:
        self.sufferer = self.subject if isinstance(self.subject, Investigator) else self.subject.controller
        """The investigator that it befalls, in person or through an asset."""

    def is_void(self) -> bool:
        return self.cancelled or not self.subject.in_play or self.damage + self.horror <= 0


@dataclass(eq=False)
class HarmDealt(Harm):
    """Damage or horror is dealt to a card. An investigator has "taken" it even if their assets bear it."""

    summary = "{0} is dealt damage or horror"
    direct: bool = False
    batch: list[HarmDealt] = field(default_factory=list, repr=False)
    """All that is being dealt at the same moment, if that is to several cards."""


@dataclass(eq=False)
class HarmPlaced(Harm):
    """Assigned damage or horror is put on one card."""

    summary = "damage or horror is placed on {0}"
    hit: HarmDealt | None = None
    """What it is a share of. Moved tokens are a share of nothing."""
    batch: list[HarmPlaced] = field(default_factory=list, repr=False)
    """All that is being placed at the same moment."""


@dataclass(eq=False)
class Healed(Event):
    """`you` is the investigator whose effect it is, and `source` the card that has the effect."""

    summary = "{0} is healed"
    damage: int
    horror: int
    source: Card | None


@dataclass(eq=False)
class Defeated(Departure):
    """`you` is the investigator who defeats an enemy, if one does."""

    summary = "{0} is defeated"
    cause: EnemyAttacks | SkillTest | None = None
    excess: int = 0
    """Damage beyond the card's health."""
    is_still_due: Callable[[], bool] | None = None
    """For an investigator who falls to damage or horror, whether they still bear enough."""
    horror_value: int = 0
    """What an enemy's attacks dealt."""

    def is_void(self) -> bool:
        return super().is_void() or (self.is_still_due is not None and not self.is_still_due())

    def __post_init__(self) -> None:
        super().__post_init__()
        # "After" abilities need what the card was, since by then it has left play.
        self.was_enemy = self.subject.face.is_enemy
        self.counters = self.subject.counters
        self.clues = self.subject.clues
        self.traits = self.subject.facts.traits
        self.location = self.subject.place
