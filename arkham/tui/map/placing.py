"""Giving each location a cell of a grid."""

from functools import lru_cache
from itertools import product

from arkham.tui.map.layouts import Cell, fixed_cells

Link = tuple[int, int]
"""Two locations, by their positions in a view."""

_COLUMNS, _ROWS = 4, 3
_NEAR = {(1, 0): 1.0, (0, 1): 1.3, (1, 1): 1.8}
"""What a link costs, by how far it runs across and down. Terminals are wide, so across is cheapest."""


@lru_cache(maxsize=64)
def place(scenario: str, titles: tuple[str, ...], links: frozenset[Link]) -> tuple[Cell, ...]:
    """The scenario's layout comes first. The rest go where their links are shortest, and empty lines close up."""
    fixed = _closed_up(fixed_cells(scenario, titles))
    loose = [position for position in range(len(titles)) if position not in fixed]
    rows = max(_ROWS, -(-len(titles) // _COLUMNS), *[y + 1 for _, y in fixed.values()])
    free = [(x, y) for y, x in product(range(rows), range(_COLUMNS)) if (x, y) not in fixed.values()]
    layouts = [_improved(_greedy(fixed, loose, free, start, links), loose, free, links) for start in free if loose]
    cells = _closed_up(min(layouts, key=lambda layout: _cost(layout, links), default=fixed))
    return tuple(cells[position] for position in range(len(titles)))


def _closed_up(cells: dict[int, Cell]) -> dict[int, Cell]:
    columns, rows = sorted({x for x, _ in cells.values()}), sorted({y for _, y in cells.values()})
    return {position: (columns.index(x), rows.index(y)) for position, (x, y) in cells.items()}


def _cost(cells: dict[int, Cell], links: frozenset[Link]) -> float:
    total = 0.5 * len({y for _, y in cells.values()}) + 0.4 * len({x for x, _ in cells.values()})
    for one, other in links:
        if one in cells and other in cells:
            across, down = abs(cells[one][0] - cells[other][0]), abs(cells[one][1] - cells[other][1])
            total += _NEAR.get((across, down), 3.0 + across + down)
    return round(total, 3)


def _greedy(
    fixed: dict[int, Cell], loose: list[int], free: list[Cell], start: Cell, links: frozenset[Link]
) -> dict[int, Cell]:
    cells = fixed | {loose[0]: start}
    for position in loose[1:]:
        tries = [cells | {position: cell} for cell in free if cell not in cells.values()]
        cells = min(tries, key=lambda layout: _cost(layout, links))
    return cells


def _improved(cells: dict[int, Cell], loose: list[int], free: list[Cell], links: frozenset[Link]) -> dict[int, Cell]:
    """Move or swap one location at a time, for as long as that helps."""
    lowest = _cost(cells, links)
    for position, cell in product(loose, free):
        displaced = {other: cells[position] for other in loose if cells[other] == cell}
        if _cost(changed := cells | displaced | {position: cell}, links) < lowest:
            return _improved(changed, loose, free, links)
    return cells
