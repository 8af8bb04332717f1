"""The events of rounds, turns, actions and costs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from arkham.rules.cards import Card
from arkham.rules.events.base import Event

if TYPE_CHECKING:
    from arkham.rules.abilities.triggered import Triggered
    from arkham.rules.actions.undoing import Moment
    from arkham.rules.terms import ActionType, Phase, Token
    from arkham.rules.tokens import Reveal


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
class ActionFinished(Event):
    """An action of the investigator's own turn is over, and could be undone. Only "after" abilities hear of it."""

    summary = "{1} finishes an action"
    before: Moment
    afterwards: Moment
    is_undone: bool = False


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
    has_penalty: bool = False
    """Something else befalls them if they have too little to lose."""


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
