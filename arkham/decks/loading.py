"""From a file, a link, standard input or a bundled name to a Deck whose every code is known."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from arkham.catalog import did_you_mean
from arkham.decks.bundled import bundled_decks, bundled_path, from_bundled_format
from arkham.decks.choosing import choose, with_taboo
from arkham.decks.deck import Deck, DeckError, ImportedDeck
from arkham.decks.formats.arkhamdb import from_arkhamdb
from arkham.decks.formats.reading import json_part, parse_json, read_file, read_standard_input, refuse_if_large
from arkham.decks.library import kept_decks
from arkham.decks.phrases import quoted
from arkham.decks.sanity import refuse_if_unusable
from arkham.errors import ArkhamError

STANDARD_INPUT = "-"

_LINK = re.compile(r"[a-z][a-z0-9+]+://|([a-z-]+\.)?(arkhamdb\.com|arkham\.build)/", re.IGNORECASE)


def load_deck(source: str | Path, *, taboo: int | str | None = None, choices: Sequence[str] = ()) -> Deck:
    """Load a file, a link, a bundled or kept deck by name, or standard input ("-"). The deck's legality is not checked.

    `taboo` (a number, "latest" or "none") and `choices` ("guardian", "40", "parallel-back", "key=value") outrank
    whatever the source says.
    """
    return import_deck(source, taboo=taboo, choices=choices).deck


def import_deck(source: str | Path, *, taboo: int | str | None = None, choices: Sequence[str] = ()) -> ImportedDeck:
    """`load_deck`, with notes on what the source left out."""
    if source == STANDARD_INPUT:
        with _faults_of("standard input"):
            return _parse(read_standard_input(), "Deck", taboo, choices)
    if isinstance(source, str) and _LINK.match(link := source.strip()):
        from arkham.decks.formats.links import fetch_deck  # Only a link pays for importing httpx.

        with _faults_of(link):
            return fetch_deck(link, lambda text: _parse(text, "Deck", taboo, choices))
    path = _locate(source)
    with _faults_of(str(source)):
        # A name that the file system could not decode is no valid text.
        return _parse(read_file(path), path.stem.encode(errors="replace").decode(), taboo, choices)


def parse_deck(text: str, *, taboo: int | str | None = None, choices: Sequence[str] = ()) -> ImportedDeck:
    """`import_deck` for the contents of a file."""
    with _faults_of("the deck"):
        refuse_if_large(len(text))
        return _parse(text, "Deck", taboo, choices)


@contextmanager
def _faults_of(source: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        problem = fault["msg"].removeprefix("Value error, ").removesuffix(".")
        raise DeckError(f"{source}: field {quoted('.'.join(map(str, fault['loc'])))}: {problem}.") from error
    except ArkhamError as error:
        raise DeckError(f"{source}: {error}") from error


def _locate(source: str | Path) -> Path:
    names, typed = bundled_decks(), str(source)
    if typed.lower() in names and isinstance(source, str):
        return bundled_path(typed.lower())
    # Unlike Path.exists, this is simply false for a name that is too long or otherwise impossible.
    if typed and os.path.exists(typed):  # noqa: PTH110
        return Path(typed)
    kept = kept_decks()
    if typed.lower() in kept and isinstance(source, str):
        return kept[typed.lower()]
    if typed.isdecimal():
        raise DeckError(f"{typed!r} is not a file. ArkhamDB numbers decks and decklists apart, so give the whole link.")
    hint = did_you_mean(typed, [*names, *kept]) or f" The bundled decks are {', '.join(names)}."
    raise DeckError(f"{typed!r} is neither a file nor a bundled deck.{hint}")


def _parse(text: str, default_name: str, taboo: int | str | None, choices: Sequence[str]) -> ImportedDeck:
    text = text.removeprefix("\ufeff")
    if not (start := text.lstrip()):
        raise DeckError("is empty.")
    if start.startswith(("{\\rtf", "%PDF")):
        raise DeckError("is a formatted document; save the deck as plain text.")
    if document := json_part(text):
        deck = with_taboo(_from_json(parse_json(document), default_name), taboo)
        refuse_if_unusable(deck)
        imported = ImportedDeck(choose(deck, choices))
    else:
        # A JSON deck, the usual case, does not pay for these imports.
        from arkham.decks.formats.listing import deck_from_listing
        from arkham.decks.formats.octgn import read_octgn
        from arkham.decks.formats.text import read_list

        is_xml = re.match(r"<([?!]|deck\b|html\b)", start, re.IGNORECASE)
        listing = read_octgn(start, default_name) if is_xml else read_list(text, default_name)
        imported = deck_from_listing(listing, taboo, choices)
    refuse_if_unusable(imported.deck)
    return imported


def _from_json(document: object, default_name: str) -> Deck:
    match document:
        case {"investigator_code": _}:
            return from_arkhamdb(document, default_name)
        case {"format": _}:
            return from_bundled_format(document)
        # arkham.build wraps a deck with its history, and ArkhamDB lists the decks of a day.
        case {"data": {"investigator_code": _} as deck} | [{"investigator_code": _} as deck]:
            return from_arkhamdb(deck, default_name)
        case [{"investigator_code": _}, *more]:
            raise DeckError(f"holds {len(more) + 1} decks; give one deck to a file.")
    raise DeckError("is not an ArkhamDB or arkham.build deck: it has no investigator_code.")
