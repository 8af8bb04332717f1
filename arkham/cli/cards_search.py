"""`arkham cards search`."""

import re
from typing import Annotated

import typer

from arkham.catalog import AmbiguousCardError, CardFacts, CatalogError, playable_codes, printed_wording, search_cards
from arkham.cli.deck_options import ChoiceOption, JsonOption, TabooOption
from arkham.cli.output import print_json, say
from arkham.decks import Deck, bundled_decks, legal_cards, load_deck
from arkham.decks.choosing import choose, with_taboo
from arkham.decks.deck import empty_deck
from arkham.decks.formats.listing import investigator_suggestions, named_investigators
from arkham.decks.phrases import counted, quoted

_Words = list[str] | None


def search(
    name: Annotated[_Words, typer.Argument(metavar="NAME", help="Part of a title or subtitle.")] = None,
    trait: Annotated[_Words, typer.Option(metavar="TRAIT", help="Repeat to ask for all of several.")] = None,
    keyword: Annotated[_Words, typer.Option(metavar="KEYWORD", help="Repeat to ask for all of several.")] = None,
    classes: Annotated[_Words, typer.Option("--class", metavar="CLASS", help="Repeat for any of several.")] = None,
    types: Annotated[_Words, typer.Option("--type", metavar="TYPE", help="Repeat for any of several.")] = None,
    pack: Annotated[_Words, typer.Option(metavar="PACK", help="A code or name. Repeat for any of several.")] = None,
    level: Annotated[str | None, typer.Option(metavar="N", help="A level, or a range such as 0-2.")] = None,
    text: Annotated[str | None, typer.Option(metavar="WORDS", help="Part of the synced wording.")] = None,
    legal_for: Annotated[
        str | None,
        typer.Option("--for", "--investigator", metavar="INVESTIGATOR", help="Legal for an investigator, or a DECK."),
    ] = None,
    taboo: TabooOption = None,
    choice: ChoiceOption = None,
    playable: Annotated[bool, typer.Option("--playable", help="Only cards that the engine can play.")] = False,
    as_json: JsonOption = False,
) -> None:
    """List the cards that fit everything asked for."""
    found = search_cards(
        " ".join(name or ()),
        traits=trait or (),
        keywords=keyword or (),
        classes=classes or (),
        types=types or (),
        packs=pack or (),
        levels=() if level is None else _levels(level),
        text=text,
    )
    if legal_for is not None:
        found = legal_cards(_deck_for(legal_for, taboo, choice or []), found)
    elif taboo or choice:
        raise CatalogError("--taboo and --choice only apply together with --for.")
    if playable:
        found = [card for card in found if (card.reprint_of or card.code) in playable_codes()]

    if as_json:
        print_json([card.model_dump(mode="json", exclude_defaults=True) for card in found])
    else:
        _show(found)


def _levels(typed: str) -> range:
    found = re.fullmatch(r"([0-5])(?:[-–]([0-5]))?", typed.replace(" ", ""))
    if not found or not (levels := range(int(found[1]), int(found[2] or found[1]) + 1)):
        raise CatalogError(f"{quoted(typed)} is not a level from 0 to 5, or a range such as 0-2.")
    return levels


def _deck_for(typed: str, taboo: str | None, choices: list[str]) -> Deck:
    """An empty deck for an investigator, whose choices are all still open; or else the deck that is named."""
    found = [] if typed.lower() in bundled_decks() else named_investigators(typed)
    if len(found) == 1:
        return choose(with_taboo(empty_deck(found[0]), taboo), choices)
    if typed.lower() in bundled_decks() or typed == "-" or re.search(r"[./\\]", typed):
        return load_deck(typed, taboo=taboo, choices=choices)
    if found:
        raise AmbiguousCardError.among(typed, found)
    raise CatalogError(f"No investigator is called {quoted(typed)}.{investigator_suggestions(typed)}")


def _show(cards: list[CardFacts]) -> None:
    wording = printed_wording()
    rows = []
    for card in cards:
        kind = f"{'/'.join(map(str.title, card.classes))} {'weakness' if card.weakness else card.type}".strip()
        words = wording.get(card.code)
        translated = f"  {words.name}" if words and words.name != card.name else ""
        rows.append(
            (card.code, card.label, kind, card.pack, " ".join(f"{t}." for t in sorted(card.traits)) + translated)
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    say(counted(len(cards), "card") if cards else "No card fits.")
