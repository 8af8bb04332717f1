"""What a campaign can refuse."""

from arkham.errors import ArkhamError


class CampaignError(ArkhamError):
    """The campaign cannot do that now, or at all. Nothing has changed."""
