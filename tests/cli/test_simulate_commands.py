import csv
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from arkham.campaign.saves import new_save_path
from arkham.decks import export_deck, load_deck
from arkham.sim.bots import BOTS
from tests.campaign.helpers import start

QUICKLY = ("--bot", "random", "--seed", "1", "--workers", "1")
ROLAND = ("simulate", "1b", "--deck", "roland-banks", *QUICKLY)
HOSTILE = "=cmd|<script>[red]\x1b[2J"


def rows(name):
    with Path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def later_deck(tmp_path):
    """With two copies of Stakeout, which is from a cycle that is not implemented."""
    roland = load_deck("roland-banks")
    cards = {code: copies for code, copies in roland.cards.items() if code != "01089"} | {"60166": 2}
    text = export_deck(roland.model_copy(update={"cards": cards, "name": HOSTILE}), "json")
    (tmp_path / "later.json").write_text(text, encoding="utf-8")
    return "later.json"


def test_every_report_says_what_was_left_out_and_keeps_a_decks_name_as_text(run, later_deck):
    command = ("simulate", "1b", "--deck", later_deck, *QUICKLY, "--games", "2")
    assert run(*command)[0] == 2

    files = ("--html", "r.html", "--csv", "games.csv", "--cards-csv", "cards.csv")
    status, out, _ = run(*command, "--skip-unplayable", *files)
    found = json.loads(run(*command, "--skip-unplayable", "--json")[1])
    page, games, cards = Path("r.html").read_text(encoding="utf-8"), rows("games.csv"), rows("cards.csv")

    assert (status, [row["seed"] for row in games]) == (0, ["1", "2"])
    for report in (out, page, found["left_out"][0], games[0]["left_out"], cards[0]["left_out"]):
        assert "2x Stakeout" in report
    assert "\x1b" not in out + page
    assert "<script>[red]" in out
    assert "&lt;script&gt;" in page
    assert not re.search(r"<script|<link|src=|url\(|https?:", page)
    assert games[0]["decks"][:5] == cards[0]["deck"][:5] == "'=cmd"
    assert "The random bot" in out
    assert "The random bot" in page
    assert sum(int(row["decisions"]) for row in games) == found["decisions"]


def test_play_can_leave_cards_out_and_compare_cannot(run, later_deck):
    status, out, _ = run("play", "1b", "--deck", later_deck, "--skip-unplayable", "--plain")
    assert (status, "2x Stakeout" in out) == (0, True)

    status, _, err = run("compare", later_deck, "roland-banks", "--skip-unplayable")
    assert (status, "no --skip-unplayable" in err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate", "Name a scenario"),
        ("simulate dream-eater --deck roland-banks", "Did you mean dream-eaters"),
        ("simulate dream-eaters --deck roland-banks", "--deck-b"),
        ("simulate dream-eaters --deck roland-banks --deck-b roland-banks", "already"),
        ("simulate dream-quest --deck roland-banks --deck-b tony-morgan", "one side"),
        ("simulate dream-quest --deck roland-banks --bag 0", "its own log and bag"),
        ("simulate dream-quest --deck later.json", "Stakeout"),
        ("simulate dream-quest --deck roland-banks --upgrades nowhere.txt", "nowhere.txt"),
        ("simulate 1b --deck roland-banks --upgrades later.json", "for a campaign"),
        ("simulate 1b --deck roland-banks --html later.json", "--force"),
        ("simulate 1b --deck roland-banks --html later.json/r.html", "cannot be written"),
        ("simulate 1b --deck roland-banks --html r --csv r", "a file of its own"),
        ("simulate 1b --deck roland-banks --checkpoint later.json", "not a checkpoint"),
        ("simulate 1b --deck roland-banks --replay 1 --json", "--replay"),
        ("simulate --campaign ours --deck roland-banks", "its own decks"),
        ("compare roland-banks", "two decks"),
        ("compare roland-banks tony-morgan --swap Guts=Knife", "two decks"),
        ("compare dream-quest roland-banks tony-morgan", "one scenario"),
        ("compare roland-banks later.json", "Stakeout"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, later_deck, arguments, cause):
    status, out, err = run(*arguments.split())

    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_a_game_is_replayed_from_its_seed(run):
    run(*ROLAND, "--games", "2", "--csv", "games.csv")
    game = rows("games.csv")[1]

    status, out, _ = run(*ROLAND, "--replay", "2", "--replays", "kept")

    assert (status, re.findall(r"Round (\d+)", out)[-1]) == (0, game["rounds"])
    assert f"Seed 2: {game['outcome']}," in out
    assert run("replay", str(*Path("kept").iterdir()))[0] == 0


def test_a_failed_game_is_kept_as_a_replay(run, monkeypatch):
    monkeypatch.setitem(BOTS, "random", lambda seed: lambda situation: 1 / 0)
    status, _, err = run(*ROLAND, "--games", "1")

    assert status == 1
    assert "ZeroDivisionError" in Path(re.search('arkham replay "(.*)"', err)[1]).read_text(encoding="utf-8")


def test_the_next_scenario_of_a_saved_campaign(run):
    start().save(new_save_path("ours"))
    status, out, _ = run("simulate", "B", "--campaign", "ours", *QUICKLY, "--games", "1")

    assert (status, out.splitlines()[0]) == (0, "Waking Nightmare, standard")
    assert "Daisy Walker" in out


def test_compare_reports_in_words_and_in_files(run):
    files = ("--html", "r.html", "--csv", "games.csv")
    status, out, err = run(
        "compare", "1b", "roland-banks", "--swap", "Guts=Shrivelling", *QUICKLY, "--games", "3", *files
    )

    assert (status, "Not a legal deck" in err) == (0, True)
    assert "B's win rate less A's" in out
    assert "2x Shrivelling for Guts" in Path("r.html").read_text(encoding="utf-8")
    assert [row["seed"] for row in rows("games.csv")] == ["1", "1", "2", "2", "3", "3"]


def test_a_resumed_run_drops_rows_that_its_checkpoint_does_not_count(run):
    keeping = ("--checkpoint", "run.json", "--csv", "games.csv")
    run(*ROLAND, *keeping, "--games", "1")
    with Path("games.csv").open("a", encoding="utf-8") as file:
        file.write("2,a row that was being writ")

    assert run(*ROLAND, *keeping, "--games", "2")[0] == 0
    assert [(row["seed"], row["bot"]) for row in rows("games.csv")] == [("1", "random"), ("2", "random")]
    Path("games.csv").unlink()
    assert "lacks the rows" in run(*ROLAND, *keeping, "--games", "3")[2]


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process group there")
def test_ctrl_c_gives_the_results_so_far(run, tmp_path):
    command = [
        sys.executable,
        "-m",
        "arkham",
        *ROLAND,
        "--workers",
        "2",
        "--games",
        "1000000",
        "--json",
        "--csv",
        "g.csv",
    ]
    settings, sheet = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}, tmp_path / "g.csv"
    with subprocess.Popen(
        command,
        env=settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job starts with it ignored.
    ) as process:
        while process.poll() is None and not (sheet.exists() and len(rows(sheet)) > 1):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    found = json.loads(out)

    assert (process.returncode, found["complete"], found["games"]) == (130, False, len(rows(sheet)))
    assert (
        err.decode()
        == f"Stopped after {found['games']} of 1000000. To play the rest, use --seed {1 + found['games']}.\n"
    )
