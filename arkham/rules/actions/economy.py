"""Paying for actions, and what surrounds every action."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, Final, NamedTuple

from arkham.kernel import Task
from arkham.rules import history, stats
from arkham.rules.attacks import attacks_of_opportunity, opportunists
from arkham.rules.cancelling import is_averted
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose_cards
from arkham.rules.events import ActionPerformed, LosesActions
from arkham.rules.frames import Frame, resume_parked
from arkham.rules.log import counted, note
from arkham.rules.modifiers import is_blank
from arkham.rules.script import Ability
from arkham.rules.state import State
from arkham.rules.terms import ActionType, Period, Phase
from arkham.rules.timing import happen

ACTIONS_PER_TURN: Final = 3
_ADDITIONAL_KEY: Final = "additional action"
_TURN: Final = Period.TURN
_CUT_SHORT: Final = "turn cut short"
_SAFE: Final = frozenset({ActionType.FIGHT, ActionType.EVADE, ActionType.PARLEY, ActionType.RESIGN})


class Deed:
    """An action that an investigator can afford. A card played with a designator is one action of two types."""

    __slots__ = ("cost", "paid_by", "provokes", "source", "spared", "target", "types", "warning", "you")

    def __init__(
        self,
        you: Investigator,
        types: tuple[ActionType, ...],
        source: Card | None,
        target: Card | None,
        cost: int,
        provokes: bool,
    ) -> None:
        self.you = you
        self.types = types
        self.source = source
        self.target = target
        self.cost = cost
        self.provokes = provokes
        self.spared: Card | None = None
        """An enemy that it does not provoke."""
        self.warning = ""
        self.paid_by: tuple[Card, ...] = ()
        """The cards whose additional actions went to it."""


class _ActionFrame(Frame):
    __slots__ = ("deed",)

    deed: Deed


def deeds_under_way(you: Investigator) -> list[Deed]:
    """The investigator's actions inside which whatever is now happening happens."""
    deeds: list[Deed] = []
    frame: Frame | None = you.game.frame
    while frame is not None:
        if isinstance(frame, _ActionFrame) and frame.deed.you is you:
            deeds.append(frame.deed)
        frame = frame.parent
    return deeds


class AdditionalAction(Ability):
    """One more action on each of your turns, for the actions that `allows` accepts."""

    key: Hashable = _ADDITIONAL_KEY

    def __init__(
        self,
        allows: Callable[[Any, Deed], bool],
        text: str | None = None,
        *,
        restricted: bool = True,
        only_if: Callable[[Any], object] | None = None,
        lasting: bool = False,
    ) -> None:
        """It is there only while `only_if` holds. A `lasting` one is active only while `do.begin` has made it so."""
        super().__init__(text or allows.__doc__, works_in=() if lasting else None)
        self.allows = allows
        self.restricted = restricted
        self.only_if = only_if


class SpareAction(NamedTuple):
    card: Card
    name: str
    mark: int
    """What `Investigator.spent_additional` records once it is used."""
    restricted: bool


def additional_actions(you: Investigator, deed: Deed | None = None) -> list[SpareAction]:
    """The additional actions that are unspent, and could go to `deed`. Restricted ones come first."""
    found: list[SpareAction] = []
    for mark, ability, script, card_id, effect in you.game.index.get(_ADDITIONAL_KEY, ()):
        card = you.game.cards[card_id]
        is_yours = (card.holder is you or card is you) if effect is None else effect.seat == you.seat
        if not is_yours or not isinstance(ability, AdditionalAction) or mark in you.spent_additional:
            continue
        if effect is None and is_blank(card, ability):
            continue
        this = script(card, you, effect)
        if (ability.only_if is None or ability.only_if(this)) and (deed is None or ability.allows(this, deed)):
            spare = SpareAction(card, (effect.face if effect else card).name, mark, ability.restricted)
            found.insert(0 if ability.restricted else len(found), spare)
    return found


async def _use_up(you: Investigator, prompt: str, spares: list[SpareAction], count: int) -> list[SpareAction]:
    used: list[SpareAction] = []
    for card in await choose_cards(you, prompt, [spare.card for spare in spares], count):
        used.append(next(spare for spare in spares if spare.card is card and spare not in used))
    you.spent_additional += tuple([spare.mark for spare in used])
    return used


def is_unhindered(you: Investigator) -> bool:
    """Whether `plan` would allow any single action at its usual cost, so that a whole menu can skip it."""
    listening = you.game.index
    return (
        you.actions > 0
        and not you.is_out_of_turn
        and stats.CANNOT_TAKE_ACTION not in listening
        and stats.ACTION_COST not in listening
        and stats.DOES_NOT_PROVOKE not in listening
    )


