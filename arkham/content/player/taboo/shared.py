"""Building a rewritten ability out of the printed one."""

from collections.abc import Callable

from arkham.rules.abilities.limits import Limit
from arkham.rules.abilities.triggered import Triggered
from arkham.rules.script import Ability, Script
from arkham.rules.terms import ILL_OMENS, Token

LATEST = 10
SYMBOLS = ILL_OMENS | {Token.ELDER_SIGN}


def effect_of(ability: Ability) -> Callable[..., object]:
    if not isinstance(ability, Triggered):
        raise TypeError(f"{ability!r} has no effect to reuse")
    return ability.effect


def is_within(limit: Limit, this: Script) -> bool:
    """For a limit that its ability counts for itself."""
    return not limit.is_reached(this.abilities()[0], this, None)


def count_toward(limit: Limit, this: Script) -> None:
    limit.count_use(this.abilities()[0], this, None)
