"""`arkham deck upgrade`."""

from typing import Annotated

import typer

from arkham.catalog import AmbiguousCardError, catalog
from arkham.cli.deck_options import ChoiceOption, JsonOption, TabooOption
from arkham.cli.output import FAULT_FOUND, print_json, say
from arkham.decks import Deck, DeckError, import_deck, price_upgrade
from arkham.decks.phrases import quoted


def upgrade(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The deck as it was in the last scenario.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The deck for the next one.")],
    xp: Annotated[int | None, typer.Option(min=0, metavar="N", help="The experience available.")] = None,
    exiled: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="A card exiled from OLD, once per copy; outranks NEW's list."),
    ] = None,
    taboo: TabooOption = None,
    choice: ChoiceOption = None,
    as_json: JsonOption = False,
) -> None:
    """Price the change from one deck to the next. Exits with 1 if the change or the new deck breaks a rule."""
    before, old_notes = import_deck(old, taboo=taboo, choices=choice or ())
    after, new_notes = import_deck(new, taboo=taboo, choices=choice or ())
    if exiled:
        after = after.model_copy(update={"exiled": tuple(_held_code(name, before) for name in exiled)})
    priced = price_upgrade(before, after, available=xp)
    notes = list(dict.fromkeys(old_notes + new_notes))
    if as_json:
        steps, problems = ([each._asdict() for each in listed] for listed in (priced.steps, priced.problems))
        print_json({"xp": priced.xp, "steps": steps, "problems": problems, "notes": notes})
    else:
        for step in priced.steps:
            say(f"{step.xp:3}  {step.message}")
        say(f"{priced.xp:3}  experience in all" if priced.steps else "No cards change: 0 experience.")
        for problem in priced.problems:
            say(f"[{problem.rule}] {problem.message}")
        for note in notes:
            say(f"Note: {note}")
    raise typer.Exit(FAULT_FOUND if priced.problems else 0)


def _held_code(name: str, deck: Deck) -> str:
    held = {catalog().original(code).code for code in deck.cards}
    found = catalog().matches(name, among=lambda card: card.code in held)
    if len(found) > 1:
        raise AmbiguousCardError.among(name, found)
    if not found:
        hint = catalog().suggestions(name, among=lambda card: card.code in held)
        raise DeckError(f"The earlier deck has no {quoted(name)} to exile.{hint}")
    return found[0].code
