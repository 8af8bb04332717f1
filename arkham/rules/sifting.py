"""Revealing more chaos tokens than are due, and choosing which of them count.

Such abilities are all declared before any token comes out, and each replaces one token of the one declared before it.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Collection
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeAlias

from arkham.rules.cancelling import can_ignore_token
from arkham.rules.cards import Card, Investigator
from arkham.rules.choices import choose
from arkham.rules.events import Negated, TokenDraw
from arkham.rules.log import note
from arkham.rules.script import Script
from arkham.rules.terms import Token
from arkham.rules.timing import happen

Lot: TypeAlias = list[Token]
"""Tokens that count as one revealed token, and so are resolved or ignored together."""


class Sifting(NamedTuple):
    card: Card
    you: Investigator
    extra: int
    rejects: Callable[[list[Lot]], Awaitable[list[Lot]]]
    sees_all: bool = False
    """It chooses first, and among all the tokens revealed."""


def reveal_more(
    this: Script, event: TokenDraw, extra: int, *, keep: int = 1, favouring: Collection[Token] = ()
) -> None:
    """Reveal `extra` more in place of one token, and resolve `keep` of them: from `favouring`, if any came out."""
    event.siftings.append(Sifting(this.card, this.you, extra, partial(_all_but, this.you, keep, favouring)))


def reveal_and_sift(
    this: Script, event: TokenDraw, extra: int, pick: Callable[[list[Token]], Awaitable[list[Token]]]
) -> None:
    """Reveal `extra` more, however many are due. `pick` is given them all, and returns those to cancel."""

    async def rejects(lots: list[Lot]) -> list[Lot]:
        return [[token] for token in await pick(list(chain(*lots)))]

    event.siftings.append(Sifting(this.card, this.you, extra, rejects, sees_all=True))


async def _choose_lot(you: Investigator, prompt: str, lots: list[Lot]) -> Lot:
    return await choose(you, prompt, {" and ".join(lot) or "No token": lot for lot in lots})


async def _all_but(you: Investigator, keep: int, favouring: Collection[Token], lots: list[Lot]) -> list[Lot]:
    rest = lots.copy()
    if keep == 1:
        favoured = [lot for lot in lots if any(token in favouring for token in lot)]
        rest.remove(await _choose_lot(you, "Resolve which token?", favoured or lots))
        return rest
    rejected = []
    while len(rest) > keep:
        rejected.append(await _choose_lot(you, "Ignore which token?", rest))
        rest.remove(rejected[-1])
    return rejected


async def sift(event: TokenDraw, lots: list[Lot]) -> list[Token]:
    """The tokens that are left to resolve."""
    for sifting in event.siftings:
        if sifting.sees_all:
            lots = [[token] for token in await _apply(sifting, event, [[token] for token in chain(*lots)])]
    for sifting in reversed(event.siftings):
        if not sifting.sees_all:
            lots = [await _apply(sifting, event, lots[: sifting.extra + 1]), *lots[sifting.extra + 1 :]]
    return list(chain(*lots))


async def _apply(sifting: Sifting, event: TokenDraw, lots: list[Lot]) -> Lot:
    you, kept = sifting.you, list(chain(*lots))
    if you.eliminated or not kept:
        return kept
    ignored = [token for token in chain(*await sifting.rejects(lots)) if can_ignore_token(you, token)]
    for token in ignored:
        kept.remove(token)
    if ignored:
        note(you.game, "token", "{} ignores {}.", you, ignored)
        await happen(Negated(sifting.card, you, tuple(ignored), event.reveal))
    return kept
