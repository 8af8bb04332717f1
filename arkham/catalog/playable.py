"""Which cards the engine can play, known without loading it."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from arkham.catalog.files import data_folder, read_file
from arkham.catalog.plugins import plugins
from arkham.catalog.taboos import code_in
from arkham.catalog.vocabulary import Record


class _PlayableFile(Record):
    """cards/playable.json"""

    version: Literal[1]
    player: dict[str, tuple[str, ...]]
    """By module of `arkham.content.player`. Each is imported when a game first needs one of its cards."""
    other: tuple[str, ...]
    derived: tuple[str, ...] = ()
    """Among the players' codes, the faces that a card wears only during a game. The catalog has none of them."""


@cache
def _listing() -> _PlayableFile:
    return read_file(data_folder("cards") / "playable.json", _PlayableFile)


def player_modules() -> Mapping[str, tuple[str, ...]]:
    return _listing().player


@cache
def playable_keys() -> frozenset[str]:
    """The bundled cards' codes, and the keys of their texts under taboo lists."""
    return frozenset(_listing().other).union(*player_modules().values())


def bundled_playable_codes() -> frozenset[str]:
    return frozenset(map(code_in, playable_keys()))


@cache
def playable_codes() -> frozenset[str]:
    """The codes of the first printings of the cards whose whole text works."""
    return bundled_playable_codes().union(*[plugin.playable for plugin in plugins()]) - set(_listing().derived)
