"""Undoing an action within the game. Luck is not turned back, and nobody forgets what they saw."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter
from typing import Any, Final

from arkham.kernel import Option
from arkham.kernel.native import field_names
from arkham.rules import index, piles
from arkham.rules.cards import Card, Investigator
from arkham.rules.events import ActionFinished
from arkham.rules.log import note
from arkham.rules.offers import Offer
from arkham.rules.pools import spendable
from arkham.rules.state import State
from arkham.rules.terms import DECK, ENCOUNTER_DECK, IN_PLAY, ActionType
from arkham.rules.timing import happen

_RUNS_ON: Final = frozenset(
    {
        "conditions_tried",
        "draws_by_hand",
        "event",
        "frame",
        "index",
        "log",
        "parked",
        "random",
        "rigged",
        "serial",
        "test",
    }
)
"""The fields of a state that are no part of the position."""


_FIELDS: Final[dict[type, tuple[str, ...]]] = {
    kind: tuple(name for name in field_names(kind) if name not in _RUNS_ON) for kind in (State, Card, Investigator)
}
_READERS: Final = {kind: attrgetter(*names) for kind, names in _FIELDS.items()}


class Moment:
    """A position that can be restored in place, so that whatever is being resolved keeps valid references."""

    def __init__(self, game: State) -> None:
        self.game = game
        self.serial = game.serial
        self.streams = dict(game.random.counters)
        self.means = {you: spendable(you) for you in game.seats}
        self._values: dict[object, Any] = {owner: _READERS[type(owner)](owner) for owner in (game, *game.cards)}
        self._contents: list[tuple[Any, Any]] = []
        for owner in (game, *game.seats):
            self._copy_containers(self._values[owner])

    def _copy_containers(self, values: Iterable[object]) -> None:
        for value in values:
            if isinstance(value, list | dict | set):
                self._contents.append((value, value.copy()))
                if isinstance(value, dict):
                    self._copy_containers(value.values())

    def values_of(self, owner: object) -> dict[str, Any]:
        return dict(zip(_FIELDS[type(owner)], self._values[owner], strict=True))

    def restore(self) -> None:
        for container, contents in self._contents:
            container.clear()
            (container.extend if isinstance(container, list) else container.update)(contents)
        for owner in self._values:
            then = self.values_of(owner)
            if isinstance(owner, Card):
                self._allow_for_knowledge(owner, then)
            for name, value in then.items():
                setattr(owner, name, value)
        index.rebuild(self.game)

    def _allow_for_knowledge(self, card: Card, then: dict[str, Any]) -> None:
        if card.printed is not then["printed"]:  # It was unseen, and has been dealt another identity since.
            then["face"] = card.printed if then["face"] is then["printed"] else then["face"]
            then["printed"], then["owner"] = card.printed, card.owner
        stream = "encounter deck" if then["holder"] is None else f"deck {then['holder'].seat}"
        was_shuffled = self.streams.get(stream) != self.game.random.counters.get(stream)
        if not (then["zone"] in (DECK, ENCOUNTER_DECK) and was_shuffled):
            then["seen_by"] |= card.seen_by


class Undoable(Offer):
    """An action that remembers the position from which it was taken."""

    __slots__ = ("offer",)

    def __init__(self, offer: Offer) -> None:
        self.offer, self.you, self.deed = offer, offer.you, offer.deed

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        return self.offer.action_types

    def option(self, seat: int) -> Option:
        return self.offer.option(seat)

    async def take(self) -> None:
        you, game = self.you, self.you.game
        if game.active is not you or you.is_out_of_turn or game.test is not None or not self.takes_an_action:
            await self.offer.take()
            return
        # Whether anything will listen cannot be known yet: the action may draw the very card that undoes it.
        before, count = Moment(game), game.actions_taken
        await self.offer.take()
        if game.actions_taken > count and not you.eliminated and ActionFinished.after in game.index:
            await happen(ActionFinished(you, you, before, Moment(game)))


def undo_action(event: ActionFinished) -> None:
    """Go back to before the action, keeping what has been done since it ended: playing a card, and paying for that."""
    game, since = event.subject.game, event.afterwards
    present = Moment(game)
    effects = tuple(effect for effect in game.effects if effect.serial > since.serial)
    event.before.restore()
    for card in game.cards:
        then, now = since.values_of(card), present.values_of(card)
        if then["handle"] == now["handle"]:
            _pay_again(card, then, now)
        elif now["zone"] not in IN_PLAY and not card.in_play:
            piles.place(card, now["zone"], now["holder"])
            card.handle = now["handle"]
    game.effects += effects
    index.rebuild(game)
    event.is_undone = True
    note(game, "rule", "{}'s last action is undone.", event.you)


def _pay_again(card: Card, then: dict[str, Any], now: dict[str, Any]) -> None:
    if not card.in_play:
        return
    card.exhausted = card.exhausted or (now["exhausted"] and not then["exhausted"])
    for name in ("uses", "damage", "horror", *(["resources"] if isinstance(card, Investigator) else [])):
        setattr(card, name, max(0, getattr(card, name) + now[name] - then[name]))
    left = {
        name: held + now["counters"].get(name, 0) - then["counters"].get(name, 0)
        for name, held in card.counters.items()
    }
    card.counters = {name: held for name, held in left.items() if held > 0}
