"""What a report needs to know of a game beyond its outcome: how cards were used, and what ended it."""

from typing import NamedTuple

from arkham.catalog import CardType
from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import Advances, Defeated, EnemyAttacks, Event
from arkham.rules.state import State
from arkham.rules.terms import Fate
from arkham.rules.watching import Sighting

Usage = dict[tuple[str, str, str], int]
"""By investigator's name, card code, and "drawn", "played", "committed" or "used"."""


class Ending(NamedTuple):
    cause: str
    """"damage", "horror", "doom", "resigning" or "card effect"."""
    source: str
    """The title of the card that did it, or nothing."""


class Observer:
    """A witness for one game."""

    __slots__ = ("_drawn", "ending", "usage")

    def __init__(self) -> None:
        self.usage: Usage = {}
        self.ending: Ending | None = None
        self._drawn: set[int] = set()

    def __call__(self, sighting: Sighting, card: Card) -> None:
        if sighting == "eliminated" or sighting == "resolution":
            self._note_ending(card, falls=sighting == "eliminated")
            return
        owner = card if isinstance(card, Investigator) else card.owner
        if owner is None or (sighting == "drawn" and card.id in self._drawn):
            return
        if sighting == "drawn":
            self._drawn.add(card.id)
        key = owner.printed.name, card.printed.code, sighting
        self.usage[key] = self.usage.get(key, 0) + 1

    def _note_ending(self, card: Card, *, falls: bool) -> None:
        """The first resolution ends a game, or else the last investigator's leaving it."""
        game = card.game
        if self.ending is not None or (falls and len(game.investigators) > 1):
            return
        events = _open_events(game)
        agenda = next((each.subject for each in events if isinstance(each, Advances) and _is_agenda(each)), None)
        defeat = next((each for each in events if isinstance(each, Defeated) and each.subject is card), None)
        if falls and isinstance(card, Investigator) and card.fate is Fate.RESIGNED:
            self.ending = Ending("resigning", "")
        elif falls and (defeat is None or defeat.is_still_due is not None):
            harm = "damage" if card.damage >= (values.health(card) or 0) else "horror"
            attack = None if defeat is None else defeat.cause
            self.ending = Ending(harm, attack.subject.name if isinstance(attack, EnemyAttacks) else _source(game))
        elif agenda is not None:
            self.ending = Ending("doom", agenda.printed.name)
        else:
            self.ending = Ending("card effect", _source(game))


def _is_agenda(event: Advances) -> bool:
    return event.by_doom or event.subject.printed.facts.type is CardType.AGENDA


def _open_events(game: State) -> list[Event]:
    events, event = [], game.event
    while event is not None:
        events.append(event)
        event = event.parent
    return events


def _source(game: State) -> str:
    """The innermost card whose effect is resolving."""
    frame = game.frame
    while frame.source is None and frame.parent is not None:
        frame = frame.parent
    return "" if frame.source is None or isinstance(frame.source, Investigator) else frame.source.printed.name
