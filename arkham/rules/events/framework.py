"""The events of rounds, turns, actions and costs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arkham.rules.cards import Card, Investigator
from arkham.rules.events.base import Event

if TYPE_CHECKING:
    from arkham.rules.abilities.triggered import Triggered
    from arkham.rules.actions.undoing import Moment
    from arkham.rules.terms import ActionType, Phase, Token
    from arkham.rules.tokens import Reveal


class GameBegins(Event):
    """Set-up is complete, and the first round has yet to begin."""

    summary = "the game begins"

    def __init__(self, subject: Card, you: Investigator | None, opening_hands: list[Card]) -> None:
        super().__init__(subject, you)
        self.opening_hands = opening_hands


class OpeningHand(Event):
    """Cancelling this replaces the draw and the mulligan. "After" abilities wait until every hand is settled."""

    summary = "{1} draws an opening hand"


class RoundBegins(Event):
    summary = "the round begins"


class RoundEnds(Event):
    summary = "the round ends"


class PhaseBegins(Event):
    """Cancelling this skips the phase, which then neither begins nor ends."""

    summary = "the phase begins"

    def __init__(self, subject: Card, you: Investigator | None, phase: Phase) -> None:
        super().__init__(subject, you)
        self.phase = phase


class PhaseEnds(Event):
    summary = "the phase ends"

    repeats = False

    def __init__(self, subject: Card, you: Investigator | None, phase: Phase) -> None:
        super().__init__(subject, you)
        self.phase = phase


class TurnBegins(Event):
    summary = "{1}'s turn begins"


class TurnEnds(Event):
    summary = "{1}'s turn ends"


class EncounterStep(Event):
    """The step of the mythos phase in which each investigator draws an encounter card."""

    summary = "the investigators draw encounter cards"


class ActionPerformed(Event):
    summary = "{1} performs an action"

    def __init__(self, subject: Card, you: Investigator | None, repeated: tuple[ActionType, ...]) -> None:
        super().__init__(subject, you)
        self.repeated = repeated
        """The types that it shares with the investigator's previous action of the round."""


class ActionFinished(Event):
    """An action of the investigator's own turn is over, and could be undone. Only "after" abilities hear of it."""

    summary = "{1} finishes an action"

    is_undone = False

    def __init__(self, subject: Card, you: Investigator | None, before: Moment, afterwards: Moment) -> None:
        super().__init__(subject, you)
        self.before = before
        self.afterwards = afterwards


class AbilityResolved(Event):
    """An action ability has been resolved."""

    summary = "{1} resolves an ability of {0}"

    def __init__(self, subject: Card, you: Investigator | None, ability: Triggered) -> None:
        super().__init__(subject, you)
        self.ability = ability


class Negated(Event):
    """A card has cancelled or ignored something. Only "after" abilities hear of it."""

    summary = "{0} cancels or ignores an effect"

    def __init__(
        self, subject: Card, you: Investigator | None, tokens: tuple[Token, ...] = (), reveal: Reveal | None = None
    ) -> None:
        super().__init__(subject, you)
        self.tokens = tokens
        """The chaos tokens, if that is what it was."""
        self.reveal = reveal


class Setback(Event):
    """An effect, and not a cost, is about to take something from an investigator. Only "would" abilities hear of it."""

    def __init__(self, subject: Card, you: Investigator | None, amount: int, has_penalty: bool = False) -> None:
        super().__init__(subject, you)
        self.amount = amount
        self.has_penalty = has_penalty
        """Something else befalls them if they have too little to lose."""


class LosesCards(Setback):
    summary = "{1} discards from hand"


class LosesResources(Setback):
    summary = "{1} loses resources"


class LosesActions(Setback):
    summary = "{1} loses actions"


class UseCounted(Event):
    """A use of an ability is about to count toward its limit. Only "would" abilities hear of it."""

    summary = "{1} uses a limited ability of {0}"


class UsesSpent(Event):
    summary = "{1} spends uses from {0}"

    def __init__(self, subject: Card, you: Investigator | None, amount: int) -> None:
        super().__init__(subject, you)
        self.amount = amount


class CostDue(Event):
    """A card's resource cost is about to be paid. A "would" reaction takes the place of paying it.

    Unless that reaction sets `paid`, the card is not played, and none of its costs is paid.
    """

    summary = "{1} pays for {0}"

    paid = False

    def __init__(self, subject: Card, you: Investigator | None, resources: int) -> None:
        super().__init__(subject, you)
        self.resources = resources


class UpkeepDraw(Event):
    summary = "{1} draws for upkeep"


class UpkeepIncome(Event):
    """It is heard only if a "would" ability listens."""

    summary = "{1} collects resources for upkeep"


class GameEnds(Event):
    """Happens once for each investigator: on their elimination, or when the scenario ends."""

    summary = "the game ends for {1}"


class DoomPlaced(Event):
    summary = "doom is placed on {0}"

    def __init__(self, subject: Card, you: Investigator | None, amount: int) -> None:
        super().__init__(subject, you)
        self.amount = amount


class Advances(Event):
    summary = "{0} advances"

    def __init__(self, subject: Card, you: Investigator | None, by_doom: bool = False) -> None:
        super().__init__(subject, you)
        self.by_doom = by_doom
        """It is an agenda that has reached its doom threshold."""
