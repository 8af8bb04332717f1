"""Pools of ten-sided dice: rolling them, and their exact odds."""

from fractions import Fraction
from typing import NamedTuple

from arkham.kernel import Randomness
from arkham.parlour.errors import ParlourError

SIDES = 10
SUCCESS = 8
EXCEPTIONAL = 5
LARGEST_POOL = 100


class Roll(NamedTuple):
    pool: int
    faces: tuple[int, ...]
    """With the dice that were rolled again."""

    @property
    def successes(self) -> int:
        return sum(face >= (SUCCESS if self.pool >= 1 else SIDES) for face in self.faces)

    @property
    def is_exceptional(self) -> bool:
        return self.successes >= EXCEPTIONAL

    @property
    def is_dramatic_failure(self) -> bool:
        return self.pool < 1 and self.faces == (1,)

    def __str__(self) -> str:
        dice = "A chance die" if self.pool < 1 else f"{self.pool} {'die' if self.pool == 1 else 'dice'}"
        verdict = f"{self.successes} success{'es' * (self.successes != 1)}" + ", exceptional" * self.is_exceptional
        return (
            f"{dice}: {' '.join(map(str, self.faces))} = {'dramatic failure' if self.is_dramatic_failure else verdict}"
        )


def _check(pool: int, again: int) -> None:
    if again not in (8, 9, 10):
        raise ParlourError(f"Dice are rolled again on 8, 9 or 10, not on {again}.")
    if pool > LARGEST_POOL:
        raise ParlourError(f"A pool can have at most {LARGEST_POOL} dice, not {pool}.")


def roll(random: Randomness, pool: int, again: int = 10) -> Roll:
    _check(pool, again)
    faces, owed = [], max(1, pool)
    while owed:
        faces.append(1 + random.below("dice", SIDES))
        owed -= pool < 1 or faces[-1] < again
    return Roll(pool, tuple(faces))


def chances(pool: int, again: int = 10, up_to: int = EXCEPTIONAL) -> list[Fraction]:
    """The chance of at least 0, 1, … `up_to` successes."""
    _check(pool, again)
    exactly = [Fraction(1)] + [Fraction(0)] * up_to
    die = _one_die(again, up_to) if pool >= 1 else [Fraction(9, 10), Fraction(1, 10), *exactly[1:]]
    for _ in range(max(1, pool)):
        exactly = [
            sum((exactly[own] * die[total - own] for own in range(total + 1)), Fraction(0))
            for total in range(up_to + 1)
        ]
    return [1 - sum(exactly[:least], Fraction(0)) for least in range(up_to + 1)]


def _one_die(again: int, up_to: int) -> list[Fraction]:
    """The chance of exactly so many successes. Each after the first needs one more die that is rolled again."""
    fails, explodes = Fraction(SUCCESS - 1, SIDES), Fraction(SIDES + 1 - again, SIDES)
    one = 1 - fails - explodes + explodes * fails
    return [fails, *(one * explodes**more for more in range(up_to))]
