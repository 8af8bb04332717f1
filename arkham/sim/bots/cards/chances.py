"""Chances of passing tests, and what is worth committing to raise them."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from arkham.rules.faces import Face
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.skilltests.odds import Odds, odds_in
from arkham.rules.terms import Skill
from arkham.sim.bots.scale import rounded

_WIDEST_MARGIN = 10
_WITH_RIVALS = 0.5
"""How much of a boost's price counts when it would probably go to a later test anyway."""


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


def best_wager(
    curve: Curve, value: int, difficulty: int, stake: float, boosts: Sequence[Boost], rivals: int = 0
) -> Wager:
    """The boosts that add most to the expected winnings, net of their price.

    `rivals` is how many tests like it are soon to follow, and will share whatever boosts are left.
    """
    cheapest: dict[int, tuple[float, tuple[Boost, ...]]] = {0: (0.0, ())}
    for boost in boosts if stake > 0 else ():
        for total, (price, chosen) in list(cheapest.items()):
            raised, dearer = total + boost.amount, price + boost.price
            if dearer < stake and (raised not in cheapest or dearer < cheapest[raised][0]):
                cheapest[raised] = dearer, (*chosen, boost)
    most = max(cheapest)

    def winnings(total: int) -> float:
        shares = [total, *[(most - total + place) // rivals for place in range(rivals)]]
        chances = fsum([curve.chance(value + share, difficulty) for share in shares])
        return rounded(stake * chances - cheapest[total][0] * (_WITH_RIVALS if rivals else 1))

    total = max(cheapest, key=winnings)
    return Wager(curve.chance(value + total, difficulty), *cheapest[total])
