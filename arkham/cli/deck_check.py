"""`arkham deck check`."""

from collections import Counter
from typing import Annotated

import typer

from arkham.catalog import catalog
from arkham.cli.deck_options import DECK_HELP, ChoiceOption, JsonOption, TabooOption
from arkham.cli.output import BAD_INPUT, FAULT_FOUND, print_json, say, warn
from arkham.decks import Deck, DeckError, Problem, Verdict, check_deck, deck_experience, import_deck, unplayable
from arkham.decks.checking import MOST_PLAYERS
from arkham.decks.phrases import counted, times
from arkham.decks.playability import deck_bonded_cards


def check(
    decks: Annotated[list[str], typer.Argument(metavar="DECK", help=DECK_HELP)],
    players: Annotated[
        int | None, typer.Option(min=1, max=MOST_PLAYERS, metavar="N", help="Check for a game of this many players.")
    ] = None,
    standalone: Annotated[bool, typer.Option("--standalone", help="Apply Standalone Mode's table.")] = False,
    taboo: TabooOption = None,
    choice: ChoiceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check decks against the deckbuilding rules. Exits with 1 if one is not legal, and 2 if one cannot be read."""
    reports, status = [], 0
    for source in decks:
        try:
            deck, notes = import_deck(source, taboo=taboo, choices=choice or ())
        except DeckError as error:
            warn(str(error))
            reports.append(_report(source, Verdict((Problem("unreadable", str(error)),))))
            status = BAD_INPUT
            continue
        verdict = check_deck(deck, players=players, standalone=standalone)
        verdict = verdict._replace(notes=notes + verdict.notes)
        status = max(status, 0 if verdict.valid else FAULT_FOUND)
        if as_json:
            reports.append(_report(source, verdict) | _facts(deck))
        else:
            _show(source, deck, verdict)
    if as_json:
        print_json(reports)
    raise typer.Exit(status)


def heading(deck: Deck) -> str:
    sides = [side for side, code in (("front", deck.front), ("back", deck.back)) if code]
    parts = [catalog()[deck.investigator].name + (f" (parallel {' and '.join(sides)})" if sides else "")]
    parts.append(f"{deck_experience(deck)} XP")
    return ", ".join(parts + ([f"taboo list {deck.taboo}"] if deck.taboo else []))


def card_list(codes: list[str]) -> str:
    return ", ".join(times(copies, catalog()[code].label) for code, copies in Counter(codes).items())


def _report(source: str, verdict: Verdict) -> dict[str, object]:
    problems = [problem._asdict() for problem in verdict.problems]
    return {"deck": source, "valid": verdict.valid, "problems": problems, "notes": verdict.notes}


def _facts(deck: Deck) -> dict[str, object]:
    return {
        "name": deck.name,
        "investigator": deck.investigator,
        "experience": deck_experience(deck),
        "bonded": deck_bonded_cards(deck),
        "unplayable": unplayable(deck),
    }


def _show(source: str, deck: Deck, verdict: Verdict) -> None:
    outcome = "legal" if verdict.valid else f"not legal, {counted(len(verdict.problems), 'problem')}"
    say(f"{source}: {outcome} ({heading(deck)})")
    for problem in verdict.problems:
        say(f"  [{problem.rule}] {problem.message}")
    for note in verdict.notes:
        say(f"  Note: {note}")
    if bonded := deck_bonded_cards(deck):
        say(f"  Bonded, to set aside: {card_list(bonded)}")
    if names := unplayable(deck):
        say(f"  Not yet playable here: {'; '.join(names)}")
