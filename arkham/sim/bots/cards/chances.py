"""Chances of passing tests, and what is worth committing to raise them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from arkham.rules.faces import Face
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.skilltests.odds import Odds, odds_in
from arkham.rules.terms import Skill

_WIDEST_MARGIN = 10


class Curve(NamedTuple):
    """The exact odds of one bag, as floats that are quick to look up."""

    by_margin: tuple[float, ...]

    def chance(self, value: int, difficulty: int) -> float:
        if difficulty <= 0:
            return self.by_margin[-1]
        return self.by_margin[max(-_WIDEST_MARGIN, min(_WIDEST_MARGIN, value - difficulty)) + _WIDEST_MARGIN]


def curve_of(test: SkillTest) -> Curve:
    return _curve(odds_in(test))


@lru_cache(maxsize=1024)
def _curve(odds: Odds) -> Curve:
    difficulty = _WIDEST_MARGIN + 1
    margins = range(-_WIDEST_MARGIN, _WIDEST_MARGIN + 1)
    return Curve(tuple([float(odds.chance(difficulty + margin, difficulty)) for margin in margins]))


class Boost(NamedTuple):
    """A way to raise a skill value, and what it costs."""

    amount: int
    price: float
    seat: int
    source: Face
    is_pump: bool = False
    """It is a paid ability of a card in play, and not a card to commit."""


class Wager(NamedTuple):
    chance: float
    price: float
    boosts: tuple[Boost, ...]
    occasion: tuple[Face, Skill] | None = None
    """The card that called for the test, and the skill tested."""


def best_wager(curve: Curve, value: int, difficulty: int, stake: float, boosts: Sequence[Boost]) -> Wager:
    """The boosts that add most to the expected winnings, net of their price."""
    cheapest: dict[int, tuple[float, tuple[Boost, ...]]] = {0: (0.0, ())}
    for boost in boosts if stake > 0 else ():
        for total, (price, chosen) in list(cheapest.items()):
            raised, dearer = total + boost.amount, price + boost.price
            if dearer < stake and (raised not in cheapest or dearer < cheapest[raised][0]):
                cheapest[raised] = dearer, (*chosen, boost)
    total = max(cheapest, key=lambda total: stake * curve.chance(value + total, difficulty) - cheapest[total][0])
    return Wager(curve.chance(value + total, difficulty), *cheapest[total])
