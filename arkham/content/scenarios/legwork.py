"""Rough measures with which a scenario's goals share out the work."""

from collections.abc import Callable
from typing import TypeAlias

from arkham.rules import values
from arkham.rules.abilities.triggered import Action
from arkham.rules.cards import Card, Investigator
from arkham.rules.geography import distances
from arkham.rules.state import State
from arkham.rules.terms import COMBAT, INTELLECT, ActionType

Steps: TypeAlias = Callable[[Card, Card], int]
"""How many moves lie between where two cards are."""

_ACTIONS_PER_CLUE = {-3: 8.0, -2: 4.0, -1: 2.5, 0: 1.6, 1: 1.2, 2: 1.0}
"""By how far intellect is above the shroud, with some cards committed."""
_CUT_OFF = 3
"""The moves that it is taken to be to or from a location that nothing connects to for now."""


def steps_in(game: State) -> Steps:
    between = distances(game)
    return lambda one, other: between[one.location.id].get(other.location.id, _CUT_OFF)


def actions_per_clue(you: Investigator, shroud: int) -> float:
    margin = values.skill(you, INTELLECT) - shroud
    return _ACTIONS_PER_CLUE[max(min(_ACTIONS_PER_CLUE), min(max(_ACTIONS_PER_CLUE), margin))]


def best_fighter(game: State) -> Investigator:
    return max(game.investigators, key=lambda you: you.face.icons[COMBAT])


def best_sleuth(game: State) -> Investigator:
    return max(game.investigators, key=lambda you: you.face.icons[INTELLECT])


def clues_held(any_card: Card) -> int:
    return sum([you.clues for you in any_card.game.investigators])


def is_a_weapon(card: Card) -> bool:
    return card.face.is_asset and any(ActionType.FIGHT in ability.types for ability in card.face.all(Action))


def is_armed(you: Investigator) -> bool:
    return any(is_a_weapon(asset) and (asset.uses or asset.facts.uses is None) for asset in you.assets)


def reserves(you: Investigator) -> tuple[int, int]:
    """The damage and the horror that they and their assets can take."""
    bearers = [you, *[asset for asset in you.assets if not asset.face.is_weakness]]
    return sum(map(values.remaining_health, bearers)), sum(map(values.remaining_sanity, bearers))


def is_beset(you: Investigator) -> bool:
    """By an enemy in their threat area, which a massive one never is."""
    return any(enemy.engaged is you for enemy in you.game.enemies)
