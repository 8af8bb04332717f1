"""`arkham verify`, `arkham explain` and `arkham play --from`."""

import io
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from arkham import Game
from arkham.cli import main
from arkham.game.invariants import check_state
from arkham.sim.bots import hint
from arkham.testing.cases.explaining import explain
from arkham.testing.cases.finding import find_all
from arkham.testing.cases.verifying import Run, game_from

SAMPLE = Path(__file__).with_name("format_1.arkham.yaml")
TIMING = Path(__file__).parents[2] / "cases" / "rules" / "timing.arkham.yaml"
GOOD = """\
title: Fog
basis: 01168
locations: [{name: Study, clues: 1}]
investigators: [{name: Roland Banks, in_play: Dr. Milan Christopher, hand: Perception}]
attachments: [{name: Obscuring Fog, to: Study}]
steps:
  - {investigate: , commit: Perception, token: -2}
  - use Dr. Milan Christopher
  - choose: Perception
expect: {Roland: {clues: 1}}
"""
WRONG = GOOD.replace("Roland: {clues: 1}", "Roland: {clues: 2}").replace("Fog\n", '"<b>&\\e[2J"\n', 1)
BROKEN = GOOD.replace("steps", "stepz")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path / "home"))

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


def test_passing_cases_give_one_line(run, case_file):
    assert run("verify", case_file(GOOD)) == (0, "1 case: 1 passed, 0 failed.\n", "")
    assert "passed  Fog" in run("verify", "-v", case_file(GOOD))[1]


def test_a_failure_is_status_1_and_its_title_stays_text(run, case_file):
    status, out, _ = run("verify", case_file(WRONG))

    assert (status, out.splitlines()[0]) == (1, "FAILED  <b>&\\x1b[2J")
    assert "expected 2; actual 1" in out


def test_a_mistake_is_status_2_and_one_line(run, case_file):
    path = case_file(BROKEN)

    assert run("verify", path) == (2, "", f"{path}:6: 'stepz' means nothing here. Did you mean steps?\n")


def test_json_and_junit_report_every_case_although_one_is_broken(run, case_file, tmp_path):
    path, report = case_file("---\n".join([GOOD, BROKEN, WRONG])), tmp_path / "out" / "report.xml"

    status, out, _ = run("verify", path, "--json", "--junit", report)

    results, suite = json.loads(out), ElementTree.parse(report).find("testsuite")
    assert (status, results["passed"], results["failed"], results["errors"]) == (2, 1, 2, 1)
    assert [(case["status"], case["line"]) for case in results["cases"]] == [
        ("passed", 1),
        ("error", 17),
        ("failed", 32),
    ]
    assert results["cases"][0]["basis"] == ["01168"]
    assert [suite.get(count) for count in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert [[child.tag for child in case] for case in suite] == [[], ["error"], ["failure"]]
    assert suite[2].get("name").startswith("<b>&")


def test_a_report_never_replaces_a_case(run, case_file):
    path = case_file(GOOD)

    assert run("verify", "--junit", path, path)[0] == 2
    assert path.read_text(encoding="utf-8") == GOOD


def test_the_schema_needs_no_case(run):
    assert "investigators" in json.loads(run("verify", "--schema")[1])["required"]


def test_explain_shows_windows_events_abilities_and_terms(run, case_file):
    status, out, _ = run("explain", case_file(GOOD))

    lines = [line.lstrip("│├└─ ") for line in out.splitlines()]
    wanted = [
        "[modifier] shroud, for Study: printed 2, Obscuring Fog +2",
        "[test] Roland Banks, investigate",
        "[window] committing cards",
        "[event] Roland Banks succeeds",
        "base intellect: +3",
        "Dr. Milan Christopher: +1",
        "Perception: +2",
        "-2 token: -2",
        "[forced] Obscuring Fog, after Roland Banks succeeds",
        "[reaction] Dr. Milan Christopher, after Roland Banks succeeds",
        "[holds] Roland: clues: 1",
    ]
    assert (status, [line for line in lines if line in wanted]) == (0, wanted)


def test_explain_nests_each_ability_inside_what_it_answers():
    [document] = find_all(f"{TIMING}::last in, first out")

    def way_to(node, wanted):
        if node.text.startswith(wanted) and node.kind == "reaction":
            return [node]
        return next(([node, *way] for child in node.children if (way := way_to(child, wanted))), None)

    way = way_to(explain(document)[0], "Agnes")
    abilities = [node.text.partition(",")[0] for node in way if node.kind in ("forced", "reaction")]
    assert abilities == ["Guard Dog", "Goat Spawn", "Agnes Baker → Ghoul Minion"]


@pytest.mark.parametrize("path", [SAMPLE, TIMING], ids=lambda path: path.name)
def test_watching_changes_nothing(path):
    assert [result.message for _, result in map(explain, find_all(path)) if not result.passed] == []


def test_explain_goes_as_far_as_a_failure_and_needs_no_expectation(run, case_file):
    status, out, _ = run("explain", case_file(WRONG))
    assert (status, "[FAILS] Roland: clues: 2; actual 1" in out) == (1, True)

    status, out, _ = run("explain", "--json", case_file(GOOD.partition("expect")[0]))
    assert (status, json.loads(out)[0]["children"][0]["kind"]) == (0, "line 7")


def test_a_game_from_a_case_saves_and_resumes(run, case_file, tmp_path):
    save = tmp_path / "game.json"
    status, out, err = run("play", "--from", case_file(GOOD), "--plain", "--save", save, typed="1\n")
    assert (status, err, "Commit Perception" in out) == (0, "", True)

    status, out, err = run("play", "--resume", save, "--plain", typed="undo\n")

    assert (status, err, Game.load(save).decision.kind) == (0, "", "action")


def test_a_bot_can_advise_in_a_practice_game_which_cannot_be_started_by_name(run, case_file):
    game = game_from(case_file(GOOD))

    assert hint(game).option in game.decision.options
    assert run("play", "practice")[0] == 2


def test_play_needs_exactly_one_case_and_nothing_else(run, case_file):
    path = case_file(f"{GOOD}---\n{GOOD}")

    assert "holds 2 cases" in run("play", "--from", path)[2]
    assert run("play", "1a", "--from", f"{path}::1")[0] == 2


@pytest.mark.parametrize("title", ["something of everything", "to its end"])
def test_a_position_is_carried_over_whole_and_plays_to_an_end(title, tmp_path):
    [document] = find_all(f"{SAMPLE}::{title}")
    laid = Run(document)
    laid.lay_out()
    game = game_from(f"{SAMPLE}::{title}")
    assert game.view(0) == laid.stage.table.view(laid.stage.table.seats[0])
    game.save(tmp_path / "game.json")
    twin = Game.load(tmp_path / "game.json")

    while game.decision is not None:
        assert twin.decision == game.decision
        for each in (game, twin):
            each.choose(each.decision.options[-1])

    assert game.outcome == twin.outcome
    check_state(game._timeline.state)
