"""Rough measures with which a scenario's goals share out the work."""

from arkham.rules import values
from arkham.rules.cards import Card, Investigator
from arkham.rules.state import State
from arkham.rules.terms import COMBAT, INTELLECT

_ACTIONS_PER_CLUE = {-3: 8.0, -2: 4.0, -1: 2.5, 0: 1.6, 1: 1.2, 2: 1.0}
"""By how far intellect is above the shroud, with some cards committed."""


def actions_per_clue(you: Investigator, shroud: int) -> float:
    margin = values.skill(you, INTELLECT) - shroud
    return _ACTIONS_PER_CLUE[max(min(_ACTIONS_PER_CLUE), min(max(_ACTIONS_PER_CLUE), margin))]


def best_fighter(game: State) -> Investigator:
    return max(game.investigators, key=lambda you: you.face.icons[COMBAT])


def best_sleuth(game: State) -> Investigator:
    return max(game.investigators, key=lambda you: you.face.icons[INTELLECT])


def clues_held(any_card: Card) -> int:
    return sum([you.clues for you in any_card.game.investigators])
