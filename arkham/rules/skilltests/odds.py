"""Exact odds for a skill test, by going through every way in which the tokens can come."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from arkham.rules import stats
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.skilltests.symbols import modifier, token_effect
from arkham.rules.terms import Token
from arkham.rules.tokens import CHAOS_BAG, RevealedToken


class Worth(NamedTuple):
    """What a token does to the sum, apart from its other consequences."""

    modifier: int = 0
    reveal_another: bool = False
    automatic: bool | None = None


Bag = frozenset[tuple[Worth, int]]
"""Each worth, and how many tokens have it."""


class Odds(NamedTuple):
    """How likely each total modifier is. Whatever is missing from 1 is automatic failure."""

    automatic_success: Fraction
    modifiers: tuple[tuple[int, Fraction], ...]

    def chance(self, value: int, difficulty: int) -> Fraction:
        """A skill value never falls below zero, so only an automatic failure fails a difficulty of 0."""
        enough = [share for total, share in self.modifiers if max(0, value + total) >= difficulty]
        return sum(enough, self.automatic_success)


def odds_of(tokens: Iterable[Worth], draws: int = 1) -> Odds:
    return _odds(frozenset(Counter(tokens).items()), draws)


@lru_cache(maxsize=4096)
def _odds(bag: Bag, draws: int) -> Odds:
    size = sum(count for _, count in bag)
    if not draws or not size:
        return Odds(Fraction(0), ((0, Fraction(1)),))
    automatic = Fraction(0)
    totals: dict[int, Fraction] = {}
    for worth, count in bag:
        if worth.automatic is False:
            continue
        share = Fraction(count, size)
        rest = _odds(
            bag - {(worth, count)} | ({(worth, count - 1)} if count > 1 else set()), draws - 1 + worth.reveal_another
        )
        automatic += share * rest.automatic_success
        for total, later in rest.modifiers:
            if worth.automatic:
                automatic += share * later
            else:
                totals[total + worth.modifier] = totals.get(total + worth.modifier, 0) + share * later
    return Odds(automatic, tuple(sorted(totals.items())))


def worth_in(test: SkillTest, token: Token) -> Worth:
    """What the token would do if it were revealed for this test as things stand."""
    counts_as = (stats.TOKEN_COUNTS_AS.gather(test.you, token) or [token])[-1]
    if stats.IGNORES_SYMBOL.holds(test, counts_as):
        return Worth()
    effect = token_effect(test, counts_as)
    return Worth(modifier(test, RevealedToken(token, counts_as)), effect.reveal_another, effect.automatic)


def odds_in(test: SkillTest) -> Odds:
    """For a test that has revealed no token yet, if no further ability is used."""
    if test.automatic is not None:
        return Odds(Fraction(test.automatic), ())
    bag = test.game.bags[CHAOS_BAG]
    worths = {token: worth_in(test, token) for token in set(bag)}
    draws = 0 if stats.REVEALS_NO_TOKEN.holds(test.you) else 1 + stats.ADDITIONAL_TOKENS.total(test)
    fixed = stats.FIXED_TOKEN.gather(test)[-1:]
    known = [worth_in(test, token) for token in fixed or stats.FORETOLD_TOKENS.gather(test)] if draws else []
    if known:
        draws = sum(worth.reveal_another for worth in known) + (0 if fixed else draws - 1)
    odds = odds_of([worths[token] for token in bag], draws)
    return _after(known, odds) if known else odds


def _after(known: list[Worth], rest: Odds) -> Odds:
    """The odds when some tokens are certain to come first."""
    if any(worth.automatic is False for worth in known):
        return Odds(Fraction(0), ())
    if any(worth.automatic for worth in known):
        return Odds(sum((share for _, share in rest.modifiers), rest.automatic_success), ())
    shift = sum(worth.modifier for worth in known)
    return Odds(rest.automatic_success, tuple((total + shift, share) for total, share in rest.modifiers))


def chance_of_success(test: SkillTest) -> Fraction | None:
    """None once a token has been drawn."""
    if test.reveal.drawn or test.reveal.resolved or test.is_settled:
        return None
    return odds_in(test).chance(sum(amount for _, amount in test.terms()), test.value_needed)
