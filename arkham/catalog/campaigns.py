"""The files under campaigns/: chaos bags, and each scenario's sets, map and resolutions."""

from functools import cache
from pathlib import Path
from typing import Literal

from arkham.catalog.errors import CatalogError
from arkham.catalog.files import data_folder, read_file
from arkham.catalog.plugins import plugins
from arkham.catalog.vocabulary import Code, Count, Record


class Resolution(Record):
    summary: str
    wins: bool = False
    """It is reached from an act."""
    record: tuple[str, ...] = ()
    record_for_other_side: tuple[str, ...] = ()
    """Entries for the other campaign's log, when both are played."""
    earns_victory: bool = True
    """Victory points count as experience."""
    experience: Count = 0
    """For each investigator, on top of victory points."""
    lead_experience: Count = 0
    lost: Literal["killed", "insane"] | None = None
    """What becomes of every investigator."""
    physical_trauma: Count = 0
    mental_trauma: Count = 0
    lead_mental_trauma: Count = 0
    added_tokens: tuple[str, ...] = ()
    story_asset: Code | None = None
    """A card that an investigator may add to their deck."""
    lead_earns_story_asset: bool = False
    """Only the lead may."""


class Reads(Record):
    """What a scenario asks of the campaign log. "{investigator}" in an entry stands for a name."""

    record: tuple[str, ...] = ()
    tallies: tuple[str, ...] = ()


class Standalone(Record):
    """What stands in for the campaign so far when the scenario is played alone. Tallies are 0."""

    record: tuple[str, ...] = ()
    added_tokens: tuple[str, ...] = ()


class ScenarioFacts(Record):
    """campaigns/<campaign>/scenarios/<name>.json"""

    format: Literal[1]
    name: str
    title: str
    number: str
    """Its place in the campaign, such as "1a", which also serves as a short name."""
    introduction: str
    sets: tuple[str, ...]
    sets_aside: tuple[str, ...] = ()
    locations: tuple[Code, ...] = ()
    """Those that are always in play at the start."""
    start: Code | None = None
    """Where everyone begins, unless the scenario's own set-up decides."""
    reads: Reads = Reads()
    standalone: Standalone = Standalone()
    resolutions: dict[str, Resolution]


class CampaignFacts(Record):
    """campaigns/<name>/campaign.json"""

    format: Literal[1]
    name: str
    title: str
    bags: dict[str, tuple[str, ...]]
    """The starting chaos bag for each difficulty."""
    story_cards: tuple[Code, ...] = ()
    """The cards that it can add to a deck."""


PRACTICE = "practice"
"""The scenario of the test table. It has no file and no campaign, and any act may end it."""


def _path_of(scenario: str) -> Path:
    for path in data_folder("campaigns").glob(f"*/scenarios/{scenario}.json"):
        return path
    for path in (path for plugin in plugins() for path in plugin.scenarios if path.stem == scenario):
        return path
    raise CatalogError(f"No campaign has a scenario called {scenario!r}.")


@cache
def campaign_of(scenario: str) -> CampaignFacts:
    return read_file(_path_of(scenario).parent.parent / "campaign.json", CampaignFacts)


@cache
def scenario_facts(scenario: str) -> ScenarioFacts:
    if scenario == PRACTICE:
        endings = {name: Resolution(summary="") for name in ("no resolution", *[f"R{n}" for n in range(1, 10)])}
        return ScenarioFacts(
            format=1, name=PRACTICE, title="Practice", number="", introduction="", sets=(), resolutions=endings
        )
    return read_file(_path_of(scenario), ScenarioFacts)
