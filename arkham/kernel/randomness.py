"""Counter-based random numbers: the same on every platform, Python version and hash seed."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


@lru_cache(maxsize=256)
def _stream_key(seed: int, stream: str) -> int:
    return int.from_bytes(blake2b(f"{seed}/{stream}".encode(), digest_size=8).digest(), "big")


def _splitmix64(key: int, counter: int) -> int:
    value = (key + (counter + 1) * 0x9E3779B97F4A7C15) & _MASK
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31)


class Randomness:
    """Named streams that do not disturb each other. The whole state is the seed and a counter per stream."""

    __slots__ = ("counters", "seed")

    def __init__(self, seed: int, counters: dict[str, int] | None = None) -> None:
        self.seed = seed
        self.counters = {} if counters is None else counters

    def copy(self) -> "Randomness":
        return Randomness(self.seed, self.counters.copy())

    def below(self, stream: str, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        counter = self.counters.get(stream, 0)
        self.counters[stream] = counter + 1
        return _splitmix64(_stream_key(self.seed, stream), counter) * bound >> 64

    def pick(self, stream: str, items: Sequence[T]) -> T:
        return items[self.below(stream, len(items))]

    def shuffle(self, stream: str, items: list[T]) -> None:
        key = _stream_key(self.seed, stream)
        counter = self.counters.get(stream, 0)
        for last in range(len(items) - 1, 0, -1):
            other = _splitmix64(key, counter) * (last + 1) >> 64
            items[last], items[other] = items[other], items[last]
            counter += 1
        self.counters[stream] = counter
