"""Lasting and delayed effects, kept as records."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from arkham.rules import index
from arkham.rules.terms import Period

if TYPE_CHECKING:
    from arkham.rules.cards import Card
    from arkham.rules.faces import Face
    from arkham.rules.modifiers import Stat
    from arkham.rules.script import Ability, Script
    from arkham.rules.state import State


class Effect(NamedTuple):
    """An ability that stays active on its own, whatever becomes of the card it came from."""

    serial: int
    ability: Ability
    face: Face
    card_id: int
    seat: int
    until: Period
    target: int | None = None
    """The handle of the card affected. The effect ends when that card changes zone."""
    amount: int = 0
    detail: str | None = None


def begin(
    this: Script,
    ability: Ability,
    until: Period = Period.GAME,
    *,
    target: Card | None = None,
    amount: int = 0,
    detail: str | None = None,
) -> None:
    """Activate one of the script's `lasting` or `delayed` abilities. It can begin only in the period that ends it."""
    game, handle = this.game, None if target is None else target.handle
    if (until is Period.TEST and game.test is None) or (until is Period.TURN and game.active is None):
        return
    face = this.card.face
    effect = Effect(game.next_serial(), ability, face, this.card.id, this.you.seat, until, handle, amount, detail)
    game.effects += (effect,)
    index.add_effect(game, effect)


def modify(
    this: Script,
    subject: Card,
    stat: Stat[Any, Any, *tuple[Any, ...]],
    amount: int = 1,
    *,
    detail: str | None = None,
    until: Period,
) -> None:
    """Add to one card's amount, or raise its flag. `detail` narrows it, to one skill or keyword for example."""
    begin(this, stat.lasting, until, target=subject, amount=amount, detail=detail)


def end(game: State, effect: Effect) -> None:
    game.effects = tuple([other for other in game.effects if other is not effect])
    index.remove_effect(game, effect)


def end_all_from(card: Card) -> None:
    for effect in card.game.effects:
        if effect.card_id == card.id:
            end(card.game, effect)


def end_those_on(card: Card) -> None:
    for effect in card.game.effects:
        if effect.target == card.handle:
            end(card.game, effect)


def expire(game: State, period: Period) -> bool:
    """End the effects that lasted this long. True if there were any."""
    due = [effect for effect in game.effects if effect.until is period]
    for effect in due:
        end(game, effect)
    return bool(due)


def end_period(game: State, period: Period) -> None:
    """Expire the effects that lasted this long, and reset the limits counted over it."""
    game.used.pop(period, None)
    if game.effects:
        expire(game, period)
