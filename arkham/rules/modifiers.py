"""The one query behind every derived value."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, NamedTuple, TypeVar, TypeVarTuple

from arkham.rules.script import Ability, Script

if TYPE_CHECKING:
    from arkham.rules.cards import Card
    from arkham.rules.index import Listener
    from arkham.rules.skilltests.model import SkillTest
    from arkham.rules.terms import Zone

Subject = TypeVar("Subject", bound="Card | SkillTest")
Answer = TypeVar("Answer")
Item = TypeVar("Item")
Details = TypeVarTuple("Details")


class Term(NamedTuple):
    """One line of a value's explanation. `source` is a card, or plain words."""

    source: Card | str
    amount: int


class Constant(Ability):
    """A constant ability: it answers one stat's question for as long as it is active."""

    def __init__(
        self,
        stat: Hashable,
        answer: Callable[..., Any],
        text: str | None = None,
        *,
        works_in: Iterable[Zone] | None = None,
        unrevealed: bool = False,
    ) -> None:
        super().__init__(text or answer.__doc__, works_in=works_in, unrevealed=unrevealed)
        self.key = stat
        self.answer = answer


class Stat(Generic[Answer, Subject, *Details]):
    """A question that cards can answer about a subject."""

    by_name: ClassVar[dict[str, Stat[Any, Any, *tuple[Any, ...]]]] = {}

    def __init__(self, name: str) -> None:
        if name in Stat.by_name:
            raise ValueError(f"there is already a stat called {name!r}, and saves go by that name")
        self.name = name
        Stat.by_name[name] = self
        self.lasting = Constant(self, _recorded_answer, f"A lasting change to {name}.", works_in=())
        """The ability behind lasting effects that are nothing but a subject and an amount."""
        self.lasting.name = name

    def answers(self, subject: Subject, *details: *Details) -> list[tuple[Card, Answer]]:
        """Every answer that makes a difference, with the card that gave it."""
        return self._answers(subject, details)

    def _answers(self, subject: Subject, details: tuple[object, ...]) -> list[tuple[Card, Answer]]:
        game = subject.game
        found = []
        for listener in game.index.get(self, ()):
            card = game.cards[listener.card_id]
            answer = _ask(listener, card, subject, details)
            if answer and (listener.effect is not None or not is_blank(card, listener.ability)):
                found.append((card, answer))
        if found and game.watcher is not None:
            game.watcher.modified(self.name, subject, details, found)
        return found


class Amount(Stat[int, Subject, *Details]):
    """Answers are added up."""

    def total(self, subject: Subject, *details: *Details) -> int:
        total = 0
        if self in subject.game.index:
            for _, amount in self._answers(subject, details):
                total += amount
        return total

    def terms(self, subject: Subject, *details: *Details) -> list[Term]:
        if self not in subject.game.index:
            return []
        return [Term(card, amount) for card, amount in self._answers(subject, details)]


class Flag(Stat[object, Subject, *Details]):
    """One yes is enough, which is why "cannot" is absolute. Any true value is a yes, such as a lasting effect's 1."""

    def holds(self, subject: Subject, *details: *Details) -> bool:
        return self in subject.game.index and bool(self._answers(subject, details))


class Listing(Stat[Iterable[Item], Subject, *Details]):
    """Answers are joined."""

    def gather(self, subject: Subject, *details: *Details) -> list[Item]:
        if self not in subject.game.index:
            return []
        return [item for _, items in self._answers(subject, details) for item in items]


def _ask(listener: Listener, card: Card, subject: object, details: tuple[object, ...]) -> Any:
    _, ability, script, _, effect = listener
    game = card.game
    you = (card.holder or game.lead) if effect is None else game.seats[effect.seat]
    return ability.answer(script(card, you, effect), subject, *details)  # type: ignore[attr-defined]


def _recorded_answer(this: Script, subject: Card, detail: object = None, *_: object) -> int:
    effect = this.effect
    if effect is None or effect.target != subject.handle or effect.detail not in (None, detail):
        return 0
    return effect.amount


BLANK: Final[Flag[Card, Ability | None]] = Flag("blank")
"""The card has lost this printed ability; None stands for its keywords and victory points."""


def is_blank(card: Card, ability: Ability | None = None, asking: tuple[Card, ...] = ()) -> bool:
    """Blanking comes before every other modifier, and a blank card blanks nothing."""
    game = card.game
    if BLANK not in game.index:
        return False
    for listener in game.index[BLANK]:
        source = game.cards[listener.card_id]
        if source in asking or not _ask(listener, source, card, (ability,)):
            continue
        if listener.effect is not None or not is_blank(source, listener.ability, (*asking, source)):
            return True
    return False
