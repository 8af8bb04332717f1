"""Composures, and other assets that stand between their controller and horror."""

from arkham.content.common.player import limit_one
from arkham.rules import stats
from arkham.rules.declare import Script, constant
from arkham.rules.script import Ability


def takes_horror_first() -> Ability:
    text = "Unless it is direct, horror has to go on this before any goes on you."
    return constant(stats.TAKES_HORROR_FIRST, text)(lambda this, asset: asset is this.card)


class Composure(Script):
    """What all of them say. Each adds its own boosts."""

    limited = limit_one("Composure")
    fragile = takes_horror_first()
