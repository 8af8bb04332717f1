"""Why something that a player might expect to do with a card is not on offer.

The decision's options say what is on offer. This only words the first obstacle to each thing that is missing.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from arkham.catalog import CardType, Keyword
from arkham.kernel import Decision
from arkham.rules import stats, values
from arkham.rules.abilities.playing import Play, fits_in_play
from arkham.rules.abilities.triggered import FreeAfterCommits, Optional, Triggered
from arkham.rules.actions.economy import actions_left
from arkham.rules.cards import Card, Investigator
from arkham.rules.engagement import engaged_investigators, is_engaged
from arkham.rules.geography import connections
from arkham.rules.keywords import fast, peril, swarming
from arkham.rules.log import counted, label_for
from arkham.rules.modifiers import Stat, is_blank
from arkham.rules.pools import spendable
from arkham.rules.script import Script
from arkham.rules.skilltests.committing import CommitRule
from arkham.rules.terms import ENEMIES, HAND, LOCATIONS, ActionType, Prompt

_WINDOWS = (Prompt.ACTION, Prompt.WINDOW, Prompt.COMMIT)
_NO_EFFECT = "its conditions are not met, or it would change nothing"
_UNPAID = {
    "exhaust": "it is exhausted",
    "uses": "it has no uses left",
    "cards from hand": "you have too few cards to discard",
    "clues": "you have too few clues",
    "clue threshold": "there are too few clues to spend",
}


class _Asking(NamedTuple):
    you: Investigator
    card: Card
    decision: Decision

    def offers(self, kind: str, ability: str = "") -> bool:
        """Copies of a card in a hand share one option, which names their code."""
        card = self.card
        for option in self.decision.options:
            parts = option.key.replace(">", ":").replace("@", ":").split(":")
            is_about_it = parts[1:2] in ([f"#{card.handle}"], [card.code])
            if option.kind == kind and is_about_it and (not ability or parts[2:3] == [ability]):
                return True
        return False

    def ban(self, stat: Stat[Any, Any, *tuple[Any, ...]], *subject: Any) -> str:
        """The card that answers a restriction, in its own words if this seat may read them."""
        for source, _ in stat.answers(*subject):
            texts = [
                ability.text
                for ability in source.face.abilities
                if ability.key is stat and ability.unrevealed != source.revealed and source.known_to(self.you.seat)
            ]
            name = label_for(source, self.you.seat)
            return f"{name} says “{texts[0]}”" if texts else f"{name} prevents it"
        return ""


def why_not(card: Card, decision: Decision) -> tuple[str, ...]:
    """A sentence for each thing that the deciding seat cannot now do with this card."""
    you = card.game.seats[decision.seat]
    if not card.known_to(you.seat):
        return ()
    asking = _Asking(you, card, decision)
    if decision.kind not in _WINDOWS or you.at is None:
        is_offered = any(card.handle in (option.source, option.target) for option in decision.options)
        found = [] if is_offered or asking.offers("pick") else ["It is not among the choices for this prompt"]
    elif peril.shuts_out(you):
        found = ["Another investigator is in peril, and must act alone"]
    else:
        found = [f"Cannot {deed}: {reason}" for deed, reason in _obstacles(asking) if reason]
    if swarming.shields(card):
        found.append("The host cannot be defeated while swarm cards remain")
    for stat, what in ((stats.CANNOT_BE_DEFEATED, "defeated"), (stats.CANNOT_BE_DAMAGED, "damaged")):
        details = (card,) if stat is stats.CANNOT_BE_DEFEATED else (card, you)
        if card.zone is ENEMIES and (ban := asking.ban(stat, *details)):
            found.append(f"It cannot be {what}: {ban}")
    return tuple(dict.fromkeys(line if line.endswith("”") else f"{line}." for line in found))


def _obstacles(asking: _Asking) -> Iterator[tuple[str, str]]:
    you, card, decision = asking
    if card.zone is HAND and card.face.is_player_type:
        if card.holder is not you:
            yield "play", "it is in another investigator's hand"
            return
        if decision.kind == Prompt.COMMIT and not asking.offers("commit"):
            yield "commit", _not_committable(asking)
        if not asking.offers("play") and not (decision.kind == Prompt.COMMIT and card.facts.type is CardType.SKILL):
            yield "play", _not_playable(asking)
    elif card.zone is LOCATIONS:
        if card is not you.at and not asking.offers("move"):
            yield "move here", _not_reachable(asking)
        if card is you.at and not asking.offers("investigate"):
            yield "investigate", _not_investigable(asking)
    elif card.zone is ENEMIES:
        yield from _not_confrontable(asking)
    abilities = [
        ability
        for ability in card.face.all(Optional)
        if ability.unrevealed != card.revealed and card.zone in ability.zones(card.face)
    ]
    for ability in abilities:
        if not asking.offers("use", ability.name):
            which = f"“{' '.join(ability.text.split()[:4])}…”" if len(abilities) > 1 else "its ability"
            yield f"use {which}", _not_usable(asking, ability)


def _no_action(asking: _Asking, types: tuple[ActionType, ...], needed: int = 1) -> str:
    you = asking.you
    if asking.decision.kind != Prompt.ACTION:
        return "that takes an action, and this is not the time for one"
    if ban := asking.ban(stats.CANNOT_TAKE_ACTION, you, types):
        return ban
    needed += stats.ACTION_COST.total(you, types)
    if needed <= you.actions:
        return ""
    if needed == 1:
        return "your additional action cannot go to that" if actions_left(you) else "you have no actions left"
    return f"it takes {needed} actions, and you have {you.actions}"


def _not_committable(asking: _Asking) -> str:
    you, card, test = asking.you, asking.card, asking.you.game.test
    if test is None:
        return ""
    if you is not test.you and you.at is not test.you.at:
        return f"you are not at {test.you.name}'s location"
    if you is not test.you and you in test.helpers:
        return "you may commit only one card to another's test"
    for rule in card.face.all(CommitRule):
        if not rule.allows(card.face.script(card, you), test):
            return f"it says “{rule.text}”"
    if not test.count_icons(card, test.skill):
        return f"it has no {test.skill} or wild icon"
    return asking.ban(stats.CANNOT_COMMIT, you, card, test) or "its cost cannot be paid"


def _not_playable(asking: _Asking) -> str:
    you, card = asking.you, asking.card
    if card.facts.type is CardType.SKILL:
        return "a skill card is committed to a test, not played"
    ability, this = card.face.first(Play), card.face.script(card, you)
    if ability is not None and ability.trigger is not None:
        return "it answers a trigger, and is offered when that comes"
    if not fast.is_fast(card):
        if late := _no_action(asking, (ActionType.PLAY,) if ability is None else ability.types):
            return late
    elif not fast.suits_window(card, you):
        return "it can be played only during your turn"
    if ban := asking.ban(stats.CANNOT_PLAY, you, card):
        return ban
    if card.facts.cost is None:
        return "a card with no cost cannot be played"
    cost = (card.face.printed_cost or 0) + stats.RESOURCE_COST.total(you, card)
    if cost > spendable(you):
        return f"it costs {counted(cost, 'resource')}, and you have {spendable(you)}"
    if card.face.is_asset and not fits_in_play(this):
        return "it is unique or limited and one is in play, or no room can be made in its slot"
    return _NO_EFFECT if ability is None else _not_initiable(asking, ability, this)


def _not_usable(asking: _Asking, ability: Optional) -> str:
    you, card = asking.you, asking.card
    if you not in ability.users(card, None, None):
        return "it is another investigator's" if card.controller or card in you.game.seats else "you are not there"
    if is_blank(card, ability):
        return asking.ban(stats.BLANK, card, ability)
    if ability.trigger is not None:
        return ""  # Nobody expects a reaction in a menu.
    if isinstance(ability, FreeAfterCommits) and you.game.test is None:
        return "it is for a skill test, once cards have been committed"
    late = _no_action(asking, ability.types, getattr(ability, "actions", 1)) if ability.is_action else ""
    return late or _not_initiable(asking, ability, card.face.script(card, you))


def _not_initiable(asking: _Asking, ability: Triggered, this: Script) -> str:
    for stat in ability.barred_by:
        if ban := asking.ban(stat, this.you, this.card):
            return ban
    if ability.limit is not None and ability.limit.is_reached(ability, this, None):
        return f"it has reached its limit for this {ability.limit.period}"
    if ability.resources > spendable(this.you):
        return f"it costs {counted(ability.resources, 'resource')}, and you have {spendable(this.you)}"
    for cost in ability.costs:
        if not cost.can_pay(this):
            return _UNPAID.get(cost.currency, f"its cost ({cost.currency}) cannot be paid")
    if ability.only_if is not None and not ability.only_if(this):
        return _NO_EFFECT
    return _NO_EFFECT if ability.targets(this) else "it has no target"


def _not_reachable(asking: _Asking) -> str:
    you, location = asking.you, asking.card
    if location not in connections(you.location):
        return "your location does not connect to it"
    return (
        asking.ban(stats.CANNOT_MOVE, you)
        or asking.ban(stats.CANNOT_ENTER, you, location)
        or _no_action(asking, (ActionType.MOVE,))
        or asking.ban(stats.ENTERING_COSTS, you, location)
        or asking.ban(stats.LEAVING_COSTS, you)
    )


def _not_investigable(asking: _Asking) -> str:
    you, location = asking.you, asking.card
    if not location.revealed or location.facts.shroud is None:
        return "it has no shroud"
    return (
        asking.ban(stats.CANNOT_INVESTIGATE, you, location)
        or _no_action(asking, (ActionType.INVESTIGATE,))
        or asking.ban(stats.INVESTIGATING_COSTS, you, location)
    )


def _not_confrontable(asking: _Asking) -> Iterator[tuple[str, str]]:
    you, enemy = asking.you, asking.card
    if enemy.at is not you.at:
        yield "fight, evade or engage", "" if asking.offers("fight") else "it is not at your location"
        return
    if not asking.offers("fight"):
        is_aloof = values.has_keyword(enemy, Keyword.ALOOF) and not engaged_investigators(enemy)
        reason = "it has no fight value" if enemy.facts.fight is None else "it is aloof; engage it first" * is_aloof
        yield "fight", reason or asking.ban(stats.CANNOT_ATTACK, you, enemy) or _no_action(asking, (ActionType.FIGHT,))
    if not asking.offers("evade"):
        reason = "it has no evade value" if enemy.facts.evade is None else ""
        reason = reason or ("" if is_engaged(enemy, you) else "it is not engaged with you")
        yield "evade", reason or _no_action(asking, (ActionType.EVADE,))
    if not asking.offers("engage") and enemy.host is None and not is_engaged(enemy, you):
        ban = asking.ban(stats.CANNOT_ENGAGE, enemy, you) or asking.ban(stats.CANNOT_BE_ENGAGED, you)
        reason = "it is massive" if values.has_keyword(enemy, Keyword.MASSIVE) else ban
        yield "engage", reason or _no_action(asking, (ActionType.ENGAGE,))
