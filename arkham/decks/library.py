"""The user's own decks, kept as ArkhamDB JSON in the data folder."""

import re
import unicodedata
from itertools import count
from pathlib import Path

from arkham.catalog import user_folder
from arkham.catalog.storing import replace_files
from arkham.decks.bundled import bundled_decks
from arkham.decks.deck import Deck, DeckError
from arkham.decks.exporting import export_deck

_LONGEST_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def decks_folder() -> Path:
    return user_folder() / "decks"


def kept_decks() -> dict[str, Path]:
    """By the name that `load_deck` takes for each."""
    return {path.stem.lower(): path for path in sorted(decks_folder().glob("*.json"))}


def keep_deck(deck: Deck, path: Path | None = None) -> Path:
    """Write a deck over its earlier version, or else to a new file named after it."""
    path = path or _free_path(deck.name)
    try:
        replace_files({path: export_deck(deck)})
    except OSError as error:
        raise DeckError(f"{path} cannot be written: {error.strerror}.") from error
    return path


def discard_deck(path: Path) -> Path:
    """Move a deck out of the list, to where it can still be found."""
    folder = decks_folder() / "deleted"
    places = (folder / f"{path.stem}{f'-{number}' * (number > 1)}.json" for number in count(1))
    try:
        folder.mkdir(exist_ok=True)
        return path.replace(next(place for place in places if not place.exists()))
    except OSError as error:
        raise DeckError(f"{path} cannot be deleted: {error.strerror}.") from error


def _free_path(name: str) -> Path:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower().replace("'", ""))
    stem, taken = "-".join(words)[:_LONGEST_STEM].rstrip("-") or "deck", {*kept_decks(), *bundled_decks()}
    stems = (stem + f"-{number}" * (number > 1) for number in count(1))
    free = next(each for each in stems if each not in taken and not _WINDOWS_DEVICE.fullmatch(each))
    return decks_folder() / f"{free}.json"
