"""Counter-based random numbers: the same on every platform, Python version and hash seed."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from math import prod
from typing import Final, TypeVar

from arkham.kernel.native import mypyc_attr

T = TypeVar("T")

_MASK: Final = (1 << 64) - 1
_SWAPS_PER_NUMBER: Final = 6
"""For a deck of 100 cards, six swaps use 40 of a number's 64 bits."""


@lru_cache(maxsize=256)
def _stream_key(seed: int, stream: str) -> int:
    return int.from_bytes(blake2b(f"{seed}/{stream}".encode(), digest_size=8).digest(), "big")


@mypyc_attr(allow_interpreted_subclasses=True)
class Randomness:
    """Named streams that do not disturb each other. The whole state is the seed and a counter per stream."""

    __slots__ = ("counters", "seed")

    def __init__(self, seed: int, counters: dict[str, int] | None = None) -> None:
        self.seed = seed
        self.counters = {} if counters is None else counters

    def copy(self) -> "Randomness":
        return Randomness(self.seed, self.counters.copy())

    def below(self, stream: str, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`: SplitMix64 of the stream's key and counter."""
        counter = self.counters[stream] = self.counters.get(stream, 0) + 1
        value = (_stream_key(self.seed, stream) + counter * 0x9E3779B97F4A7C15) & _MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
        return (value ^ (value >> 31)) * bound >> 64

    def pick(self, stream: str, items: Sequence[T]) -> T:
        return items[self.below(stream, len(items))]

    def shuffle(self, stream: str, items: list[T]) -> None:
        """A Fisher-Yates shuffle that takes several swaps from each number, which is much faster."""
        for top in range(len(items), 1, -_SWAPS_PER_NUMBER):
            counts = range(top, max(1, top - _SWAPS_PER_NUMBER), -1)
            number = self.below(stream, prod(counts))
            for count in counts:
                number, other = divmod(number, count)
                items[count - 1], items[other] = items[other], items[count - 1]
