import json
import re

import pytest

from arkham import Game
from arkham.catalog import catalog
from arkham.sim import playout

ROLAND = ("waking-nightmare", "--deck", "roland-banks", "--seed", "1")


@pytest.mark.parametrize(("scenario", "deck"), [("1a", "tony-morgan"), ("1b", "roland-banks")])
def test_a_whole_game_can_be_played_through_a_pipe(run, tmp_path, scenario, deck):
    status, out, err = run("play", scenario, "--deck", deck, "--seed", "1", "--plain", typed="1\n2\n" * 1500)

    assert (status, err) == (0, "")
    assert re.search(r"\n(Won|Lost) in round \d+", out)
    [save] = (tmp_path / "saves").rglob("*.json")
    assert (save.parent.name, Game.load(save).decision) == ("finished", None)


def test_the_end_of_input_saves_and_the_game_can_be_resumed(run, tmp_path):
    status, out, _ = run("play", *ROLAND, "--plain", typed="1\n1\n")
    [save] = (tmp_path / "saves").iterdir()
    prompt = Game.load(save).decision.prompt

    assert (status, str(save) in out) == (0, True)
    assert prompt in run("play", "--resume", str(save), typed="quit\n")[1]
    assert list((tmp_path / "saves").iterdir()) == [save]


def test_two_games_begun_at_once_keep_separate_saves(run, tmp_path):
    run("play", *ROLAND)
    run("play", *ROLAND)

    assert len(list((tmp_path / "saves").iterdir())) == 2


@pytest.mark.parametrize(
    "typed", ["\ufeff1\r\n\r\n 2. \r\n".encode(), "1\r\n2\r\n".encode("utf-16"), b"x\n0\n99\n1\n2"]
)
def test_untidy_answers_give_the_same_game(run, typed):
    run("play", *ROLAND, "--save", "tidy", typed="1\n2\n")
    run("play", *ROLAND, "--save", "untidy", typed=typed)

    assert Game.load("untidy").view(0) == Game.load("tidy").view(0)


def test_commands_look_things_up_and_undo(run):
    _, out, _ = run(
        "play",
        *ROLAND,
        "--save",
        "s",
        typed="undo\nhelp\nhand\npiles\nboard\ncard roland b\ncard shotgun\ncard outbreak\n1\nundo\n",
    )

    for shown in (
        "nothing to undo",
        "take back",
        "Bag (chaos): +1, 0, 0",
        "elder sign",
        "Shotgun (asset)",
        "No such card",
        "Undone",
    ):
        assert shown.casefold() in out.casefold()
    assert not Game.load("s").undo()


@pytest.mark.interpreted
def test_an_engine_fault_saves_the_game_before_it(run, monkeypatch):
    monkeypatch.setattr("arkham.rules.setup.piles.shuffle_in", lambda *_: 1 / 0)
    status, _, err = run("play", *ROLAND, "--save", "s", typed="1\n" * 5)

    assert (status, "ZeroDivisionError" in err, "bug report" in err) == (1, True, True)
    assert len(Game.load("s").view(0).investigators[0].hand) == 1


def test_an_illegal_deck_is_played_with_a_warning(run, tmp_path):
    (tmp_path / "short.txt").write_text("Roland Banks\n2 Machete\n2 Guts\n2 Knife\n", encoding="utf-8")
    status, out, err = run("play", "1b", "--deck", "short.txt")

    assert (status, "Mulligan" in out, "Not a legal deck" in err) == (0, True, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("play", "waking-nightmer"), "waking-nightmare"),
        (("play", "1b", "--deck", "rolland"), "rolland"),
        (("play", *ROLAND, "--difficulty", "silly"), "silly"),
        (("play", *ROLAND, "--weakness", "Guts"), "Guts"),
        (("play", *ROLAND, "--tally", "Steps"), "equals sign"),
        (("play", *ROLAND, "--bag", "0,cat"), "'cat'"),
        (("play", *ROLAND, "--story-card", "Randolph Carter=2"), "No investigator"),
        (("play", *ROLAND, "--save", "."), "exists already"),
        (("play", "--resume", "x", "--save", "."), "exists already"),
        (("play", "--resume", "nowhere.json"), "nowhere.json"),
        (("play", "1b", "--resume", "x"), "--resume"),
        (("simulate", "1b"), "--deck"),
        (("simulate", *ROLAND, "--bot", "clever"), "clever"),
        (("simulate", *ROLAND, "--games", "0"), "--games"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, arguments, cause):
    status, out, err = run(*arguments)

    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_simulate_reports_in_json(run):
    status, out, _ = run("simulate", *ROLAND, "--games", "3", "--bot", "random", "--check", "--json")
    report = json.loads(out)

    assert (status, report["games"], report["errors"], report["score"]) == (0, 3, 0, None)
    assert sum(report["outcomes"].values()) == 3
    assert report["interval"][0] <= report["win_rate"] == report["wins"] / 3 <= report["interval"][1]
    assert 0 < report["actions"] < report["decisions"]


def test_simulate_names_a_failed_game_and_exits_1(run, monkeypatch):
    monkeypatch.setattr(playout, "DECISION_CAP", 1)
    status, out, err = run("simulate", *ROLAND, "--games", "1")

    assert (status, "1 error" in out) == (1, True)
    assert "seed 1 failed" in err


def test_of_the_earlier_packs_only_the_two_cards_that_need_the_tarot_deck_are_unplayable(run):
    report = json.loads(run("cards", "coverage", "--json")[1])
    earlier = ("02", "03", "04", "05", "50", "51", "52", "53", "54", "6010", "6011", "6012", "6013")
    earlier += tuple(f"60{starter}{tens}" for starter in range(2, 6) for tens in range(4))

    unplayable = [
        code for code in report["unplayable"] if code.startswith(earlier) and not catalog()[code].encounter_set
    ]
    assert unplayable == ["54013", "54014"]
    assert report["packs"]["dwl"]["playable"] == report["packs"]["dwl"]["total"]


def test_coverage_is_whole_for_the_core_set_and_the_cycle(run):
    report = json.loads(run("cards", "coverage", "--json")[1])
    packs = report["packs"]

    for pack in ("core", "tde", "sfk", "tsh", "dsm", "pnr", "wgd", "woc"):
        assert packs[pack]["playable"] == packs[pack]["total"] > 0
    assert len(report["unplayable"]) == sum(pack["total"] - pack["playable"] for pack in packs.values())
    assert re.search(r"Core Set +(\d+) of \1 +100%", run("cards", "coverage")[1])


def test_scenarios_are_listed_with_what_they_read(run):
    out = run("scenarios")[1]

    assert "1b  waking-nightmare" in out
    assert "tally: Steps of the Bridge" in out
    assert out.count("The Web of Dreams") == 1
