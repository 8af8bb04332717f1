"""What the tests of the earlier Seeker cards share."""

from tests.rules import props

FILLER = "Filler"
BOOK = props.asset("Book", cost=3, traits=("Item", "Tome"), classes=("seeker",))
IDOL = props.asset("Idol", cost=2, traits=("Item", "Relic"), classes=("seeker",), slots=("hand",), sanity=1)
CELLAR = props.make("location", "Dark Cellar", shroud=4, clues=0)
"""It connects to nothing."""


def rooms(table, *clues):
    """A corridor of rooms with shroud 2, and so many clues in each. Whoever is seated next starts in the first."""
    places = props.lay_map(table, "ABCDE"[: len(clues)])
    for place, count in zip(places, clues, strict=True):
        place.clues = count
    return places


def clues_on(places):
    return [place.clues for place in places]


def numbered(count):
    """Distinct blank cards, "Page 1." and so on, to tell how deep a search goes."""
    return _PAGES[:count]


_PAGES = [props.event(f"Page {number}.") for number in range(1, 13)]
