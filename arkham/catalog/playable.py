"""Which cards the engine can play, known without loading it."""

from functools import cache
from typing import Literal

from arkham.catalog.files import data_folder, read_file
from arkham.catalog.vocabulary import Code, Record


class _PlayableFile(Record):
    """cards/playable.json"""

    version: Literal[1]
    codes: frozenset[Code]


@cache
def playable_codes() -> frozenset[str]:
    """The codes of the first printings of the cards whose whole text works."""
    return read_file(data_folder("cards") / "playable.json", _PlayableFile).codes
