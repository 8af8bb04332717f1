"""`arkham scenarios`."""

from arkham.catalog.campaigns import campaign_of
from arkham.cli.output import say
from arkham.content.scenarios.base import playable_scenarios


def scenarios() -> None:
    """List the playable scenarios, with the campaign log entries and tallies that each reads."""
    campaign = None
    for scenario in playable_scenarios():
        facts = scenario.facts
        if campaign_of(facts.name) != campaign:
            campaign = campaign_of(facts.name)
            say(campaign.title)
        say(f"  {facts.number:<3} {facts.name}")
        for entry in facts.reads.record:
            say(f"        log: {entry}" + ("  (the default)" if entry in facts.standalone.record else ""))
        for tally in facts.reads.tallies:
            say(f"        tally: {tally}")
    say("Set these with --record ENTRY and --tally NAME=N. Put a name in place of {investigator}.")
