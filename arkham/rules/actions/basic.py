"""The basic actions, and the full list of what an investigator can do with an action."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Final

from arkham.kernel import Option
from arkham.rules import lasting, stats
from arkham.rules.abilities.playing import play_offers
from arkham.rules.abilities.triggered import ACTION_KEY, FREE_KEY, ability_offers
from arkham.rules.actions.aiming import attackable
from arkham.rules.actions.attempts import evadable, evade, fight, investigable, investigate
from arkham.rules.actions.economy import (
    Deed,
    additional_actions,
    is_unhindered,
    plan,
    provoke,
    take_action,
    turn_is_cut_short,
)
from arkham.rules.actions.undoing import Undoable
from arkham.rules.attacks import opportunists
from arkham.rules.cards import Card, Investigator
from arkham.rules.drawing import can_draw, draw
from arkham.rules.engagement import can_engage, engage
from arkham.rules.frames import perform
from arkham.rules.log import label, note
from arkham.rules.movement import destinations, move
from arkham.rules.offers import Offer, take_one
from arkham.rules.pools import gain_resources
from arkham.rules.script import Script
from arkham.rules.terms import ActionType, Period
from arkham.rules.timing import PASS, as_effect
from arkham.rules.windows import window_offers


@dataclass(eq=False)
class _Basic:
    types: tuple[ActionType, ...]
    verb: str
    targets: Callable[[Script], Sequence[Card | None]]
    effect: Callable[[Script], object]
    provokes: bool = True


class _BasicAction(Script):
    is_basic_action: ClassVar[bool] = True


def _engageable(this: Script) -> list[Card]:
    you = this.you
    return [
        enemy for enemy in this.game.enemies if enemy.at is you.at and enemy.host is None and can_engage(enemy, you)
    ]


async def _engage(this: Script) -> None:
    if this.target.at is this.you.at:
        await engage(this.target, this.you)


_INVESTIGATE: Final = _Basic((ActionType.INVESTIGATE,), "Investigate", investigable, investigate)
_PEACEFUL: Final = (
    _INVESTIGATE,
    _Basic(
        (ActionType.MOVE,),
        "Move to",
        lambda this: destinations(this.you, on_foot=True),
        lambda this: move(this.you, this.target, on_foot=True),
    ),
    _Basic((ActionType.DRAW,), "Draw a card", lambda this: [None] * can_draw(this.you), lambda this: draw(this.you)),
    _Basic(
        (ActionType.RESOURCE,),
        "Gain a resource",
        lambda this: [None],
        lambda this: gain_resources(this.you, 1, to_pool=True),
    ),
)
_ALL: Final = (
    _Basic((ActionType.FIGHT,), "Fight", attackable, fight, provokes=False),
    _Basic((ActionType.EVADE,), "Evade", evadable, evade, provokes=False),
    _Basic((ActionType.ENGAGE,), "Engage", _engageable, _engage),
    *_PEACEFUL,
)
_BY_KIND: Final = {basic.types[0].value: basic for basic in _ALL}


@lru_cache(maxsize=4096)
def _option(basic: _Basic, actions: int, warning: str, handle: int | None = None, name: str = "") -> Option:
    """Cached, because the same few options recur all game."""
    kind = basic.types[0].value
    key, wording = (kind, basic.verb) if handle is None else (f"{kind}:#{handle}", f"{basic.verb} {name}")
    return Option(key, kind, wording, None, handle, (("actions", actions),), warning)


class _BasicOffer(Offer):
    __slots__ = ("basic", "planned")

    def __init__(self, basic: _Basic, deed: Deed) -> None:
        self.you, self.deed, self.basic = deed.you, deed, basic
        self.planned = deed
        """The same as `deed`, but known not to be None."""

    @property
    def action_types(self) -> tuple[ActionType, ...]:
        return self.planned.types

    def option(self, seat: int) -> Option:
        deed, target = self.planned, self.planned.target
        if target is None:
            return _option(self.basic, deed.cost, deed.warning)
        return _option(self.basic, deed.cost, deed.warning, target.handle, label(target))

    async def take(self) -> None:
        await take_action(self.planned, self._perform)

    async def _perform(self) -> None:
        you, target = self.you, self.planned.target
        this = _BasicAction(you, you)
        if target is None:
            note(you.game, "action", "{} takes an action: {}.", you, self.basic.verb.lower())
        else:
            this.target = target
            note(you.game, "action", "{} takes an action: {} {}.", you, self.basic.verb.lower(), target)
        await provoke(self.planned)
        if you.fate is None:
            await as_effect(you.game, perform(self.basic.effect, this), you, you)


def _basic_offers(you: Investigator, basics: Iterable[_Basic]) -> list[Offer]:
    this = Script(you, you)
    offers: list[Offer] = []
    unhindered = is_unhindered(you)
    for basic in basics:
        for target in basic.targets(this):
            deed = (
                Deed(you, basic.types, None, target, 1, basic.provokes)
                if unhindered
                else plan(you, basic.types, None, target)
            )
            if deed is not None:
                offers.append(_BasicOffer(basic, deed))
    return offers


def turn_offers(you: Investigator) -> list[Offer]:
    """Every action that the active investigator can take, and all that their player window allows."""
    game = you.game
    if _is_out_of_actions(you):
        return window_offers(you)
    is_peaceful = stats.ALSO_CONFRONTABLE not in game.index
    for enemy in game.enemies:
        is_peaceful = is_peaceful and enemy.at is not you.at
    offers = _basic_offers(you, _PEACEFUL if is_peaceful else _ALL)
    offers += ability_offers(you, ACTION_KEY)
    offers += play_offers(you, with_actions=True)
    offers += ability_offers(you, FREE_KEY)
    if not is_peaceful and (attackers := opportunists(you)):
        for offer in offers:
            if offer.deed is not None and offer.deed.provokes and attackers != [offer.deed.spared]:
                offer.deed.warning = "provokes an attack of opportunity"
    return _undoable(you, offers)


def turn_offer(you: Investigator, option: Option) -> Offer:
    """The one of `turn_offers` that an option stands for, found without making the rest."""
    if _is_out_of_actions(you):
        offers = window_offers(you)
    elif option.kind in _BY_KIND:
        offers = _undoable(you, _basic_offers(you, [_BY_KIND[option.kind]]))
    elif option.kind == "use":
        offers = _undoable(you, ability_offers(you, ACTION_KEY) + ability_offers(you, FREE_KEY))
    else:
        offers = _undoable(you, play_offers(you, with_actions=True, only=option.source))
    for offer in offers:
        if offer.option(you.seat).key == option.key:
            return offer
    raise LookupError(f"{you.name} has no offer {option.key!r}, so this is not the game that asked")


def _is_out_of_actions(you: Investigator) -> bool:
    return not you.actions and not you.granted_actions and not additional_actions(you)


def _undoable(you: Investigator, offers: list[Offer]) -> list[Offer]:
    return [Undoable(offer) for offer in offers] if stats.MAY_UNDO.holds(you) else offers


async def take_immediate_action(you: Investigator) -> None:
    """Offer one action as if it were the investigator's turn. It does not count as one of theirs."""
    game, active, was_out_of_turn = you.game, you.game.active, you.is_out_of_turn
    if you.eliminated:
        return
    game.active, you.granted_actions, you.is_out_of_turn = you, 1, was_out_of_turn or active is not you
    while you.granted_actions and not you.eliminated:  # A play that is called off leaves the action unspent.
        offers = [offer for offer in turn_offers(you) if offer.takes_an_action]
        if not await take_one(you, "Take an immediate action?", offers, decline=PASS):
            break
    game.active, you.granted_actions, you.is_out_of_turn = active, 0, was_out_of_turn
    if active is None:
        lasting.end_period(game, Period.TURN)


