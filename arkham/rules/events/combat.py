"""The events of enemies, damage and horror."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Departure, Event

if TYPE_CHECKING:
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.terms import AttackReason


class Spawned(Departure):
    summary = "{0} spawns"

    def __init__(self, subject: Card, you: Investigator | None, location: Card) -> None:
        super().__init__(subject, you)
        self.location = location


class Engaged(Event):
    summary = "{0} engages {1}"


class Evaded(Event):
    summary = "{1} evades {0}"

    disengages = True

    def __init__(self, subject: Card, you: Investigator | None, exhausts: bool = True) -> None:
        super().__init__(subject, you)
        self.exhausts = exhausts


class Exhausted(Event):
    """A ready card has exhausted. Only "after" abilities hear of it."""

    summary = "{0} exhausts"


class EnemyReadying(Event):
    """Only "would" abilities hear of it."""

    summary = "{0} is about to ready"


class Readied(Event):
    """An exhausted card has readied. Only "after" abilities hear of it."""

    summary = "{0} readies"


class EnemyAttacks(Event):
    summary = "{0} attacks {1}"

    is_replaced = False
    """It has been cancelled only to be made against somebody else."""

    def __init__(self, subject: Card, you: Investigator | None, damage: int, horror: int, reason: AttackReason) -> None:
        super().__init__(subject, you)
        self.damage = damage
        self.horror = horror
        self.reason = reason


class AttackOver(Event):
    """An enemy's attack has been resolved or cancelled. Only "after" abilities hear of it."""

    summary = "{0} has attacked {1}"


class TakingAim(Event):
    """An asset's Fight ability has been paid for, and its test is yet to begin.

    A "would" reaction is one that brings the target within range, so having one makes that enemy a legal choice.
    """

    summary = "{1} attacks with {0}"

    is_in_range = False

    def __init__(self, subject: Card, you: Investigator | None, target: Card) -> None:
        super().__init__(subject, you)
        self.target = target
        self.preparations: list[Callable[[SkillTest], object]] = []
        """What is done as the attack's test begins."""


class Harm(Event):
    """`you` is the investigator dealing it, if one is."""

    def __init__(
        self, subject: Card, you: Investigator | None, damage: int, horror: int, cause: EnemyAttacks | SkillTest | None
    ) -> None:
        super().__init__(subject, you)
        self.damage = damage
        self.horror = horror
        self.cause = cause
        self.sufferer = self.subject if isinstance(self.subject, Investigator) else self.subject.controller
        """The investigator that it befalls, in person or through an asset."""

    def is_void(self) -> bool:
        return self.cancelled or not self.subject.in_play or self.damage + self.horror <= 0


class HarmDealt(Harm):
    """Damage or horror is dealt to a card. An investigator has "taken" it even if their assets bear it."""

    summary = "{0} is dealt damage or horror"

    def __init__(
        self,
        subject: Card,
        you: Investigator | None,
        damage: int,
        horror: int,
        cause: EnemyAttacks | SkillTest | None,
        direct: bool = False,
    ) -> None:
        super().__init__(subject, you, damage, horror, cause)
        self.direct = direct
        self.batch: list[HarmDealt] = []
        """All that is being dealt at the same moment, if that is to several cards."""


class HarmPlaced(Harm):
    """Assigned damage or horror is put on one card."""

    summary = "damage or horror is placed on {0}"

    hit: HarmDealt | None = None
    """What it is a share of. Moved tokens are a share of nothing."""

    def __init__(
        self, subject: Card, you: Investigator | None, damage: int, horror: int, cause: EnemyAttacks | SkillTest | None
    ) -> None:
        super().__init__(subject, you, damage, horror, cause)
        self.batch: list[HarmPlaced] = []
        """All that is being placed at the same moment."""


class Healed(Event):
    """`you` is the investigator whose effect it is, and `source` the card that has the effect."""

    summary = "{0} is healed"

    def __init__(self, subject: Card, you: Investigator | None, damage: int, horror: int, source: Card | None) -> None:
        super().__init__(subject, you)
        self.damage = damage
        self.horror = horror
        self.source = source


class Defeated(Departure):
    """`you` is the investigator who defeats an enemy, if one does."""

    summary = "{0} is defeated"

    def __init__(
        self,
        subject: Card,
        you: Investigator | None,
        cause: EnemyAttacks | SkillTest | None = None,
        excess: int = 0,
        is_still_due: Callable[[], bool] | None = None,
        horror_value: int = 0,
    ) -> None:
        super().__init__(subject, you)
        self.cause = cause
        self.excess = excess
        """Damage beyond the card's health."""
        self.is_still_due = is_still_due
        """For an investigator who falls to damage or horror, whether they still bear enough."""
        self.horror_value = horror_value
        """What an enemy's attacks dealt."""
        # "After" abilities need what the card was, since by then it has left play.
        self.was_enemy = self.subject.face.is_enemy
        self.counters = self.subject.counters
        self.clues = self.subject.clues
        self.traits = self.subject.facts.traits
        self.location = self.subject.place

    def is_void(self) -> bool:
        return super().is_void() or (self.is_still_due is not None and not self.is_still_due())
