"""Everything that can happen. Abilities may change an event's fields before it happens."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from arkham.rules.cards import Card, Investigator

if TYPE_CHECKING:
    from arkham.rules.abilities.triggered import Triggered
    from arkham.rules.modifiers import Term
    from arkham.rules.sifting import Sifting
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.terms import ActionType, AttackReason, Phase, Token, Zone
    from arkham.rules.tokens import Reveal, RevealedToken


@dataclass(eq=False)
class Event:
    """`subject` is the card that it happens to; `you` is the investigator who does it or suffers it."""

    subject: Card
    you: Investigator | None

    summary: ClassVar[str]
    """How it reads on the stack: {0} is the subject and {1} the investigator."""
    would: ClassVar[str]
    when: ClassVar[str]
    at: ClassVar[str]
    after: ClassVar[str]
    """The index keys of its four timing points."""
    points: ClassVar[tuple[str, ...]]

    parent: Event | None = field(default=None, init=False, repr=False)
    cancelled: bool = field(default=False, init=False)
    serial: int = field(default=0, init=False)
    """The last handle given out by the time it happened. Cards that arrive later do not hear it."""
    audience: Card | None = field(default=None, init=False)
    """If set, only this card and its attachments hear of it."""
    used: tuple[str, ...] = field(default=(), init=False)
    """Uses counted against limits that last for this one event."""

    def __init_subclass__(cls) -> None:
        cls.points = tuple(f"{word} {cls.__name__}" for word in ("would", "when", "at", "after"))
        cls.would, cls.when, cls.at, cls.after = cls.points

    def cancel(self) -> None:
        """Stop it from happening. An "instead" cancels, then does something else."""
        self.cancelled = True

    def is_void(self) -> bool:
        """It is no longer about to happen."""
        return self.cancelled


# The framework.


@dataclass(eq=False)
class GameBegins(Event):
    """Set-up is complete, and the first round has yet to begin."""

    summary = "the game begins"
    opening_hands: list[Card]


@dataclass(eq=False)
class OpeningHand(Event):
    """Cancelling this replaces the draw and the mulligan. "After" abilities wait until every hand is settled."""

    summary = "{1} draws an opening hand"


@dataclass(eq=False)
class RoundBegins(Event):
    summary = "the round begins"


@dataclass(eq=False)
class RoundEnds(Event):
    summary = "the round ends"


@dataclass(eq=False)
class PhaseBegins(Event):
    """Cancelling this skips the phase, which then neither begins nor ends."""

    summary = "the phase begins"
    phase: Phase


@dataclass(eq=False)
class PhaseEnds(Event):
    summary = "the phase ends"
    phase: Phase
    repeats: bool = False


@dataclass(eq=False)
class TurnBegins(Event):
    summary = "{1}'s turn begins"


@dataclass(eq=False)
class TurnEnds(Event):
    summary = "{1}'s turn ends"


@dataclass(eq=False)
class EncounterStep(Event):
    """The step of the mythos phase in which each investigator draws an encounter card."""

    summary = "the investigators draw encounter cards"


@dataclass(eq=False)
class ActionPerformed(Event):
    summary = "{1} performs an action"
    repeated: tuple[ActionType, ...]
    """The types that it shares with the investigator's previous action of the round."""


@dataclass(eq=False)
class AbilityResolved(Event):
    """An action ability has been resolved."""

    summary = "{1} resolves an ability of {0}"
    ability: Triggered


@dataclass(eq=False)
class Negated(Event):
    """A card has cancelled or ignored something. Only "after" abilities hear of it."""

    summary = "{0} cancels or ignores an effect"
    tokens: tuple[Token, ...] = ()
    """The chaos tokens, if that is what it was."""
    reveal: Reveal | None = None


@dataclass(eq=False)
class Setback(Event):
    """An effect, and not a cost, is about to take something from an investigator. Only "would" abilities hear of it."""

    amount: int


@dataclass(eq=False)
class LosesCards(Setback):
    summary = "{1} discards from hand"


@dataclass(eq=False)
class LosesResources(Setback):
    summary = "{1} loses resources"


@dataclass(eq=False)
class LosesActions(Setback):
    summary = "{1} loses actions"


@dataclass(eq=False)
class UseCounted(Event):
    """A use of an ability is about to count toward its limit. Only "would" abilities hear of it."""

    summary = "{1} uses a limited ability of {0}"


@dataclass(eq=False)
class UsesSpent(Event):
    summary = "{1} spends uses from {0}"
    amount: int


@dataclass(eq=False)
class CostDue(Event):
    """A card's resource cost is about to be paid. A "would" reaction takes the place of paying it.

    Unless that reaction sets `paid`, the card is not played, and none of its costs is paid.
    """

    summary = "{1} pays for {0}"
    resources: int
    paid: bool = False