def plan(
    you: Investigator,
    types: tuple[ActionType, ...],
    source: Card | None = None,
    target: Card | None = None,
    actions: int = 1,
    provokes: bool = True,
) -> Deed | None:
    """The action, if the investigator may take it and can afford it."""
    listening = you.game.index
    if stats.CANNOT_TAKE_ACTION in listening and stats.CANNOT_TAKE_ACTION.holds(you, types):
        return None
    cost = actions + stats.ACTION_COST.total(you, types) if stats.ACTION_COST in listening else actions
    if stats.DOES_NOT_PROVOKE in listening and stats.DOES_NOT_PROVOKE.holds(you, types):
        provokes = False
    deed = Deed(you, types, source, target, cost, provokes and types[-1] not in _SAFE)
    owed = cost - you.granted_actions
    if you.is_out_of_turn and owed > 0:
        return None
    return deed if owed <= you.actions or owed <= you.actions + len(additional_actions(you, deed)) else None


async def _spend_additional(deed: Deed, owed: int) -> int:
    """The first action that qualifies uses an additional action, whether the player wants it or not. They pick one."""
    you = deed.you
    used = await _use_up(you, "Use which additional action?", additional_actions(you, deed), owed)
    deed.paid_by = tuple([spare.card for spare in used])
    for spare in used:
        note(you.game, "action", "{} uses the additional action from {}.", you, spare.name)
    return len(used)


async def take_action(deed: Deed, steps: Callable[[], Task]) -> None:
    """Pay the actions, carry out the rest, then let any test that had to wait begin."""
    you, game = deed.you, deed.you.game
    owed, you.granted_actions = max(0, deed.cost - you.granted_actions), 0
    if owed and _ADDITIONAL_KEY in game.index:
        owed -= await _spend_additional(deed, owed)
    you.actions -= owed
    you.performed += deed.types
    previous, you.last_action = you.last_action, deed.types
    game.actions_taken += 1
    if game.active is you:
        history.record_own_action(you, deed.cost)
    outer = game.frame
    game.frame = frame = _ActionFrame(outer, outer.source, you)
    frame.in_action, frame.deed = True, deed
    await steps()
    game.frame = outer
    history.record_action(game)
    if game.parked:
        await resume_parked(game)
    if ActionPerformed.after in game.index:
        await happen(ActionPerformed(you, you, tuple([kind for kind in deed.types if kind in previous])))


def is_first_action(you: Investigator) -> bool:
    """Whether an action taken now would be one of their own, and the first of their turn."""
    return is_taking_turn(you) and not you.granted_actions and not history.actions_paid_for_this_turn(you)


def can_spend_action(you: Investigator, kind: ActionType, target: Card | None = None) -> bool:
    """Whether one more action could go to something of this kind that is already under way."""
    if you.game.active is not you or you.is_out_of_turn:
        return False
    return bool(you.actions or additional_actions(you, Deed(you, (kind,), None, target, 1, False)))


async def spend_action(you: Investigator, kind: ActionType, target: Card | None = None) -> None:
    """Pay one action as an additional cost. It is not an action of its own."""
    note(you.game, "action", "{} spends 1 more action.", you)
    history.record_further_actions(you, 1)
    you.actions -= 1 - await _spend_additional(Deed(you, (kind,), None, target, 1, False), 1)


def provokes_attacks(deed: Deed) -> bool:
    return bool(deed.provokes and deed.you.game.enemies and opportunists(deed.you))


async def provoke(deed: Deed) -> None:
    if provokes_attacks(deed):
        await attacks_of_opportunity(deed.you, deed.spared)


def is_taking_turn(you: Investigator) -> bool:
    """It really is their turn: they are not just acting as if it were, and nothing has ended it."""
    game = you.game
    return game.active is you and you.had_turn and not you.is_out_of_turn and not turn_is_cut_short(game)


def has_turn_left(you: Investigator) -> bool:
    """Their turn of this round is under way or still to come, so an action given for it could be taken."""
    return is_taking_turn(you) or (not you.had_turn and you.game.phase in (Phase.MYTHOS, Phase.INVESTIGATION))


def gain_actions(you: Investigator, count: int) -> None:
    you.actions += count
    note(you.game, "action", "{} gains {} this turn.", you, counted(count, "action"))


def actions_left(you: Investigator) -> int:
    return you.actions + len(additional_actions(you))


async def lose_actions(you: Investigator, count: int) -> None:
    """Ordinary actions go first, then additional ones in the investigator's order."""
    if await is_averted(LosesActions, you, count):
        return
    count = min(count, actions_left(you))
    if count:
        note(you.game, "action", "{} loses {}.", you, counted(count, "action"))
        ordinary = min(count, you.actions)
        you.actions -= ordinary
        await _use_up(you, "Lose which additional action?", additional_actions(you), count - ordinary)


def forfeit_actions(you: Investigator) -> None:
    you.actions = 0
    you.spent_additional += tuple(spare.mark for spare in additional_actions(you))


def end_turn(you: Investigator) -> None:
    """The turn is over as soon as what is being resolved is done. Outside the investigator's turn, nothing happens."""
    if you.game.active is you and you.had_turn and not you.is_out_of_turn:
        note(you.game, "turn", "{}'s turn is cut short.", you)
        forfeit_actions(you)
        you.game.used.setdefault(_TURN, {})[_CUT_SHORT] = 1


def turn_is_cut_short(game: State) -> bool:
    return _CUT_SHORT in game.used.get(_TURN, ())


def reset_actions(you: Investigator) -> None:
    you.actions, you.spent_additional, you.had_turn = ACTIONS_PER_TURN, (), False
