"""Active abilities, filed by what they listen for, so that no query scans the cards."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from arkham.rules.cards import Card
    from arkham.rules.lasting import Effect
    from arkham.rules.script import Ability, Script
    from arkham.rules.state import State


class Listener(NamedTuple):
    """Immutable and free of cards, so that copies of a game share it."""

    order: int
    ability: Ability
    script: type[Script]
    card_id: int
    effect: Effect | None


Index: TypeAlias = dict[Hashable, tuple[Listener, ...]]


def _add(index: Index, listener: Listener) -> None:
    key = listener.ability.key
    listeners = index.get(key, ())
    if listeners and listeners[-1].order > listener.order:
        # The order must not depend on history, or a reloaded game would offer its options differently.
        index[key] = tuple(sorted((*listeners, listener), key=lambda entry: entry.order))
    else:
        index[key] = (*listeners, listener)


def _remove(index: Index, key: Hashable, card_id: int, effect: Effect | None) -> None:
    kept = tuple([entry for entry in index.get(key, ()) if entry.card_id != card_id or entry.effect is not effect])
    if kept:
        index[key] = kept
    else:
        index.pop(key, None)


def add_card(card: Card) -> None:
    for ability in card.face.listening.get(card.zone, ()):
        if ability.unrevealed != card.revealed:
            _add(card.game.index, Listener(card.handle, ability, card.face.script, card.id, None))


def remove_card(card: Card) -> None:
    for ability in card.face.listening.get(card.zone, ()):
        _remove(card.game.index, ability.key, card.id, None)


def add_effect(game: State, effect: Effect) -> None:
    _add(game.index, Listener(effect.serial, effect.ability, effect.face.script, effect.card_id, effect))


def remove_effect(game: State, effect: Effect) -> None:
    _remove(game.index, effect.ability.key, effect.card_id, effect)


def rebuild(game: State) -> None:
    game.index = {}
    for card in game.cards:
        if card.zone in card.face.listening:
            add_card(card)
    for effect in game.effects:
        add_effect(game, effect)
