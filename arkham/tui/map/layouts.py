"""Where locations lie, in the scenarios whose shape matters or whose guide shows one. Others are placed by `placing`.

A cell holds the title on a location's unrevealed side. Look-alikes take the cells with their title in the order in
which they entered play, which is the order of the numbers after the titles.
"""

_GRIDS = {
    "the-midnight-masks": [
        """
        Northside             | Downtown  | Easttown
        Miskatonic University | Rivertown | Graveyard
        St. Mary's Hospital   | Southside | Your House
        """
    ],
    "the-devourer-below": [
        """
        Arkham Woods#1 |             | Arkham Woods#2
                       | Main Path   |
        Arkham Woods#3 | Ritual Site | Arkham Woods#4
        """
    ],
    "beyond-the-gates-of-sleep": [
        """
        Seventy Steps       | Enchanted Woods#1 | Enchanted Woods#2  | Enchanted Woods#3
        The Cavern of Flame |                   | The Enchanted Path | Enchanted Woods#4
        Seven Hundred Steps | Base of the Steps | Enchanted Woods#6  | Enchanted Woods#5
        """
    ],
    "waking-nightmare": [
        """
                       | Records Office              | Basement Door#1 | Basement Door#2
                       | Waiting Room                | Stairwell       | Basement Door#3
        Emergency Room | Experimental Therapies Ward |                 |
        """
    ],
    "a-thousand-shapes-of-horror": [
        """
        Upstairs Doorway#1   | Attic            | Upstairs Doorway#2
                             | Upstairs Hallway |
        Downstairs Doorway#1 | Front Porch      | Downstairs Doorway#2
                             | Burial Ground    | Unmarked Tomb
        """,
        "\n".join(f"Mysterious Stairs#{level}" for level in range(1, 7)),
    ],
    "dark-side-of-the-moon": [
        """
        Moon-Beast Galley         |                 | The White Ship             | Light Side of the Moon
        City of the Moon-Beasts   | The Dark Crater |                            | Caverns Beneath the Moon#2
        Temple of the Moon Lizard | Moon-Forest     | Caverns Beneath the Moon#1 | The Black Core
        """
    ],
    "point-of-no-return": [
        """
        Vaults of Zin       | City of Gugs  | Tower of Koth  | Enchanted Woods
        Plain of the Ghouls |               | Sea of Pitch#1 | Sea of Pitch#2
        Crag of the Ghouls  | Vale of Pnath | Sea of Pitch#3 | Sea of Pitch#4
        Sea of Bones        | Peaks of Thok |                |
        """
    ],
    "where-the-gods-dwell": [
        """
                          | Plateau of Leng |
        Monastery of Leng | Cold Wastes     |
                          | Onyx Gates      | The Onyx Castle
        """,
        """
                         | Forsaken Tower#1 |
        Forsaken Tower#4 | The Onyx Castle  | Forsaken Tower#2
                         | Forsaken Tower#3 |
        """,
    ],
    "weaver-of-the-cosmos": [
        "\n".join(f"The Great Web#{level}" for level in range(1, 5)),
        """
        The Great Web#8 | The Great Web#1 | The Great Web#2
        The Great Web#7 |                 | The Great Web#3
        The Great Web#6 | The Great Web#5 | The Great Web#4
        """,
    ],
}

Cell = tuple[int, int]
"""A column and a row."""


def _cells(grid: str) -> dict[str, Cell]:
    rows = [row.split("|") for row in grid.splitlines() if row.strip()]
    titled = {title.strip(): (x, y) for y, row in enumerate(rows) for x, title in enumerate(row) if title.strip()}
    return {title if "#" in title else f"{title}#1": cell for title, cell in titled.items()}


def fixed_cells(scenario: str, titles: tuple[str, ...]) -> dict[int, Cell]:
    """By position among `titles`, from whichever of the scenario's layouts holds the most of them."""
    numbered = [f"{title}#{titles[: position + 1].count(title)}" for position, title in enumerate(titles)]
    layouts = map(_cells, _GRIDS.get(scenario, ()))
    fits = [{at: cells[title] for at, title in enumerate(numbered) if title in cells} for cells in layouts]
    return max(fits, key=len, default={})
