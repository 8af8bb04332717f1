"""Intervals, all at 95%."""

import math
from collections import Counter

Z = 1.959964
Interval = tuple[float, float]


def mean(counts: Counter[int]) -> float | None:
    return sum(value * times for value, times in counts.items()) / counts.total() if counts else None


def mean_interval(counts: Counter[int]) -> Interval | None:
    """Student's, for five values or more."""
    centre, size = mean(counts), counts.total()
    if centre is None or size < 5:
        return None
    freedom = size - 1
    variance = math.fsum(times * (value - centre) ** 2 for value, times in counts.items()) / freedom
    # The Cornish-Fisher series, which is within 2% of the true quantile from 4 degrees of freedom on.
    quantile = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    spread = quantile * math.sqrt(variance / size)
    return centre - spread, centre + spread


def wilson(wins: int, games: int) -> Interval:
    if not games:
        return 0.0, 1.0
    rate = wins / games
    centre = rate + Z**2 / (2 * games)
    spread = Z * math.sqrt(rate * (1 - rate) / games + Z**2 / (4 * games**2))
    scale = 1 + Z**2 / games
    return min(rate, max(0.0, (centre - spread) / scale)), max(rate, min(1.0, (centre + spread) / scale))


def paired_interval(gained: int, lost: int, pairs: int) -> Interval:
    """Tango's score interval for a difference of paired rates. It leaves out 0 exactly when McNemar's test rejects.

    `gained` counts the pairs that only the second won, and `lost` those that only the first did.
    """
    if not pairs:
        return -1.0, 1.0
    return -_upper_limit(lost, gained, pairs), _upper_limit(gained, lost, pairs)


def _upper_limit(gained: int, lost: int, pairs: int) -> float:
    low, high = (gained - lost) / pairs, 1.0
    for _ in range(50):
        middle = (low + high) / 2
        linear = (2 * pairs - gained + lost) * middle - gained - lost
        root = math.sqrt(max(0.0, linear**2 + 8 * pairs * lost * middle * (1 - middle)))
        variance = pairs * ((root - linear) / (2 * pairs) + middle * (1 - middle))
        is_plausible = (gained - lost - pairs * middle) ** 2 <= Z**2 * variance
        low, high = (middle, high) if is_plausible else (low, middle)
    return low


def paired_p_value(gained: int, lost: int) -> float:
    """McNemar's test, two-sided."""
    return math.erfc(abs(gained - lost) / math.sqrt(2 * (gained + lost))) if gained + lost else 1.0
