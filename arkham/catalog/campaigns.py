"""The files under campaigns/: chaos bags, and each scenario's sets, map and resolutions."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from arkham.catalog.errors import CatalogError
from arkham.catalog.files import data_folder
from arkham.catalog.vocabulary import Code, Count, Record


class Resolution(Record):
    summary: str
    wins: bool = False
    """It is reached from an act."""
    record: tuple[str, ...] = ()
    record_for_other_side: tuple[str, ...] = ()
    """Entries for the other campaign's log, when both are played."""
    lead_mental_trauma: Count = 0
    story_asset: Code | None = None
    """A card that any one investigator may add to their deck."""


class ScenarioFacts(Record):
    name: str
    title: str
    number: str
    introduction: str
    sets: tuple[str, ...]
    sets_aside: tuple[str, ...] = ()
    locations: tuple[Code, ...]
    """Those in play at the start."""
    start: Code
    resolutions: dict[str, Resolution]


class CampaignFacts(Record):
    """campaigns/<name>.json"""

    format: Literal[1]
    name: str
    title: str
    bags: dict[str, tuple[str, ...]]
    """The starting chaos bag for each difficulty."""
    scenarios: tuple[ScenarioFacts, ...]


@cache
def campaigns() -> tuple[CampaignFacts, ...]:
    return tuple(read_campaign(path) for path in sorted(data_folder("campaigns").glob("*.json")))


def read_campaign(path: Path) -> CampaignFacts:
    try:
        return CampaignFacts.model_validate_json(path.read_text(encoding="utf-8-sig"), strict=True)
    except ValidationError as error:
        fault = error.errors()[0]
        raise CatalogError(f"{path}: field {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error


@cache
def campaign_of(scenario: str) -> CampaignFacts:
    return next(campaign for campaign in campaigns() if any(facts.name == scenario for facts in campaign.scenarios))


@cache
def scenario_facts(scenario: str) -> ScenarioFacts:
    return next(facts for facts in campaign_of(scenario).scenarios if facts.name == scenario)