def _granted_offers(you: Investigator, types: Collection[ActionType]) -> list[Offer]:
    granted, you.granted_actions = you.granted_actions, 1
    was_out, you.is_out_of_turn = you.is_out_of_turn, you.is_out_of_turn or you.game.active is not you
    offers = [offer for offer in turn_offers(you) if any(kind in types for kind in offer.action_types)]
    offers = [offer for offer in offers if offer.takes_an_action]
    you.granted_actions, you.is_out_of_turn = granted, was_out
    return offers


def can_take_action_of(you: Investigator, types: Collection[ActionType]) -> bool:
    return not turn_is_cut_short(you.game) and bool(_granted_offers(you, types))


async def take_action_of(you: Investigator, types: Collection[ActionType]) -> None:
    """Take an action of one of these types that an effect has given, if able."""
    you.granted_actions = 1
    # A play that is called off leaves the action unspent.
    while you.granted_actions and not you.eliminated and (offers := _granted_offers(you, types)):
        await take_one(you, "Take which action?", offers)
    you.granted_actions = 0


async def take_investigate_action(you: Investigator) -> None:
    """Take a basic investigate action that an effect has given, if able."""
    if not you.eliminated:
        you.granted_actions = 1
        for offer in _undoable(you, _basic_offers(you, [_INVESTIGATE])):
            await offer.take()
        you.granted_actions = 0
