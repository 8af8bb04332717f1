import json
import re
from pathlib import Path

import pytest

from arkham import Game
from arkham.campaign import Campaign
from arkham.game import replays, savefile
from arkham.rules import do

ROLAND = ("waking-nightmare", "--deck", "roland-banks", "--seed", "1")
SOLO = ("fuzz", "the-gathering", "--players", "1", "--seed", "0", "--out", "found", "--json")


def test_a_save_runs_again_and_exports(run):
    run("play", *ROLAND, "--save", "game", typed="1\n" * 3)
    steps = len(Game.load("game").choices)

    assert run("replay", "game", "--export", "out")[0] == 0
    for name in ("game", "out"):
        status, out, _ = run("replay", name, "--verbose")
        assert (status, f"No difference in {steps} steps." in out, "draws" in out) == (0, True, True)
    assert "--force" in run("replay", "game", "--export", "out")[2]


def test_a_campaign_goes_by_its_name_and_needs_a_game(run, tmp_path):
    campaign = Campaign.new("night-of-the-zealot", seed=1)
    campaign.seat(["roland-banks"])
    campaign.save(tmp_path / "campaigns" / "ours.json")
    status, _, err = run("replay", "ours")
    assert (status, "between scenarios" in err) == (2, True)

    campaign.begin()
    while campaign.game is None:
        campaign.choose(campaign.decision.options[0])
    campaign.choose(campaign.decision.options[0])
    campaign.save()
    report = json.loads(run("replay", "ours", "--json")[1])
    assert (report["status"], report["step"]) == ("same", 1)


@pytest.mark.interpreted
def test_a_fault_in_play_leaves_a_replay_that_shows_it_and_can_be_played_from(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("arkham.rules.setup.piles.shuffle_in", lambda *_: 1 / 0)
        path = re.search(r"attach (.*?) to", run("play", *ROLAND, typed="1\n" * 5)[2])[1]
        status, out, _ = run("replay", path, "--save", "before")

    assert (status, "A fault at step" in out, "ZeroDivisionError" in out) == (1, True, True)
    assert Game.load("before").decision.kind == "mulligan"
    status, out, _ = run("replay", path)
    assert (status, "The fault is gone" in out) == (0, True)


def test_fuzzing_sound_rules_finds_nothing(run):
    status, out, _ = run(*SOLO, "--games", "2")
    report = json.loads(out)

    assert (status, report["faults"], report["games"], report["finished"]) == (0, [], 2, 2)
    assert report["probes"] > 2


def test_a_planted_fault_in_a_card_shrinks_to_playing_that_card(run, monkeypatch):
    sound = do.gain_resources

    def planted(you, amount, **details):
        sound(you, amount, **details)
        if amount == 3 and you.game.round > 1 and you.game.frame.source.name == "Emergency Cache":
            you.resources = -1

    monkeypatch.setattr(do, "gain_resources", planted)
    status, out, _ = run(*SOLO, "--games", "5", "--card", "Emergency Cache")
    [fault] = json.loads(out)["faults"]
    shrunk = replays.read(Path(fault["replay"]))

    assert (status, "negative resources" in fault["message"]) == (1, True)
    assert "play:01088" in shrunk.steps
    assert len(shrunk.steps) <= 3 < int(re.search(r"\d+", shrunk.note)[0])
    assert "Emergency Cache" in [card.name for card in shrunk.starting_state().seats[0].hand]
    assert len(shrunk.starting_state().seats[0].hand) <= 2
    assert run("replay", fault["replay"])[0] == 1
    monkeypatch.setattr(do, "gain_resources", sound)
    assert run("replay", fault["replay"])[0] == 0


def test_a_planted_fault_in_saving_shrinks_to_one_reload(run, monkeypatch):
    sound = savefile.from_record
    monkeypatch.setattr(savefile, "from_record", lambda record: sound(record.model_copy(update={"actions_taken": 0})))
    [fault] = json.loads(run(*SOLO, "--games", "1")[1])["faults"]

    assert replays.read(Path(fault["replay"])).steps == [("reload", 0)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("replay", "nowhere"), "nowhere cannot be read"),
        (("replay", __file__), "not a replay"),
        (("fuzz", "the-gatherin"), "the-gathering"),
        (("fuzz", "--card", "Machette"), "Machete"),
        (("fuzz", "--card", "Sister Mary"), "not playable"),
        (("fuzz", "the-gathering", "--card", "Stealthy Zoog"), "none of these scenarios"),
        (("fuzz", "--seconds", "0"), "--seconds"),
        (("fuzz", "--out", __file__), "takes a folder"),
        (("scenarios", "--plugin"), "takes the folder"),
        (("--plugin", "nowhere", "scenarios"), "no such folder"),
        (("scenarios", "--plugin=."), "arkham-plugin.json"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    status, out, err = run(*arguments)

    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err