@dataclass(eq=False)
class UpkeepDraw(Event):
    summary = "{1} draws for upkeep"


@dataclass(eq=False)
class UpkeepIncome(Event):
    """It is heard only if a "would" ability listens."""

    summary = "{1} collects resources for upkeep"


@dataclass(eq=False)
class GameEnds(Event):
    """Happens once for each investigator: on their elimination, or when the scenario ends."""

    summary = "the game ends for {1}"


@dataclass(eq=False)
class DoomPlaced(Event):
    summary = "doom is placed on {0}"
    amount: int


@dataclass(eq=False)
class Advances(Event):
    summary = "{0} advances"
    by_doom: bool = False
    """It is an agenda that has reached its doom threshold."""


# Cards changing zone.


@dataclass(eq=False)
class _Departure(Event):
    """Void if an ability has already sent the card somewhere else."""

    def __post_init__(self) -> None:
        self.handle = self.subject.handle

    def is_void(self) -> bool:
        return self.cancelled or self.subject.handle != self.handle


@dataclass(eq=False)
class CardsDrawn(Event):
    summary = "{1} draws"
    cards: list[Card]
    from_deck: bool = True
    count: int = 0
    """How many are due, which is known before the cards are."""


@dataclass(eq=False)
class DeckRunsOut(Event):
    summary = "{1}'s deck runs out"


@dataclass(eq=False)
class EncounterDue(Event):
    """An investigator is about to draw an encounter card, as yet unseen. Only "would" abilities hear of it."""

    summary = "{1} is about to draw an encounter card"


@dataclass(eq=False)
class EncounterDrawn(Event):
    """An encounter card, or a weakness with a revelation, is drawn and resolved."""

    summary = "{1} draws {0}"
    revelation_cancelled: bool = False
    surges: bool = False
    is_replaced: bool = False
    """It has been cancelled, and the investigator draws another encounter card once it is gone."""
    from_encounter_deck: bool = False
    is_revealing: bool = False
    """Its revelation is being resolved."""
    redirected_by: Card | None = None
    """The card that made another investigator count as having drawn it."""


@dataclass(eq=False)
class CardPlayed(Event):
    """Cancelling this cancels the card's effects. It still counts as played."""

    summary = "{1} plays {0}"
    answering: Event | None = None
    """The trigger of a fast event that has one."""
    boosts: tuple[Term, ...] = ()
    """For the player's tests while it resolves."""

    def is_void(self) -> bool:
        return False


@dataclass(eq=False)
class EntersPlay(Event):
    summary = "{0} enters play"
    exhausted: bool = False
    damage: int = 0
    by: Investigator | None = None
    """The investigator whose effect puts it there."""


@dataclass(eq=False)
class LeavesPlay(_Departure):
    summary = "{0} leaves play"


@dataclass(eq=False)
class Discarded(_Departure):
    summary = "{0} is discarded"
    origin: Zone
    was_played: bool = False
    attachments: tuple[Card, ...] = ()
    """What was attached to it while it was in play."""


@dataclass(eq=False)
class HunchReturned(Event):
    summary = "{0} is shuffled back into the hunch deck"


@dataclass(eq=False)
class Searching(Event):
    """A search is about to be made, and may still be widened."""

    summary = "{1} searches"
    zone: Zone
    depth: int | None
    targets: int
    with_discard: bool = False


@dataclass(eq=False)
class CardsSearched(Event):
    """The searched cards are known. Cancelling this cancels the search and all its effects."""

    summary = "{1} looks through the searched cards"
    cards: list[Card]
    zone: Zone


# The map.


@dataclass(eq=False)
class Moved(Event):
    """An investigator or enemy moves: "when" is as it leaves, "after" is once it has entered."""

    summary = "{0} moves"
    origin: Card
    destination: Card
    followers: tuple[Investigator, ...] = ()
    """Other investigators who make the same move, and arrive before any enemy engages."""
    carried: tuple[Card, ...] = ()
    """Once an investigator has moved, the engaged enemies that moved with them."""

    def is_void(self) -> bool:
        return self.cancelled or not self.subject.in_play


@dataclass(eq=False)
class Arrived(Event):
    """An investigator has moved to this location. No enemy there engages them until the "at" abilities are done."""

    summary = "{1} arrives at {0}"


@dataclass(eq=False)
class LocationRevealed(Event):
    summary = "{0} is revealed"


@dataclass(eq=False)
class CluesDiscovered(Event):
    summary = "{1} discovers clues at {0}"
    amount: int
    was_last: bool = False
    """Once it has happened, whether it took the last clue there."""


# Enemies and harm.


@dataclass(eq=False)
class Spawned(_Departure):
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
class Defeated(_Departure):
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


# Chaos tokens and skill tests.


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
