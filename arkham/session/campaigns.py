"""A sitting at the game that a campaign is playing."""

from arkham.campaign import Campaign, CampaignError
from arkham.game import Game
from arkham.session.seating import Seating
from arkham.session.session import Session
from arkham.session.settings import Settings


def campaign_session(campaign: Campaign, settings: Settings, seating: Seating | None = None) -> Session:
    """It saves into the campaign, which takes the outcome. Without a `seating`, the saved one is used."""
    if campaign.game is None:
        raise CampaignError("The campaign is not in the middle of a game.")

    def save(game: Game, seats: Seating) -> None:
        campaign.notes = seats.as_notes()
        campaign.keep(game)

    session = Session(campaign.game, save, settings, seating or Seating.from_notes(campaign.notes))
    session.end_is_final = True
    return session
