from itertools import combinations

import pytest

from arkham.catalog import catalog
from arkham.catalog.campaigns import scenario_facts
from arkham.tui.map.layouts import _GRIDS, _cells
from arkham.tui.map.placing import place
from arkham.tui.map.routing import Grid, route

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


@pytest.mark.parametrize("scenario", _GRIDS)
def test_a_layout_names_exactly_the_scenarios_locations(scenario):
    cards = [card for name in scenario_facts(scenario).sets for card in catalog().encounter_set(name)]
    titles = {(card.unrevealed or card).name for card in cards if card.type == "location"}
    laid_out = {title.partition("#")[0] for grid in _GRIDS[scenario] for title in _cells(grid)}

    assert laid_out - {"Enchanted Woods"} == titles - {"Enchanted Woods"}  # Point of No Return borrows one.


def test_the_web_is_a_column_and_then_a_ring_that_runs_clockwise():
    def cells(count):
        return place("weaver-of-the-cosmos", ("The Great Web",) * count, frozenset())

    assert cells(4) == ((0, 0), (0, 1), (0, 2), (0, 3))
    assert cells(8) == ((1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1), (0, 0))


def test_the_towers_stand_north_east_south_and_west():
    titles = ("The Onyx Castle", *["Forsaken Tower"] * 4)

    assert place("where-the-gods-dwell", titles, frozenset()) == ((1, 1), (1, 0), (2, 1), (1, 2), (0, 1))


@pytest.mark.parametrize(
    "links", [{(0, 1), (1, 2)}, {(0, 2), (1, 2)}, {(0, 1), (1, 2), (0, 2)}, {(0, 3), (1, 3), (2, 3)}]
)
def test_with_no_layout_connected_locations_lie_side_by_side(links):
    cells = place("any", tuple("abcd"[: max(map(max, links)) + 1]), frozenset(links))

    assert len(set(cells)) == len(cells)
    assert all(abs(cells[one][axis] - cells[other][axis]) <= 1 for one, other in links for axis in (0, 1))


def test_a_line_is_unbroken_and_ends_at_its_own_boxes():
    grid, cells = Grid((70, 20), (3, 2), (16, 4), (3, 1)), ((0, 0), (1, 0), (2, 0), (1, 1), (2, 2))
    links = frozenset(combinations(range(5), 2))
    routes = route(grid, cells, links)
    boxes = [{(x + i, y + j) for i in range(16) for j in range(4)} for x, y in map(grid.corner, cells)]

    assert routes.undrawn == []
    assert not set(routes.strokes) & set().union(*boxes)
    for link in links:
        points = {point for point, (_, owners) in routes.strokes.items() if link in owners}
        if not any(routes.strokes[point][0] in "╲╱╳" for point in points):
            reached = set(boxes[link[0]])
            while new := {(x + i, y + j) for x, y in reached for i, j in STEPS} & (points | boxes[link[1]]) - reached:
                reached |= new
            assert reached >= boxes[link[1]] | points
