import pytest

from arkham.campaign import Campaign, CampaignError, Stage
from arkham.game import SaveError
from arkham.session.campaigns import HostedCampaign
from arkham.session.settings import Settings


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path))
    campaign = HostedCampaign.new("night-of-the-zealot", seed=1)
    campaign.seat(["roland-banks", "wendy-adams"])
    campaign.set_players({"Wendy Adams": "random"}, shared=True)
    campaign.save(tmp_path / "zealot.json")
    return campaign


def test_who_plays_is_kept_between_games_and_through_other_commands(campaign):
    Campaign.load(campaign.path).correct(record=["your house is still standing"])

    again = HostedCampaign.load(campaign.path)

    assert (again.bots, again.is_shared) == ({"Wendy Adams": "random"}, True)


def test_a_person_always_plays(campaign):
    with pytest.raises(CampaignError, match="A person must play"):
        campaign.set_players({"Roland Banks": "random"})

    campaign.leave("Roland")
    campaign.begin()

    assert campaign.session(Settings()).seating.bots == {}


def test_undoing_the_end_of_a_game_stops_at_a_persons_choice(campaign):
    campaign.begin()
    session = campaign.session(Settings())
    session.settle()
    while (menu := session.menu) is not None:
        made = len(session.game.choices)
        session.choose(menu.choices[-1])
        session.settle()

    while campaign.stage is not Stage.GAME:
        assert campaign.game_at_stake() is None
        campaign.take_back(Settings())
    reopened = campaign.session(Settings())
    reopened.settle()

    assert (len(reopened.game.choices), reopened.menu.decision.prompt) == (made, reopened.game.decision.prompt)
    assert campaign.game_at_stake() == "the whole of the game in progress"


def test_a_file_that_works_is_not_given_up_for_one_that_does_not(campaign):
    path = campaign.path

    with pytest.raises(SaveError, match="cannot be"):
        campaign.save_as(path / "inside a file.json")
    campaign.leave("Wendy")

    assert (campaign.path, campaign.unsaved) == (path, None)
    assert Campaign.load(path).investigator("Wendy").status == "away"
