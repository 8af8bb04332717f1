"""What cards and scenarios say. Importing this package makes all of them playable."""

from importlib import import_module
from pkgutil import walk_packages

from arkham.catalog import catalog
from arkham.content.scenarios import find_scenario
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.rules.faces import scripted_codes

__all__ = ["find_scenario", "playable_codes"]

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)


def playable_codes() -> frozenset[str]:
    """The original printings of every card in the catalog whose whole text is implemented."""
    return frozenset(code for code in scripted_codes() if code in catalog()) | {RANDOM_WEAKNESS}
