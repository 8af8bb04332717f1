"""What cards and scenarios say. Importing this package makes all of them playable."""

from functools import partial
from importlib import import_module
from pkgutil import walk_packages

from arkham.catalog import catalog
from arkham.catalog.playable import player_modules
from arkham.catalog.plugins import plugins
from arkham.content.plugin_code import load_plugin
from arkham.content.scenarios import find_scenario
from arkham.decks.deck import RANDOM_WEAKNESS
from arkham.rules.faces import load_on_demand, scripted_codes

__all__ = ["find_scenario", "playable_codes"]

PLAYER = f"{__name__}.player"


def _import_all(package: str) -> None:
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)


def playable_codes() -> frozenset[str]:
    """The original printings of every card in the catalog whose whole text is implemented."""
    return frozenset(code for code in scripted_codes() if code in catalog()) | {RANDOM_WEAKNESS}


for _module, _codes in player_modules().items():
    load_on_demand(_codes, partial(import_module, f"{PLAYER}.{_module}"))
for _plugin in plugins():
    load_on_demand(_plugin.playable, partial(load_plugin, _plugin.name))
_import_all(f"{__name__}.encounter")
_import_all(f"{__name__}.scenarios")
