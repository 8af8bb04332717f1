"""Reactions to playing a card that change how it is played. Each way of using them is an option of its own."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from itertools import combinations
from typing import Any, Final, NamedTuple, Unpack

from arkham.rules import stats
from arkham.rules.abilities.costs import pay_all
from arkham.rules.abilities.triggered import Declared, Optional
from arkham.rules.keywords import fast
from arkham.rules.log import note
from arkham.rules.modifiers import Term, is_blank
from arkham.rules.script import Script
from arkham.rules.timing import as_effect

PLAY_AID_KEY: Final = "play aid"


class Extra(NamedTuple):
    """More that a card does for more resources. Its effect finds the name in `Script.extras`."""

    name: str
    price: int


class Easing(NamedTuple):
    """What one card does for another that is being played."""

    fast: bool = False
    discount: int = 0
    skill_value: int = 0
    """For the player's tests while that card resolves."""
    is_safe: bool = False
    """Playing it provokes no attack of opportunity."""

    def __str__(self) -> str:
        words = ("fast", f"{self.discount} cheaper", f"+{self.skill_value} skill value", "no attack of opportunity")
        return ", ".join(word for word, applies in zip(words, self, strict=True) if applies)


class PlayAid(Optional):
    """Its function gets the card and whether that is fast so far, and lists the easings to choose from."""

    key: Hashable = PLAY_AID_KEY
    heading = "Reaction"
    effect: Callable[..., Sequence[Easing]]

    def __init__(self, easings: Callable[[Any, Any, bool], Sequence[Easing]], **declared: Unpack[Declared]) -> None:
        super().__init__(easings, **declared)


class _Aid(NamedTuple):
    ability: PlayAid
    helper: Script
    easing: Easing


class Manner(NamedTuple):
    extras: tuple[Extra, ...] = ()
    aids: tuple[_Aid, ...] = ()

    @property
    def hastens(self) -> bool:
        return any(aid.easing.fast for aid in self.aids)

    @property
    def discount(self) -> int:
        return sum(aid.easing.discount for aid in self.aids) - sum(extra.price for extra in self.extras)

    @property
    def boosts(self) -> tuple[Term, ...]:
        return tuple(Term(aid.helper.card, aid.easing.skill_value) for aid in self.aids if aid.easing.skill_value)

    @property
    def wording(self) -> str:
        helpers = [f"{aid.helper.card.name} ({aid.easing})" for aid in self.aids]
        return "with " + " and ".join([extra.name for extra in self.extras] + helpers)

    def reading(self, this: Script) -> Script:
        reading = copy(this)
        reading.extras = tuple(extra.name for extra in self.extras)
        return reading

    async def use_aids(self) -> None:
        for ability, helper, _ in self.aids:
            note(helper.game, "ability", "{} uses {}: {}", helper.you, helper.card, ability.text)
            if ability.limit is not None:
                ability.limit.count_use(ability, helper, None)
            await as_effect(helper.game, pay_all(ability.costs, helper), helper.card, helper.you)


AS_PRINTED: Final = Manner()


def manners(this: Script, extras: Sequence[Extra], cost: int, *, by_effect: bool) -> list[Manner]:
    """Every way to play `this.card`, the printed one first."""
    you, card, game = this.you, this.card, this.game
    if extras and stats.CANNOT_TRIGGER.holds(you, card):
        extras = ()
    found = [Manner(chosen) for count in range(len(extras) + 1) for chosen in combinations(extras, count)]
    for _, ability, script, card_id, _ in game.index.get(PLAY_AID_KEY, ()):
        helper = script(game.cards[card_id], you)
        if not isinstance(ability, PlayAid) or helper.card.controller is not you or is_blank(helper.card, ability):
            continue
        for manner in list(found) if ability.is_possible(helper, None) else ():
            is_fast = manner.hastens or fast.is_fast(card)
            easings = _worthwhile(ability.effect(helper, card, is_fast), is_fast or by_effect, cost - manner.discount)
            found += [Manner(manner.extras, (*manner.aids, _Aid(ability, helper, easing))) for easing in easings]
    return found


def _worthwhile(easings: Sequence[Easing], takes_no_action: bool, cost: int) -> list[Easing]:
    """What each would really do, leaving out those that do nothing, or only part of what another does."""
    real = [one._replace(discount=min(one.discount, cost)) for one in easings]
    if takes_no_action:
        real = [one._replace(fast=False, is_safe=False) for one in real]
    return [
        one
        for one in dict.fromkeys(real)
        if any(one) and not any(other != one and tuple(map(max, one, other)) == other for other in real)
    ]
