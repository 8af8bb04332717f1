import json
from pathlib import Path

import pytest


def test_rem_o_counts_wins_by_seat_and_repeats_from_a_seed(run):
    results = [run("parlour", "rem-o", "--players", "4", "--games", "20", "--seed", "1", "--json") for _ in range(2)]

    report = json.loads(results[0][1])
    assert results[0] == results[1]
    assert (report["games"], report["errors"], len(report["wins"]), sum(report["wins"])) == (20, 0, 4, 20)


def test_people_can_play_rem_o_to_the_end(run):
    status, out, _ = run("parlour", "rem-o", "--people", "2", "--seed", "1", typed="x\n" + "1\n" * 3000)

    assert (status, "take the keyboard" in out, "wins" in out.splitlines()[-1]) == (0, True, True)


def test_a_dream_is_saved_even_if_it_is_broken_off(run):
    status, _, _ = run(
        "parlour", "dream-on", "--name", "Zoë", "--save", "dream.txt", typed="I woke \x1b[2J\n1\nand flew\n"
    )

    lines = Path("dream.txt").read_text(encoding="utf-8").splitlines()
    assert (status, [line.partition("): ")[2] for line in lines]) == (0, [r"I woke \x1b[2J", "and flew"])
    assert "already exists" in run("parlour", "dream-on", "--save", "dream.txt")[2]


def test_dreamcrafting_gives_odds_and_shows_dice(run):
    assert "1 or more:  51.00%" in run("parlour", "dreamcrafting", "--odds", "2")[1]
    assert (
        "4 dice: "
        in run("parlour", "dreamcrafting", "--seed", "1", typed="2\n2\n0\n5\n4\n1\n2\n2\n" + "2\n" * 5 + "0\n")[1]
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["rem-o", "--players", "7"],
        ["rem-o", "--people", "4"],
        ["rem-o", "--cards", "skip"],
        ["rem-o", "--json"],
        ["dream-on", "--players", "9"],
        ["dream-on", "--players", "2", "--name", "Ann"],
        ["dreamcrafting", "--odds", "101"],
        ["dreamcrafting", "--roll", "3", "--again", "7"],
    ],
)
def test_bad_input_gets_one_line(run, arguments):
    status, out, err = run("parlour", *arguments)

    assert (status, out, len(err.splitlines())) == (2, "", 1)
