"""What `arkham cards sync` keeps in the user's data folder."""

import re
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from arkham.catalog.errors import CatalogError
from arkham.catalog.files import PackFile, TabooFile, read_file
from arkham.catalog.home import user_folder
from arkham.catalog.vocabulary import Record

ENGLISH = "en"
_LANGUAGE = r"^[a-z]{2}(-[a-z]{2})?$"


class SyncedFacts(Record):
    """cards/facts.json: what the release lacked at the last sync, and the language that was asked for."""

    format: Literal[1]
    language: Annotated[str, Field(pattern=_LANGUAGE)]
    packs: tuple[PackFile, ...] = ()
    taboos: tuple[TabooFile, ...] = ()
    # Translated titles and subtitles, by code.
    titles: dict[str, tuple[str, str | None]] = Field(default_factory=dict)


class Wording(Record):
    """The words printed on a card, in ArkhamDB's notation."""

    name: str
    subname: str | None = None
    traits: str | None = None
    text: str | None = None
    customization_text: str | None = None
    flavor: str | None = None
    back_name: str | None = None
    back_text: str | None = None
    back_flavor: str | None = None

    def plain(self, field: str) -> str:
        """A field without its styling. Icons stay as words in square brackets."""
        return re.sub(r"</?[a-z]+ ?/?>|\[\[|\]\]", "", re.sub(r"<(br|hr) ?/?>", "\n", getattr(self, field) or ""))


class WordingFile(Record):
    """cards/wording-<language>.json"""

    format: Literal[1]
    wording: dict[str, Wording]


_Stored = TypeVar("_Stored", SyncedFacts, WordingFile)


def language_code(typed: str) -> str:
    if not re.fullmatch(_LANGUAGE, code := typed.strip().lower().replace("_", "-")):
        raise CatalogError(f"{typed!r} is not a language code such as en, de or zh-cn.")
    return code


def facts_path() -> Path:
    return user_folder() / "cards" / "facts.json"


def wording_path(language: str) -> Path:
    return user_folder() / "cards" / f"wording-{language_code(language)}.json"


def read_facts() -> SyncedFacts | None:
    return _read(facts_path(), SyncedFacts) if facts_path().is_file() else None


def printed_wording(language: str | None = None) -> dict[str, Wording]:
    """Each card's words by code, in a synced language: by default the latest, and empty if there was no sync."""
    if language is None:
        facts = read_facts()
        return _read(wording_path(facts.language), WordingFile).wording if facts else {}
    if not wording_path(language).is_file():
        raise CatalogError(f"That language is not synced; run arkham cards sync --language {language_code(language)}.")
    return _read(wording_path(language), WordingFile).wording


def _read(path: Path, shape: type[_Stored]) -> _Stored:
    try:
        return read_file(path, shape)
    except CatalogError as error:
        raise CatalogError(f"{error}. Run arkham cards sync again, or delete {path.parent}.") from error
