"""Whole campaigns: logs, bags, interludes, upgrades and saves. See docs/campaigns.md."""

from arkham.campaign.campaign import Campaign, Stage
from arkham.campaign.errors import CampaignError
from arkham.campaign.saves import saved_campaigns
from arkham.campaign.state import Change, Entry, Member, Played, Side, StoryLine
from arkham.campaign.upgrades import Quote

__all__ = [
    "Campaign",
    "CampaignError",
    "Change",
    "Entry",
    "Member",
    "Played",
    "Quote",
    "Side",
    "Stage",
    "StoryLine",
    "saved_campaigns",
]
