"""`arkham campaign new`, `join` and `leave`."""

from pathlib import Path
from typing import Annotated

import typer

from arkham.campaign import Campaign, CampaignError
from arkham.campaign.reports import member_row
from arkham.campaign.saves import new_save_path
from arkham.cli.campaign.common import (
    NameOption,
    SideOption,
    changing,
    open_deck,
    say_what_is_next,
    tell,
    warn_all,
)
from arkham.cli.deck_options import DECK_HELP
from arkham.cli.game_options import Decks, DifficultyName
from arkham.cli.output import say


def new(
    title: Annotated[
        str,
        typer.Argument(metavar="CAMPAIGN", help="dream-eaters, dream-quest, web-of-dreams or night-of-the-zealot."),
    ],
    decks: Decks = None,
    decks_b: Annotated[
        list[str] | None, typer.Option("--deck-b", metavar="DECK", help="Side B's decks, when --deck gives side A's.")
    ] = None,
    at_random: Annotated[
        bool, typer.Option("--random-sides", help="Toss a coin for which of each player's two decks goes where.")
    ] = False,
    difficulty: DifficultyName = "standard",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed and choices give the same games.")
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="What to call the save.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save, instead of your data folder.")
    ] = None,
    group: Annotated[
        str | None, typer.Option(metavar="A|B", help="Play only this side, with another group playing the other.")
    ] = None,
    code: Annotated[str | None, typer.Option("--code", metavar="CODE", help="The other group's code.")] = None,
) -> None:
    """Start a campaign, and read its prologue. Without decks, `campaign play` will ask for them."""
    campaign = Campaign.new(title, difficulty=difficulty, seed=seed, group=group, code=code)
    path = save or new_save_path(name or campaign.name, numbered=name is None)
    if at_random and not decks:
        raise CampaignError("--random-sides needs each player's two decks, from --deck and --deck-b.")
    if decks_b and not decks and "A" in campaign.sides:
        raise CampaignError("Side A's decks are missing: give them with --deck.")
    if decks or decks_b:
        lists = [[open_deck(source) for source in given or ()] for given in (decks, decks_b)]
        warn_all(campaign.seat(*lists, at_random=at_random))
    campaign.save(path)
    say(f"{campaign.title}, {campaign.difficulty}.")
    tell(campaign, campaign.story)
    if group is not None and code is None:
        other = "B" if "A" in campaign.sides else "A"
        say(f"The other group starts with: arkham campaign new {campaign.name} --group {other} --code {campaign.code}")
    say_what_is_next(campaign)


def join(
    deck: Annotated[str, typer.Argument(metavar="DECK", help=f"{DECK_HELP} Or the name of one who left.")],
    side: SideOption = None,
    name: NameOption = None,
) -> None:
    """Bring in an investigator between scenarios: for a new player, or in place of one who is killed or insane."""
    with changing(name) as campaign:
        away = [each.name for found in campaign.sides.values() for each in found.members if each.status == "away"]
        if returning := [each for each in away if deck.casefold() in each.casefold()]:
            campaign.rejoin(returning[0])
            say(": ".join(member_row(campaign.investigator(returning[0]))[:2]))
        else:
            warn_all(campaign.join(open_deck(deck), side))


def leave(
    investigator: Annotated[str, typer.Argument(metavar="INVESTIGATOR", help="Any part of their name.")],
    name: NameOption = None,
) -> None:
    """Let a player sit out. Their investigator is kept, and can join again."""
    with changing(name) as campaign:
        campaign.leave(investigator)
