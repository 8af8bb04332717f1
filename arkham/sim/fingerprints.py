"""Digests of all that decides a run's results."""

import inspect
import json
from functools import cache
from hashlib import blake2b
from pathlib import Path

from pydantic_core import to_jsonable_python

from arkham.catalog import data_folder
from arkham.catalog.plugins import plugins
from arkham.sim.players import BotMaker

_PACKAGES = ("kernel", "catalog", "decks", "rules", "content", "game", "campaign", "sim")


def digest_of(value: object) -> str:
    return _digest(json.dumps(to_jsonable_python(value), sort_keys=True).encode())


@cache
def engine_digest() -> str:
    """Of the code and the data themselves, plugins included, since a checkout changes without a new version number."""
    folders = {name: Path(__file__).parent.parent / name for name in _PACKAGES}
    folders |= {name: data_folder(name) for name in ("cards", "campaigns")}
    folders |= {f"plugin {plugin.name}": plugin.folder for plugin in plugins()}
    return digest_of(
        {
            f"{name}/{path.relative_to(folder).as_posix()}": _file_digest(path)
            for name, folder in folders.items()
            for path in folder.rglob("*")
            if path.suffix in (".py", ".json")
        }
    )


def bot_digest(player: str | BotMaker) -> str:
    """A user's bot goes by its name, its arguments if it is a `partial`, and the file that defines it."""
    if isinstance(player, str):
        return digest_of(player)
    maker = getattr(player, "func", player)
    maker = maker if hasattr(maker, "__qualname__") else type(maker)
    source = Path(getattr(inspect.getmodule(maker), "__file__", None) or "")
    arguments = repr((getattr(player, "args", ()), getattr(player, "keywords", {})))
    return digest_of([maker.__qualname__, arguments, _file_digest(source) if source.is_file() else ""])


def _file_digest(path: Path) -> str:
    return _digest(path.read_bytes().replace(b"\r\n", b"\n"))


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()
