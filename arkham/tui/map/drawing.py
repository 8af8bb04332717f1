"""The whole map, fitted to a panel."""

from rich.text import Text

from arkham.game.view import CardView
from arkham.rules.faces import face
from arkham.tui.lines import clipped, joined, styled, wrapped
from arkham.tui.map.boxes import draw_box
from arkham.tui.map.layouts import Cell
from arkham.tui.map.placing import Link, place
from arkham.tui.map.routing import Grid, Routes, route
from arkham.tui.table import Table

_GAP = 3, 1
_WIDEST, _NARROWEST, _TALLEST = 30, 12, 6


def draw_map(table: Table, width: int, height: int) -> list[Text]:
    locations = table.view.locations
    if not locations:
        return [Text()] * (height // 2) + [styled("The map has not been laid out yet.".center(width), "quiet")]
    exits = _exits(locations)
    links = frozenset((min(exit), max(exit)) for exit in exits)
    # A gate that a player card opens connects to everything, which lines could only obscure.
    spoken = {link for link in links if any(_is_off_the_map(locations[end]) for end in link)}
    cells = place(table.view.scenario, tuple(map(table.title, locations)), links - spoken)
    for spare in (0, 1):
        grid = _fit(cells, width, height - spare)
        routes = route(grid, cells, links - spoken)
        notes = _notes(table, exits, {*spoken, *routes.undrawn})
        if not notes:
            break
    lines = _paint(table, grid, cells, routes)
    if len(lines) > height - spare:
        lines = _scrolled(lines, _centre_row(table, grid, cells), height - spare, width)
    rows = wrapped(notes, width) if notes else []
    while len(lines) + len(rows) > height and lines and not (lines[-1].plain.strip() and lines[0].plain.strip()):
        del lines[0 if lines[-1].plain.strip() else -1]
    return lines + (rows if len(lines) + len(rows) <= height else [clipped(notes, width)])


def _exits(locations: tuple[CardView, ...]) -> set[Link]:
    positions = {location.handle: position for position, location in enumerate(locations)}
    return {(positions[here.handle], positions[there]) for here in locations for there in here.connections}


def _is_off_the_map(location: CardView) -> bool:
    facts = None if location.code is None else face(location.code).facts
    return facts is not None and facts.encounter_set is None and not facts.symbol


def _fit(cells: tuple[Cell, ...], width: int, height: int) -> Grid:
    columns, rows = max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1
    # A lone column, such as a staircase, still reads as one with no lines between its steps.
    gap = (_GAP[0], 0) if columns == 1 and rows <= height < 2 * rows - 1 else _GAP
    box_width = max(_NARROWEST, min(_WIDEST, (width - 2 + gap[0]) // columns - gap[0]))
    box_height = max(1, min(_TALLEST, (height + gap[1]) // rows - gap[1]))
    used_width, used_height = columns * (box_width + gap[0]) - gap[0], rows * (box_height + gap[1]) - gap[1]
    origin = max(0, width - used_width) // 2, max(0, height - used_height) // 2
    return Grid((max(width, used_width), max(height, used_height)), origin, (box_width, box_height), gap)


def _notes(table: Table, exits: set[Link], undrawn: set[Link]) -> Text:
    """What the lines do not show: one-way connections, and those that found no room."""
    locations, notes = table.view.locations, []
    unshown = {exit for exit in exits if exit[::-1] not in exits or (min(exit), max(exit)) in undrawn}
    while unshown:
        starts = sorted(start for start, _ in unshown)
        start = max(starts, key=starts.count)
        for both_ways, verb in ((True, "connects with"), (False, "leads one way to")):
            ends = sorted(end for at, end in unshown if at == start and ((end, start) in exits) is both_ways)
            if ends:
                notes.append(
                    f"{table.name(locations[start])} {verb} {', '.join(table.name(locations[end]) for end in ends)}."
                )
            unshown -= {exit for end in ends for exit in ((start, end), (end, start))}
    return styled(" ".join(notes), "quiet")


def _paint(table: Table, grid: Grid, cells: tuple[Cell, ...], routes: Routes) -> list[Text]:
    locations, centre = table.view.locations, _centre(table)
    rows: list[dict[int, Text]] = [{} for _ in range(grid.canvas[1])]
    for (x, y), (mark, links) in routes.strokes.items():
        rows[y][x] = styled(mark, "accent" if any(centre in link for link in links) else "quiet")
    for location, cell in zip(locations, cells, strict=True):
        x, y = grid.corner(cell)
        for down, line in enumerate(draw_box(table, location, *grid.box)):
            rows[y + down][x] = line
    return [_laid_out(row) for row in rows]


def _laid_out(pieces: dict[int, Text]) -> Text:
    line, reached = Text(), 0
    for x, piece in sorted(pieces.items()):
        line.append(" " * (x - reached))
        line.append_text(piece)
        reached = x + piece.cell_len
    return line


def _centre(table: Table) -> int:
    """The position of the location in focus, or of the one that what is in focus is at."""
    card = table.cards.get(table.focus or 0) if table.is_browsing else None
    wanted = (card and card.location) or table.you.card.location
    return next((at for at, location in enumerate(table.view.locations) if location.handle == wanted), 0)


def _centre_row(table: Table, grid: Grid, cells: tuple[Cell, ...]) -> int:
    return grid.corner(cells[_centre(table)])[1]


def _scrolled(lines: list[Text], centre: int, height: int, width: int) -> list[Text]:
    """An odd number of lines from a box to a box, and a line that says what is cut off."""
    shown = max(1, height - 1 - height % 2)
    top = max(0, min(centre - shown // 2, len(lines) - shown)) // 2 * 2
    more = ["▲ more above"] * (top > 0) + ["▼ more below"] * (top + shown < len(lines))
    return [*lines[top : top + shown], styled(joined([*more, "(z shows all)"]).plain.center(width), "accent")]
