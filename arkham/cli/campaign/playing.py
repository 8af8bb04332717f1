"""`arkham campaign play` and `record`."""

from typing import Annotated

import typer

from arkham.campaign import CampaignError, Stage
from arkham.campaign.reports import progress
from arkham.campaign.saves import find_save
from arkham.cli.campaign.common import Name, say_what_is_next
from arkham.cli.campaign.dialogue import Dialogue
from arkham.cli.campaign.typed import PARTNER, give_to_bots
from arkham.cli.hosting import has_terminal, open_app
from arkham.game import SaveError
from arkham.session.campaigns import HostedCampaign

Scenario = Annotated[
    str | None, typer.Option("--scenario", metavar="WHICH", help="Which to begin, if two are due: A, B, or a number.")
]
_BOT_HELP = (
    f"Let a bot play deck number N on each side, or a named investigator. By default it is {PARTNER}; "
    "N=person takes the deck back. The campaign remembers."
)


def play(
    name: Name = None,
    scenario: Scenario = None,
    table: Annotated[bool, typer.Option("--table", help="Give the set-up, to play it with real cards.")] = False,
    lead: Annotated[str | None, typer.Option(metavar="NAME", help="The lead investigator.")] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Numbered options, with answers read from standard input.")
    ] = False,
    bots: Annotated[list[str] | None, typer.Option("--bot", metavar="N[=BOT]", help=_BOT_HELP)] = None,
    shared: Annotated[
        bool | None,
        typer.Option("--shared/--no-shared", help="Several people share the keyboard, and keep their secrets."),
    ] = None,
) -> None:
    """Go on with a campaign. Every decision is saved, so you can leave at any prompt."""
    campaign = HostedCampaign.load(find_save(name))
    if bots or shared is not None:
        give_to_bots(campaign, bots or (), shared=shared)
    dialogue = Dialogue(campaign)
    if scenario or table or lead:
        dialogue.begin(scenario, table=table, lead=lead)
    if plain or not has_terminal() or dialogue.has_left:
        dialogue.run(until=[Stage.TABLE] if table else [])
        campaign = dialogue.campaign
    else:
        open_app(campaign=campaign)
        say_what_is_next(campaign)
    _insist_on_saving(campaign)


def record(name: Name = None, scenario: Scenario = None) -> None:
    """Enter the result of a scenario that you played with real cards, by answering what its resolution needs."""
    campaign = HostedCampaign.load(find_save(name))
    if campaign.stage not in (Stage.READY, Stage.TABLE, Stage.QUESTION):
        raise CampaignError(f"There is no result to record. {progress(campaign)}")
    dialogue = Dialogue(campaign)
    if campaign.stage is Stage.READY:
        dialogue.begin(scenario, table=True, lead=None)
        dialogue.run(until=[Stage.TABLE], quietly=True)
    if dialogue.campaign.stage is Stage.TABLE and not dialogue.has_left:
        dialogue.campaign.report()
    dialogue.run(until=[Stage.READY, Stage.TABLE, Stage.WAITING])
    _insist_on_saving(dialogue.campaign)


def _insist_on_saving(campaign: HostedCampaign) -> None:
    if campaign.unsaved is not None:
        campaign.save()
    if campaign.unsaved is not None:
        raise SaveError(f"Your latest play is not saved: {campaign.unsaved}")
