"""`arkham campaign play` and `record`."""

from typing import Annotated

import typer

from arkham.campaign import CampaignError, Stage
from arkham.campaign.reports import progress
from arkham.cli.campaign.common import Name, open_campaign
from arkham.cli.campaign.dialogue import Dialogue

Scenario = Annotated[
    str | None, typer.Option("--scenario", metavar="WHICH", help="Which to begin, if two are due: A, B, or a number.")
]


def play(
    name: Name = None,
    scenario: Scenario = None,
    table: Annotated[bool, typer.Option("--table", help="Give the set-up, to play it with real cards.")] = False,
    lead: Annotated[str | None, typer.Option(metavar="NAME", help="The lead investigator.")] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Numbered options, with answers read from standard input.")
    ] = False,
) -> None:
    """Go on with a campaign. Every decision is saved, so you can leave at any prompt."""
    campaign = open_campaign(name)
    dialogue = Dialogue(campaign)
    if scenario or table or lead:
        dialogue.begin(scenario, table=table, lead=lead)
    dialogue.run(until=[Stage.TABLE] if table else [])


def record(name: Name = None, scenario: Scenario = None) -> None:
    """Enter the result of a scenario that you played with real cards, by answering what its resolution needs."""
    campaign = open_campaign(name)
    if campaign.stage not in (Stage.READY, Stage.TABLE, Stage.QUESTION):
        raise CampaignError(f"There is no result to record. {progress(campaign)}")
    dialogue = Dialogue(campaign)
    if campaign.stage is Stage.READY:
        dialogue.begin(scenario, table=True, lead=None)
        dialogue.run(until=[Stage.TABLE], quietly=True)
    if campaign.stage is Stage.TABLE:
        campaign.report()
    dialogue.run(until=[Stage.READY, Stage.TABLE])
