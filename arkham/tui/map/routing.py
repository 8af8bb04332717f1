"""Drawing links between boxes. Lines cross but never join, so each can be followed from end to end."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from arkham.tui.map.layouts import Cell
from arkham.tui.map.placing import Link

Point = tuple[int, int]

_LEFT, _RIGHT, _UP, _DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
_BENDS = {
    (_RIGHT, _DOWN): "╮", (_UP, _LEFT): "╮", (_RIGHT, _UP): "╯", (_DOWN, _LEFT): "╯",
    (_LEFT, _DOWN): "╭", (_UP, _RIGHT): "╭", (_LEFT, _UP): "╰", (_DOWN, _RIGHT): "╰",
}  # fmt: skip
_BEND_COST, _CROSSING_COST, _CROWDING_COST = 4, 6, 2


class Grid(NamedTuple):
    """Boxes of one size on a canvas."""

    canvas: Point
    origin: Point
    box: Point
    gap: Point

    def corner(self, cell: Cell) -> Point:
        x, y = cell
        return self.origin[0] + x * (self.box[0] + self.gap[0]), self.origin[1] + y * (self.box[1] + self.gap[1])


class Routes(NamedTuple):
    strokes: dict[Point, tuple[str, frozenset[Link]]]
    """Each character, and the links that it is part of."""
    undrawn: list[Link]


@lru_cache(maxsize=32)
def route(grid: Grid, cells: tuple[Cell, ...], links: frozenset[Link]) -> Routes:
    routes, winding = Routes({}, []), []
    for link in sorted(links):
        stroke = _direct(grid, cells, *sorted(cells[end] for end in link))
        if stroke is None or any(_crossed(routes, point, mark) is None for point, mark in stroke.items()):
            winding.append(link)
        else:
            _add(routes, link, stroke)
    width, height = grid.box
    walls = {(x + i, y + j) for x, y in map(grid.corner, cells) for i in range(width) for j in range(height)}
    for link in winding:
        if (stroke := _search(grid, routes, walls, cells[link[0]], cells[link[1]])) is None:
            routes.undrawn.append(link)
        else:
            _add(routes, link, stroke)
    return routes


def _crossed(routes: Routes, point: Point, mark: str) -> str | None:
    """What a point becomes with this mark added, or None if the two could not be told apart."""
    if point not in routes.strokes:
        return mark
    return {"─│": "┼", "╱╲": "╳"}.get("".join(sorted(mark + routes.strokes[point][0])))


def _add(routes: Routes, link: Link, stroke: dict[Point, str]) -> None:
    for point, mark in stroke.items():
        others = routes.strokes[point][1] if point in routes.strokes else frozenset()
        routes.strokes[point] = _crossed(routes, point, mark) or mark, others | {link}


def _direct(grid: Grid, cells: tuple[Cell, ...], first: Cell, last: Cell) -> dict[Point, str] | None:
    (x, y), (far_x, far_y), (width, height) = grid.corner(first), grid.corner(last), grid.box
    if first[1] == last[1] and not any(first < cell < last for cell in cells if cell[1] == first[1]):
        return {(at, y + (height - 1) // 2): "─" for at in range(x + width, far_x)}
    if first[0] == last[0] and not any(first < cell < last for cell in cells):
        return {(x + width // 2, at): "│" for at in range(y + height, far_y)}
    if last[0] - first[0] == abs(last[1] - first[1]) == 1:
        return {(x + width + grid.gap[0] // 2, min(y, far_y) + height): "╲" if far_y > y else "╱"}
    return None


def _doors(grid: Grid, cell: Cell) -> list[tuple[Point, Point]]:
    """The points beside a box at which a line may end, each with its direction outward."""
    (x, y), (width, height) = grid.corner(cell), grid.box
    rows = range(y + 1, y + height - 1) if height > 2 else range(y, y + height)
    doors = [door for at in rows for door in (((x - 1, at), _LEFT), ((x + width, at), _RIGHT))]
    return doors + [
        door for at in range(x + 2, x + width - 2) for door in (((at, y - 1), _UP), ((at, y + height), _DOWN))
    ]


def _search(grid: Grid, routes: Routes, walls: set[Point], start: Cell, end: Cell) -> dict[Point, str] | None:
    """A* over points and headings. A step marks the point that it leaves."""
    goals = {((x - dx, y - dy), (-dx, -dy)) for (x, y), (dx, dy) in _doors(grid, end)}
    (left, top), (width, height) = grid.corner(end), grid.box

    def remaining(x: int, y: int) -> int:
        return max(left - x, x - left - width + 1, 0) + max(top - y, y - top - height + 1, 0)

    queue = sorted((remaining(*point), 0, point, heading, ()) for point, heading in _doors(grid, start))
    # A line that runs hard by a box or a slant seems to end there.
    slants = [point for point, (mark, _) in routes.strokes.items() if mark in "╲╱╳"]
    crowded = {(x + step, y) for x, y in (*walls, *slants) for step in (-1, 1)}
    frontier: list[tuple[int, int, Point, Point, tuple[tuple[Point, str], ...]]] = [*queue]
    seen = set()
    while frontier:
        _, cost, point, heading, path = heappop(frontier)
        if (point, heading) in goals:
            return dict(path)
        is_inside = 0 <= point[0] < grid.canvas[0] and 0 <= point[1] < grid.canvas[1]
        if not is_inside or point in walls or (point, heading) in seen:
            continue
        seen.add((point, heading))
        for onward in (_LEFT, _RIGHT, _UP, _DOWN):
            mark = ("─" if heading[0] else "│") if onward == heading else _BENDS.get((heading, onward))
            if mark is not None and _crossed(routes, point, mark) is not None:
                spent = cost + 1 + _BEND_COST * (onward != heading) + _CROSSING_COST * (point in routes.strokes)
                spent += _CROWDING_COST * (point in crowded)
                after = point[0] + onward[0], point[1] + onward[1]
                heappush(frontier, (spent + remaining(*after), spent, after, onward, (*path, (point, mark))))
    return None
