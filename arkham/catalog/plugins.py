"""Finding other people's cards. Only an installed package or a folder that the user names is ever a plugin.

Nothing here runs a plugin's code; `arkham.content.plugin_code` does, when a game needs it.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from arkham.catalog.errors import CatalogError
from arkham.catalog.files import PackFile, read_file
from arkham.catalog.vocabulary import Code, Record

GROUP = "arkham.plugins"
VARIABLE = "ARKHAM_PLUGINS"
"""The named folders. Worker processes inherit it."""
MANIFEST = "arkham-plugin.json"


class PluginError(CatalogError):
    """A plugin is faulty, or clashes with something."""


class _Manifest(Record):
    format: Literal[1]
    name: str = Field(pattern=r"^[a-z0-9][a-z0-9._-]{0,59}$")
    implements: tuple[Code, ...] = ()
    """Official cards that arkham knows but cannot play."""
    unfinished: tuple[Code, ...] = ()
    """Its own cards that have no script yet."""


class Plugin(NamedTuple):
    name: str
    folder: Path
    module: str | None
    """None unless it is installed."""
    packs: tuple[tuple[Path, PackFile], ...]
    implements: frozenset[str]
    unfinished: frozenset[str]
    scenarios: tuple[Path, ...]

    @property
    def codes(self) -> frozenset[str]:
        return self.implements | {record.code for _, file in self.packs for record in file.printings}

    @property
    def playable(self) -> frozenset[str]:
        own = {card.code for _, file in self.packs for card in file.cards if not card.reprint_of}
        return (self.implements | own) - self.unfinished


@cache
def plugins() -> tuple[Plugin, ...]:
    named = [(Path(folder), None) for folder in os.environ.get(VARIABLE, "").split(os.pathsep) if folder]
    found: dict[str, Plugin] = {}
    for folder, module in [*_installed(), *named]:
        plugin = _read(_home(folder.expanduser()), module)
        if found.setdefault(plugin.name, plugin).folder != plugin.folder:
            raise PluginError(f"Two plugins are called {plugin.name}: {found[plugin.name].folder} and {plugin.folder}.")
    return tuple(found[name] for name in sorted(found))


def add_folders(folders: Iterable[str]) -> None:
    """For this process and its workers. It must come before anything reads the catalog."""
    for folder in folders:
        home = str(_home(Path(folder).expanduser()))
        if os.pathsep in home:
            raise PluginError(f"A plugin's path cannot hold {os.pathsep!r}: {home}.")
        os.environ[VARIABLE] = os.pathsep.join(filter(None, [os.environ.get(VARIABLE), home]))


def plugins_with(codes: Iterable[str], scenario: str = "") -> tuple[str, ...]:
    """The names of the plugins that these come from, for a save to store."""
    wanted = set(codes) if plugins() else set()
    return tuple(
        each.name for each in plugins() if each.codes & wanted or scenario in [path.stem for path in each.scenarios]
    )


def missing_plugins(stored: object) -> str:
    """Given what a file says that it needs: nothing, or a clause to follow the file's name."""
    names = [name for name in stored if isinstance(name, str)] if isinstance(stored, list | tuple) else []
    missing = [repr(name[:60]) for name in names if name not in [plugin.name for plugin in plugins()]]
    if len(missing) > 1:
        return f"needs the plugins {', '.join(missing[:10])}: install them, or name their folders with --plugin"
    return f"needs the plugin {missing[0]}: install it, or name its folder with --plugin" if missing else ""


def _installed() -> Iterator[tuple[Path, str]]:
    if not _is_any_installed():
        return
    from importlib.metadata import entry_points
    from importlib.util import find_spec

    for point in entry_points(group=GROUP):
        spec = find_spec(point.value) if point.value.isidentifier() else None
        if spec is None or not spec.submodule_search_locations:
            raise PluginError(f"The {GROUP} entry point {point.name} should name a top-level package: {point.value}.")
        yield Path(next(iter(spec.submodule_search_locations))), point.value


def _is_any_installed() -> bool:
    """`entry_points` parses every package's metadata, which would slow each command for those with no plugin."""
    for place in sys.path:
        try:
            names = os.listdir(place or ".")  # noqa: PTH208
        except OSError:
            continue
        for name in names:
            if name.endswith((".dist-info", ".egg-info")):
                try:
                    if GROUP.encode() in Path(place, name, "entry_points.txt").read_bytes():
                        return True
                except OSError:
                    continue
    return False


def _home(folder: Path) -> Path:
    """The package itself, or the project that holds it."""
    try:
        manifests = [folder / MANIFEST] if (folder / MANIFEST).is_file() else sorted(folder.glob(f"*/{MANIFEST}"))
    except OSError as error:
        raise PluginError(f"{folder} cannot be read: {error.strerror}.") from error
    if len(manifests) > 1:
        raise PluginError(f"{folder} holds several plugins; name each of their folders.")
    if not manifests:
        raise PluginError(
            f"{folder} is not a plugin: {f'it has no {MANIFEST}' if folder.is_dir() else 'no such folder'}."
        )
    return manifests[0].parent.resolve()


def _read(folder: Path, module: str | None) -> Plugin:
    manifest = read_file(folder / MANIFEST, _Manifest)
    packs = tuple((path, read_file(path, PackFile)) for path in sorted((folder / "cards").glob("*.json")))
    scenarios = tuple(sorted(folder.glob("campaigns/*/scenarios/*.json")))
    implements, unfinished = frozenset(manifest.implements), frozenset(manifest.unfinished)
    return Plugin(manifest.name, folder, module, packs, implements, unfinished, scenarios)
