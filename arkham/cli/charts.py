"""A report's page, drawn with characters."""

import math
import shutil
import sys
import textwrap
from collections.abc import Container, Iterator, Sequence

from arkham.cli.output import say
from arkham.sim.reports.pages import Bars, Block, Estimate, Estimates, Page, Spreads, Table, columns_of
from arkham.sim.statistics import mean

_BAR_WIDTH = 20
_AXIS_WIDTH = 25
_MOST_COLUMNS = 30
_HEIGHTS = " ▁▂▃▄▅▆▇█"


def print_page(page: Page) -> None:
    """The findings come last, where a terminal leaves them in sight."""
    _print_prose([page.title, *page.about])
    for block in page.blocks:
        say()
        say(block.title)
        for line in _drawn(block):
            say(f"  {line}".rstrip())
    for lines in (page.notes, page.warnings + page.findings):
        say()
        _print_prose(lines)


def _print_prose(lines: Sequence[str]) -> None:
    width = max(40, shutil.get_terminal_size().columns) if sys.stdout.isatty() else None
    for line in lines:
        for part in textwrap.wrap(line, width) if width else [line]:
            say(part)


def _drawn(block: Block) -> Iterator[str]:
    match block:
        case Bars():
            rows = [
                [
                    bar.label,
                    f"{'█' * math.ceil(share * _BAR_WIDTH):·<{_BAR_WIDTH}}",
                    f"{share:.1%}",
                    str(bar.amount),
                    bar.remark,
                ]
                for bar in block.bars
                for share in [bar.amount / block.whole]
            ]
            return _aligned(rows, (2, 3))
        case Estimates():
            start, middle, end = block.axis
            axis = f"{start:<8}{middle:^{_AXIS_WIDTH - 16}}{end:>8}"
            return _aligned(
                [*([each.label, _whisker(each, block), each.text] for each in block.estimates), ["", axis, ""]]
            )
        case Spreads():
            rows = [
                [label, f"mean {mean(counts):.1f}", str(min(counts)), f"{_sparkline(columns)} {max(counts)}"]
                for label, counts in block.spreads
                for columns in [[count for _, count in columns_of(counts, _MOST_COLUMNS)]]
            ]
            return _aligned(rows, (2,))
        case Table():
            return _aligned([block.header, *block.rows], block.figures)


def _whisker(estimate: Estimate, axis: Estimates) -> str:
    low, value, high = (
        round((at - axis.start) / (axis.end - axis.start) * (_AXIS_WIDTH - 1))
        for at in (estimate.low, estimate.value, estimate.high)
    )
    return "".join("●" if at == value else "━" if low <= at <= high else "·" for at in range(_AXIS_WIDTH))


def _sparkline(counts: list[int]) -> str:
    return "".join(_HEIGHTS[math.ceil(count / max(counts) * (len(_HEIGHTS) - 1))] for count in counts)


def _aligned(rows: list[list[str]], figures: Container[int] = ()) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(
            cell.rjust(width) if place in figures else cell.ljust(width)
            for place, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
