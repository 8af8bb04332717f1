"""From a name or a path to a Deck whose every code is known."""

import os
from pathlib import Path

from pydantic import ValidationError

from arkham.catalog import CardType, CatalogError, catalog, did_you_mean
from arkham.decks.arkhamdb import from_arkhamdb
from arkham.decks.bundled import bundled_decks, bundled_path, from_bundled_format
from arkham.decks.deck import Deck, DeckError
from arkham.decks.reading import parse_json, read_text


def load_deck(source: str | Path) -> Deck:
    """Load a bundled deck by name, or a JSON file. The deck's legality is not checked."""
    path = _locate(source)
    try:
        deck = _convert(parse_json(read_text(path)), path.stem)
        _check_codes(deck)
    except ValidationError as error:
        fault = error.errors()[0]
        field = ".".join(map(str, fault["loc"]))
        problem = fault["msg"].removeprefix("Value error, ").removesuffix(".")
        raise DeckError(f"{source}: field {field!r}: {problem}.") from error
    except (DeckError, CatalogError) as error:
        raise DeckError(f"{source}: {error}") from error
    return deck


def _locate(source: str | Path) -> Path:
    names, typed = bundled_decks(), str(source)
    if typed.lower() in names and isinstance(source, str):
        return bundled_path(typed.lower())
    # Unlike Path.exists, this is simply false for a name that is too long or otherwise impossible.
    if typed and os.path.exists(typed):  # noqa: PTH110
        return Path(typed)
    if typed.startswith(("http://", "https://")):
        raise DeckError(f"{typed}: links cannot be loaded; export the deck as JSON and give the file.")
    hint = did_you_mean(typed, names) or f" The bundled decks are {', '.join(names)}."
    raise DeckError(f"{typed!r} is neither a file nor a bundled deck.{hint}")


def _convert(document: object, default_name: str) -> Deck:
    if isinstance(document, dict) and "investigator_code" in document:
        return from_arkhamdb(document, default_name)
    if isinstance(document, dict) and "format" in document:
        return from_bundled_format(document)
    raise DeckError("is not an ArkhamDB or arkham.build deck: it has no investigator_code.")


def _check_codes(deck: Deck) -> None:
    cards = catalog()
    if (investigator := cards[deck.investigator]).type is not CardType.INVESTIGATOR:
        raise DeckError(f"{investigator.code} {investigator.name} is not an investigator.")
    if unknown := [code for code in deck.cards if code not in cards]:
        more = f" and {len(unknown) - 5} more" if len(unknown) > 5 else ""
        raise DeckError(f"no card has the code {', '.join(map(repr, unknown[:5]))}{more}.")
    if deck.taboo is not None:
        cards.taboo(deck.taboo)
