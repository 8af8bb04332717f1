"""The parts of a page. All their text is plain, and may have come from a user."""

from collections import Counter
from typing import NamedTuple, TypeAlias


class Bar(NamedTuple):
    label: str
    amount: int
    remark: str = ""
    is_good: bool = False


class Bars(NamedTuple):
    """Shares of a whole."""

    title: str
    bars: list[Bar]
    whole: int


class Spread(NamedTuple):
    label: str
    counts: Counter[int]


class Spreads(NamedTuple):
    """Histograms."""

    title: str
    spreads: list[Spread]


class Estimate(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    text: str


class Estimates(NamedTuple):
    """Values with their intervals, on one axis."""

    title: str
    estimates: list[Estimate]
    start: float = 0.0
    end: float = 1.0
    axis: tuple[str, ...] = ("0%", "50%", "100%")
    """Labels at even steps from the start to the end."""


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str]]
    figures: range
    """The columns that hold numbers."""


Block: TypeAlias = Bars | Spreads | Estimates | Table


class Page(NamedTuple):
    title: str
    about: list[str]
    findings: list[str]
    warnings: list[str]
    """What a reader must know to judge the findings."""
    blocks: list[Block]
    notes: list[str]


def columns_of(counts: Counter[int], most: int) -> list[tuple[range, int]]:
    """A histogram with no gaps, in at most so many columns of equal width."""
    low, high = min(counts), max(counts)
    width = (high - low) // most + 1
    spans = [range(start, start + width) for start in range(low, high + 1, width)]
    return [(span, sum(counts[value] for value in span)) for span in spans]
