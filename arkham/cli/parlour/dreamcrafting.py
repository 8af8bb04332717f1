"""`arkham parlour dreamcrafting`."""

from contextlib import suppress
from typing import Annotated

import typer

from arkham.cli.output import say
from arkham.cli.parlour.common import Quit, Seed, ask
from arkham.cli.plain.terminal import show
from arkham.kernel import Randomness, seed_or_random
from arkham.parlour.dreamcrafting import dice
from arkham.parlour.dreamcrafting.aid import Aid
from arkham.parlour.errors import ParlourError


def dreamcrafting(
    odds: Annotated[int | None, typer.Option(metavar="POOL", help="Only give the exact odds for a pool.")] = None,
    roll: Annotated[int | None, typer.Option(metavar="POOL", help="Only roll a pool.")] = None,
    again: Annotated[int | None, typer.Option(metavar="8|9|10", help="For those two. Default: 10.")] = None,
    seed: Seed = None,
) -> None:
    """Make dreams, and resolve what a visitor does in them, by answering questions."""
    if odds is None and roll is None:
        if again is not None:
            raise ParlourError("--again goes with --odds or --roll.")
        with suppress(Quit):
            _run(Aid(seed_or_random(seed)))
    again = 10 if again is None else again
    if odds is not None:
        for least, chance in enumerate(dice.chances(odds, again)[1:], 1):
            say(f"{least} or more: {float(chance):7.2%}" + " (exceptional)" * (least == dice.EXCEPTIONAL))
        show(["Dramatic failure: 10.00%"] if odds < 1 else [])
    if roll is not None:
        say(str(dice.roll(Randomness(seed_or_random(seed)), roll, again)))


def _run(aid: Aid) -> None:
    while (decision := aid.driver.decision) is not None:
        told = len(aid.log)
        aid.driver.answer(ask(decision))
        show(f"  {line}" for line in aid.log[told:])
