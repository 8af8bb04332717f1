import errno
import json
import os
from pathlib import Path

import pytest

from arkham import SaveError
from arkham.campaign import Campaign, CampaignError, Stage, saved_campaigns
from arkham.campaign.saves import find_save, new_save_path
from arkham.sim.bots import Situation, make_bot
from kill_campaigns import survives_kills
from tests.campaign.helpers import CAT, at_table, books, play_through, start

SAMPLE = Path(__file__).parent / "saves" / "format-1.json"


@pytest.fixture
def campaign(tmp_path):
    campaign = start()
    campaign.save(tmp_path / "campaign.json")
    return campaign


@pytest.fixture
def in_a_test(campaign):
    campaign.begin("1b")
    bot = make_bot("random", 3)
    while campaign.decision.kind != "commit":
        option = bot(Situation(campaign.game))
        campaign.choose(next((each for each in campaign.decision.options if each.kind == "investigate"), option))
    return campaign


def sight(campaign):
    game = campaign.game
    sides = [books(side) for side in campaign.sides.values()]
    return campaign.stage, campaign.decision, campaign.story, sides, game and (game.view(0), game.log(0))


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data), encoding="utf-8")


def test_a_game_resumes_in_the_middle_of_a_skill_test(in_a_test):
    loaded = Campaign.load(in_a_test.path)

    assert loaded.game.view(0).test is not None
    assert (sight(loaded), loaded.notices) == (sight(in_a_test), [])


def test_questions_resume_where_they_were_and_undo_reaches_the_start(campaign):
    play_through(campaign, 1, ["news"])
    campaign.begin("2a", table=True)
    campaign.report()
    campaign.choose("R2")

    loaded = Campaign.load(campaign.path)

    assert sight(loaded) == sight(campaign)
    while loaded.undo():
        pass
    assert sight(loaded) == sight(Campaign.new("dream-eaters", seed=1))


def test_choices_that_the_rules_no_longer_accept_go_back_to_a_rest_point(in_a_test):
    edit(in_a_test.path, lambda data: data["game"]["journal"].__setitem__(-1, "no longer legal"))

    loaded = Campaign.load(in_a_test.path)

    assert loaded.decision.at_rest
    assert "last rest point" in loaded.notices[0]


def test_answers_that_the_guide_no_longer_accepts_are_asked_again(campaign):
    campaign.begin("1a", table=True)
    campaign.report()
    campaign.choose("R1")
    edit(campaign.path, lambda data: data["campaign"].update(answers=["R9"]))

    loaded = Campaign.load(campaign.path)

    assert (loaded.decision.prompt, len(loaded.notices)) == ("How did it end?", 1)


DAMAGE = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:999]),
    "empty": lambda path: path.write_bytes(b""),
    "missing": Path.unlink,
    "wrong type": lambda path: edit(path, lambda data: data["campaign"].update(position="far")),
    "wrong place": lambda path: edit(path, lambda data: data["campaign"].update(position=99)),
    "unknown card": lambda path: path.write_bytes(path.read_bytes().replace(b'"01016"', b'"99999"')),
    "no game": lambda path: edit(path, lambda data: data.pop("game")),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_gives_its_backup_and_is_kept(campaign, damage):
    before = sight(campaign)
    campaign.begin("1a")
    DAMAGE[damage](campaign.path)

    loaded = Campaign.load(campaign.path)

    assert (sight(loaded), "backup" in loaded.notices[0]) == (before, True)
    loaded.begin("1b")
    assert campaign.path.with_name("campaign.json.damaged").exists() == (damage != "missing")
    assert sight(Campaign.load(campaign.path.with_name("campaign.json.bak"))) == before


def test_with_no_good_copy_the_message_names_both(campaign):
    campaign.begin("1a")
    for path in (campaign.path, campaign.path.with_name("campaign.json.bak")):
        path.write_text("{", encoding="utf-8")

    with pytest.raises(SaveError, match=r"campaign\.json is damaged.*and its backup is damaged"):
        Campaign.load(campaign.path)


@pytest.mark.parametrize("part", [lambda data: data, lambda data: data["game"]])
def test_a_save_from_a_newer_version_is_refused_untouched(campaign, part):
    campaign.begin("1a")
    edit(campaign.path, lambda data: part(data).update(format=2, novelty=True))
    files = {path: path.read_bytes() for path in campaign.path.parent.iterdir()}

    with pytest.raises(SaveError, match="newer version"):
        Campaign.load(campaign.path)
    assert {path: path.read_bytes() for path in campaign.path.parent.iterdir()} == files


def test_two_processes_cannot_overwrite_each_other(campaign):
    rival = Campaign.load(campaign.path)
    at_table(campaign, "1a", "R1")

    with pytest.raises(SaveError, match="changed by another process"):
        rival.begin("1b")
    with pytest.raises(SaveError, match="exists already"):
        start().save(campaign.path)
    assert sight(Campaign.load(campaign.path)) == sight(campaign)


def test_a_full_disk_loses_nothing(campaign, monkeypatch):
    before, files = sight(campaign), sorted(campaign.path.parent.iterdir())

    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        with pytest.raises(SaveError, match="No space left"):
            campaign.begin("1a")
    assert (sight(Campaign.load(campaign.path)), sorted(campaign.path.parent.iterdir())) == (before, files)

    campaign.save()
    assert Campaign.load(campaign.path).stage is Stage.GAME


def test_a_save_grows_no_faster_than_the_campaign(campaign):
    sizes = []
    for _ in range(3):
        for _ in range(20):
            campaign.correct("A", record=[f"note {len(campaign.story):04}"])
        sizes.append(campaign.path.stat().st_size)

    assert sizes[2] - sizes[1] <= 1.02 * (sizes[1] - sizes[0])


def test_a_killed_process_loses_at_most_its_last_decision(tmp_path):
    assert survives_kills(tmp_path, kills=2, seed=1) == []


def test_a_save_of_format_1_opens_whole(tmp_path):
    (tmp_path / "old.json").write_bytes(SAMPLE.read_bytes())

    campaign = Campaign.load(tmp_path / "old.json")

    a, b = campaign.sides.values()
    assert (campaign.stage, campaign.scenarios, campaign.notices) == (Stage.GAME, {"A": "the-search-for-kadath"}, [])
    assert (CAT in a.record, b.tallies, a.party[0].deck.cards["01028"]) == (True, {"Steps of the Bridge": 8}, 1)
    assert campaign.game.view(0).investigators[0].card.name == "Roland Banks"
    assert campaign.undo() is not None


def test_saves_go_by_name_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path))
    for _ in range(2):
        start().save(new_save_path("Friday night", numbered=True))

    assert {path.stem for path in saved_campaigns()} == {"Friday night", "Friday night-2"}
    assert find_save("FRIDAY NIGHT").name == "Friday night.json"
    for name in ("friday NIGHT", "../up", "CON", "a.b", ""):
        with pytest.raises(CampaignError):
            new_save_path(name)
