"""Running a plugin's code, once a game needs it, and holding it to what its files promise."""

import sys
import traceback
from functools import cache
from importlib import import_module
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from arkham.catalog import catalog
from arkham.catalog.campaigns import campaign_of, scenario_facts
from arkham.catalog.plugins import MANIFEST, Plugin, PluginError, plugins
from arkham.errors import ArkhamError
from arkham.rules.faces import loaded_scripts
from arkham.rules.scenario import NO_RESOLUTION
from arkham.rules.terms import Difficulty, Token


@cache
def load_plugin(name: str) -> None:
    plugin = next(each for each in plugins() if each.name == name)
    try:
        _import(plugin)
    except Exception as error:
        raise PluginError(f"The plugin {name} cannot be loaded{_place(error, plugin)}: {_reason(error)}") from error
    if lacking := sorted(plugin.playable - set(loaded_scripts())):
        cards = "; ".join(f"{catalog()[code].label} [{code}]" for code in lacking)
        raise PluginError(f'The plugin {name} has no script for {cards}. Write one, or see "unfinished" in {MANIFEST}.')
    for path in plugin.scenarios:
        _check_scenario(path)


def _import(plugin: Plugin) -> None:
    source = plugin.folder / "__init__.py"
    # If its own tests can import it, it must be the same module here, or each card would be registered twice.
    reachable = PathFinder.find_spec(plugin.folder.name)
    if plugin.module or (reachable and reachable.origin and Path(reachable.origin).resolve() == source):
        import_module(plugin.module or plugin.folder.name)
    elif source.is_file():
        spec = spec_from_file_location(f"arkham_plugin_{plugin.name.replace('.', '-')}", source)
        if spec is not None and spec.loader is not None:
            sys.modules[spec.name] = module = module_from_spec(spec)
            spec.loader.exec_module(module)


def _place(error: Exception, plugin: Plugin) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).resolve().is_relative_to(plugin.folder)]
    return f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, ArkhamError) else f"{type(error).__name__}: {error}"


def _check_scenario(path: Path) -> None:
    facts, bags = scenario_facts(path.stem), campaign_of(path.stem).bags
    codes = {card.code for name in facts.sets + facts.sets_aside for card in catalog().encounter_set(name)}
    added = [facts.standalone.added_tokens, *[each.added_tokens for each in facts.resolutions.values()]]
    tokens = {token for bag in (*bags.values(), *added) for token in bag}
    faults = [
        facts.name != path.stem and f"its name should be {path.stem!r}, as the file's is",
        NO_RESOLUTION not in facts.resolutions and f"its resolutions need one called {NO_RESOLUTION!r}",
        facts.start not in (None, *facts.locations) and f"its start, {facts.start}, is not among its locations",
        *[f"its location {code} is in none of its sets" for code in facts.locations if code not in codes],
        *[f"its campaign has no {level} bag" for level in Difficulty if not bags.get(level)],
        *[f"there is no token called {token!r}" for token in sorted(tokens - set(Token))],
    ]
    if fault := next(filter(None, faults), None):
        raise PluginError(f"{path}: {fault}.")
