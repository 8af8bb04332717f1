"""`arkham campaign upgrade`, `correct` and `undo`."""

from typing import Annotated

import typer

from arkham.campaign import CampaignError, Quote
from arkham.campaign.corrections import MemberCorrection
from arkham.cli.arguments import name_and_number
from arkham.cli.campaign.common import (
    Name,
    NameOption,
    SideOption,
    changing,
    open_campaign,
    open_deck,
    say_what_is_next,
    warn_all,
)
from arkham.cli.deck_options import DECK_HELP, JsonOption
from arkham.cli.output import FAULT_FOUND, print_json, say


def _repeated(flag: str, metavar: str, text: str) -> object:
    return typer.Option(flag, metavar=metavar, help=text)


def upgrade(
    investigator: Annotated[str | None, typer.Argument(metavar="INVESTIGATOR", help="Any part of their name.")] = None,
    deck: Annotated[str | None, typer.Option("--deck", metavar="DECK", help=f"The whole new deck. {DECK_HELP}")] = None,
    add: Annotated[list[str] | None, _repeated("--add", "CARD", 'Buy one copy, such as "Beat Cop (2)".')] = None,
    remove: Annotated[list[str] | None, _repeated("--remove", "CARD", "Take one copy out.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only price and check it.")] = False,
    name: NameOption = None,
    as_json: JsonOption = False,
) -> None:
    """Spend experience, card by card or with a whole new deck. Exits with 1 if the change breaks a rule.

    A higher level replaces the lower one by itself. All the changes between two scenarios are priced together, so you
    can take one back by making the opposite change.
    """
    campaign = open_campaign(name)
    wanted = None if deck is None else open_deck(deck)
    if wanted is not None and investigator is None:
        investigator = campaign.investigator(wanted.investigator).name
    quote = campaign.quote(investigator, wanted, add=add or (), remove=remove or ())
    is_made = not (quote.problems or dry_run) and bool(wanted or add or remove)
    if is_made:
        campaign.upgrade(investigator, quote.deck)
    if as_json:
        steps = [step._asdict() for step in quote.steps]
        print_json({**quote._asdict(), "deck": quote.deck.cards, "steps": steps, "changed": is_made})
    else:
        say_bill(quote, is_made)
    raise typer.Exit(FAULT_FOUND if quote.problems else 0)


def say_bill(quote: Quote, is_made: bool) -> None:
    for step in quote.steps:
        say(f"{step.xp:3}  {step.message}")
    say(f"{quote.xp:3}  of {quote.available} experience")
    for line in quote.problems:
        say(line)
    warn_all(quote.warnings)
    say(f"Done: {quote.available - quote.xp} experience is left." if is_made else "The deck was not changed.")


def correct(
    record: Annotated[list[str] | None, _repeated("--record", "ENTRY", "Add a log entry.")] = None,
    cross_out: Annotated[list[str] | None, _repeated("--cross-out", "ENTRY", "Cross one out.")] = None,
    tallies: Annotated[list[str] | None, _repeated("--tally", "NAME=N", "Set a tally.")] = None,
    add_tokens: Annotated[list[str] | None, _repeated("--add-token", "TOKEN", "Put a token in the bag.")] = None,
    remove_tokens: Annotated[list[str] | None, _repeated("--remove-token", "TOKEN", "Take one out.")] = None,
    side: SideOption = None,
    investigator: Annotated[
        str | None, typer.Option("--investigator", "-i", metavar="NAME", help="Whom the options below concern.")
    ] = None,
    xp: Annotated[int | None, typer.Option(metavar="N", help="Set their unspent experience.")] = None,
    physical: Annotated[int | None, typer.Option(metavar="N", help="Set their physical trauma.")] = None,
    mental: Annotated[int | None, typer.Option(metavar="N", help="Set their mental trauma.")] = None,
    lost: Annotated[str | None, typer.Option(metavar="killed|insane", help="Take them out of the campaign.")] = None,
    add_cards: Annotated[list[str] | None, _repeated("--add-card", "CARD", "Add a card, for nothing.")] = None,
    remove_cards: Annotated[list[str] | None, _repeated("--remove-card", "CARD", "Remove a card.")] = None,
    exile: Annotated[list[str] | None, _repeated("--exile", "CARD", "Exile a card.")] = None,
    name: NameOption = None,
) -> None:
    """Correct a side's log and bag, or one investigator, by hand. This also records what cards did at a real table."""
    personal = MemberCorrection(add_cards=add_cards or (), remove_cards=remove_cards or (), exile=exile or ())
    is_personal = any(personal.values()) or any(value is not None for value in (xp, physical, mental, lost))
    if is_personal == any((record, cross_out, tallies, add_tokens, remove_tokens)):
        raise CampaignError("Correct either a side's log and bag, or one investigator. See --help.")
    with changing(name) as campaign:
        if is_personal:
            member = campaign.investigator(investigator)
            personal["experience"] = member.experience if xp is None else xp
            personal["physical_trauma"] = member.physical_trauma if physical is None else physical
            personal["mental_trauma"] = member.mental_trauma if mental is None else mental
            if lost is not None:
                personal["lost"] = lost
            campaign.correct_investigator(member.name, **personal)
        else:
            warnings = campaign.correct(
                side,
                record=record or (),
                cross_out=cross_out or (),
                tallies=dict(name_and_number(tally, "--tally") for tally in tallies or ()),
                add_tokens=add_tokens or (),
                remove_tokens=remove_tokens or (),
            )
            warn_all(warnings)


def undo(
    name: Name = None,
    steps: Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="How many to take back.")] = 1,
) -> None:
    """Take back the last step: an answer, an upgrade, a correction, a result, or a choice in a game."""
    campaign = open_campaign(name)
    for done in range(steps):
        if (undone := campaign.undo()) is not None:
            say(f"Undone: {undone}")
        elif not done:
            raise CampaignError("There is nothing to undo.")
    say_what_is_next(campaign)
