"""The deck and card commands, as a user or a script runs them."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from arkham.cli import main
from arkham.decks import load_deck

SHORT = "Roland Banks\n2x Beat Cop\n1x Flare\n1x Hallowed Mirror\n1x Shrivelling"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path / "home"))

    def run(*arguments, stdin="", **files):
        for name, text in files.items():
            Path(name).write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode("utf-16"))))
        status = main(arguments)
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments else out, err

    return run


def test_check_reports_each_deck_in_order(run):
    status, reports, err = run("deck", "check", "tony-morgan", "-", "--json", stdin=SHORT)
    assert (status, err) == (1, "")
    assert [(report["deck"], report["valid"]) for report in reports] == [("tony-morgan", True), ("-", False)]
    assert all(problem.keys() == {"rule", "message", "cards"} for problem in reports[1]["problems"])
    assert reports[1]["bonded"] == ["05314"] * 3


def test_check_in_words(run):
    status, out, _ = run("deck", "check", "short", short=SHORT)
    assert status == 1
    assert "[access] Shrivelling is a level 0 Mystic asset" in out
    assert "Bonded, to set aside: 3x Soothing Melody" in out
    assert run("deck", "check", "roland-banks", "--standalone", "--players", "1")[0] == 0


def test_an_unreadable_deck_does_not_hide_the_others(run):
    status, reports, err = run("deck", "check", "absent.json", "tony-morgan", "--json")
    assert (status, [report["valid"] for report in reports]) == (2, [False, True])
    assert err == reports[0]["problems"][0]["message"] + "\n"


def test_upgrade_prices_incomplete_decks(run):
    new = SHORT.replace("Beat Cop", "Beat Cop (2)")
    status, bill, _ = run("deck", "upgrade", "old", "new", "--exiled", "flare", "--json", old=SHORT, new=new)
    assert (status, bill["xp"]) == (1, 5)
    assert [step["kind"] for step in bill["steps"]] == ["exile", "upgrade", "repurchase"]
    assert run("deck", "upgrade", "tony-morgan", "tony-morgan")[:2] == (0, "No cards change: 0 experience.\n")


def test_show_counts_costs_and_icons(run):
    cards = "Roland Banks\n2x Machete\n1x Emergency Cache\n2x Guts\nCharisma\nCover Up"
    _, shown, _ = run("deck", "show", "-", "--json", stdin=cards)
    assert shown["costs"] == {"0": 1, "1": 0, "2": 0, "3": 2}
    assert shown["icons"] == {"willpower": 4, "intellect": 0, "combat": 2, "agility": 0, "wild": 0}
    assert "Assets (3)\n  1x Charisma (3)" in run("deck", "show", "-", stdin=cards)[1]


@pytest.mark.parametrize("name", ["tony.json", "tony.txt"])
def test_export_never_overwrites_unasked(run, name):
    assert run("deck", "export", "tony-morgan", "-o", name)[0] == 0
    assert Path(name).read_text(encoding="utf-8").startswith("{") == name.endswith("json")
    assert run("deck", "export", "roland-banks", "-o", name)[0] == 2
    assert load_deck(name) == load_deck("tony-morgan")
    assert run("deck", "export", "roland-banks", "-o", name, "--force")[0] == 0
    assert load_deck(name) == load_deck("roland-banks")


@pytest.mark.parametrize("command", [["show"], ["export", "--format", "text"]])
def test_a_decks_name_stays_text(run, command):
    deck = {"name": "[red]x\x1b[2J\n2x Knife", "investigator_code": "01001", "slots": {}}
    _, out, _ = run("deck", *command, "-", stdin=json.dumps(deck))
    assert "[red]x\\x1b[2J 2x Knife\n" in out


def test_search_for_an_investigator(run):
    _, cards, _ = run("cards", "search", "--for", "tony morgan", "--class", "guardian", "--pack", "core", "--json")
    assert [card["code"] for card in cards] == ["01022", "01023", "01024", "01025", "01026"]
    # The bundled deck has chosen Seeker.
    assert run("cards", "search", "--for", "tony-morgan", "--class", "guardian", "--pack", "core", "--json")[1] == []
    assert "01028  Beat Cop (2)" in run("cards", "search", "beat", "cop", "--level", "1-2")[1]


def test_show_a_card_without_a_sync(run):
    status, out, _ = run("cards", "show", "mandy", "thompson")
    assert status == 0
    assert "30, 40 or 50" in out
    assert run("cards", "show", "01520", "--json")[1]["code"] == "01020"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["deck", "check", "-"], "standard input: is empty"),
        (["deck", "check", "tony-morgan", "--players", "5"], "--players"),
        (["deck", "check", "tony-morgan", "--taboo", "newest"], "not a taboo list"),
        (["deck", "upgrade", "tony-morgan", "tony-morgan", "--exiled", "Flare"], "no 'Flare' to exile"),
        (["deck", "export", "tony-morgan", "-o", "."], "is a folder"),
        (["cards", "show", "machette"], "Did you mean Machete"),
        (["cards", "search", "--level", "2-1"], "not a level"),
        (["cards", "search", "--for", "Tommy Muldoon"], "06001"),
        (["cards", "search", "--text", "fight"], "run arkham cards sync"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_check_loads_neither_the_engine_nor_the_network():
    script = "import sys; from arkham.cli import main; main(['deck', 'check', 'roland-banks']); print(*sys.modules)"
    root = Path(__file__).parent.parent.parent
    out = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, check=True).stdout.decode()
    assert out.startswith("roland-banks: legal")
    assert {"arkham.rules", "arkham.content", "httpx", "rapidfuzz", "networkx"}.isdisjoint(out.split())
