"""What a card says, and the base of every ability."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from inspect import cleandoc
from typing import TYPE_CHECKING, ClassVar

from arkham.catalog import Keyword
from arkham.kernel.native import mypyc_attr
from arkham.rules.cards import Card, Investigator
from arkham.rules.terms import HAND, IN_PLAY, Zone

if TYPE_CHECKING:
    from arkham.rules.events import Event
    from arkham.rules.faces import Face
    from arkham.rules.lasting import Effect
    from arkham.rules.offers import Offer


@mypyc_attr(allow_interpreted_subclasses=True)
class Script:
    """A card's text. Subclasses declare its abilities; an instance is one reading of it.

    `card` is the physical card, `you` is the investigator that the text calls "you", and `target` is
    whatever was chosen on initiating the ability. Instances are short-lived and hold no game state.
    """

    story: ClassVar[str] = ""
    """A few words of narration, shown when the card comes up."""

    is_basic_action: ClassVar[bool] = False

    target: Card
    extras: tuple[str, ...] | None = None
    """For a card that can be played in several manners, the extras that are being paid for."""
    paid = 0
    """For a cost of no fixed size, how much was paid. The payment sets it, for the effect to read."""
    played_from: Zone | None = None
    """For a card that is being played, where it was."""
    is_replay = False
    """For an event, that it is being played again within the action that first played it."""
    effect: Effect | None = None
    """For a lasting or delayed ability, the record that keeps it alive."""

    def __init__(self, card: Card, you: Investigator, effect: Effect | None = None) -> None:
        self.card = card
        self.game = card.game
        self.you = you
        if effect is not None:
            self.effect = effect

    @property
    def chosen_investigator(self) -> Investigator:
        """The target, for an ability that chooses an investigator."""
        if not isinstance(self.target, Investigator):
            raise TypeError(f"{self.target!r} is not an investigator")
        return self.target

    @classmethod
    def abilities(cls) -> tuple[Ability, ...]:
        """Inherited abilities first, then the script's own, each in the order written."""
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        return tuple(member for member in members.values() if isinstance(member, Ability))


class Ability:
    """One ability on a script."""

    key: Hashable = None
    """What it listens for. Abilities with no key are looked up on the face instead of being indexed."""
    is_forced = False
    only_of_itself = False
    """It answers only events that happen to its own card, so the others can be ruled out at a glance."""
    heading = ""
    """What kind of ability it is, for those who read the card."""

    def __init__(self, text: str | None, *, works_in: Iterable[Zone] | None = None, unrevealed: bool = False) -> None:
        if not text:
            raise ValueError("an ability needs a docstring or a text, which is what players read")
        self.name = ""
        self.text = " ".join(cleandoc(text).split())
        self.works_in = None if works_in is None else frozenset(works_in)
        self.unrevealed = unrevealed
        """It is printed on a location's unrevealed side."""

    def __set_name__(self, script: type, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    def zones(self, face: Face) -> frozenset[Zone]:
        """Where the card must be for this to be active."""
        if self.key is None:
            return frozenset()
        if self.works_in is not None:
            return self.works_in
        return IN_PLAY | {HAND} if Keyword.HIDDEN in face.keywords else IN_PLAY

    def offers(self, this: Script, event: Event | None) -> list[Offer]:
        """The ways in which `this.you` could initiate it now. Changes nothing."""
        return []

    def users(self, card: Card, event: Event | None, effect: Effect | None) -> Iterable[Investigator]:
        """Who might be "you" when it is initiated."""
        return ()
