import json
from pathlib import Path

import pytest

from arkham.campaign import Campaign, Stage, saved_campaigns

BOTH = ("dream-eaters", "--deck", "roland-banks", "--deck-b", "daisy-walker", "--seed", "1")
# Resolution 1, not defeated, did not stray, 4 victory points, Randolph joins the deck.
WON_1A = "1\n1\n2\n4\n1\n"
# She stays, resolution 3, not defeated, no victory points, Randolph joins the deck.
WON_1B = "2\n1\n1\n0\n1\n"


@pytest.fixture
def campaign(run):
    def campaign(*arguments, typed="", status=0):
        code, out, err = run("campaign", *arguments, typed=typed)
        assert code == status, err
        return out if status != 2 else err

    return campaign


def latest():
    return Campaign.load(saved_campaigns()[0])


def test_an_edited_title_cannot_command_the_terminal(campaign):
    campaign("new", *BOTH)
    [save] = saved_campaigns()
    stored = json.loads(save.read_bytes())
    stored["campaign"]["sides"]["A"]["title"] = "\x1b[2JQuest"
    save.write_text(json.dumps(stored), encoding="utf-8")

    assert "A: \\x1b[2JQuest" in campaign("log")


def test_without_decks_the_prologue_comes_first_and_play_asks_for_them(campaign):
    assert "== Prologue ==" in campaign("new", "dream-quest")

    out = campaign("play", "--plain", typed="no-such-deck\n\nroland-banks\n\n")

    assert "Roland Banks joins" in out
    assert latest().stage is Stage.READY


def test_a_campaign_can_mix_the_table_and_the_engine(campaign):
    campaign("new", *BOTH)
    assert "Lay out the Seventy Steps" in campaign("play", "--scenario", "1a", "--table")
    campaign("record", typed=WON_1A)

    out = campaign("play", "--plain", "--scenario", "B", typed="1\n2\n" * 150)

    assert "== Interlude I: The Black Cat ==" in out
    sides = latest().sides
    assert (sides["A"].played[0].at_table, sides["B"].played[0].at_table) == (True, False)


def test_leaving_in_a_game_saves_it(campaign):
    campaign("new", *BOTH, "--name", "Friday night")

    out = campaign("play", "--plain", typed="1\n1\nquit\n")

    assert 'arkham campaign play "Friday night"' in out
    assert (latest().stage, len(latest().game.choices) > 0) == (Stage.GAME, True)


def test_the_log_shows_both_sides_with_reasons_and_keeps_text_as_text(campaign, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    campaign("new", *BOTH)
    campaign("record", "--scenario", "A", typed=WON_1A)
    campaign("record", typed=WON_1B + "1\n")
    campaign("correct", "--side", "B", "--record", "[bold]*x* <b>\x1b[31m")

    lines = campaign("log").splitlines()
    markdown = campaign("export")

    assert any("A: The Dream-Quest" in line and "B: The Web of Dreams" in line for line in lines)
    assert any("the black cat is at your side (Interlude I: The Black Cat)" in line for line in lines)
    assert sum(line.count("added elder thing (Interlude I") for line in lines) == 2
    assert any(r"[bold]*x* <b>\x1b[31m (by hand)" in line for line in lines)
    assert r"- \[bold\]\*x\* \<b\>" in markdown
    assert "\x1b" not in markdown
    assert json.loads(campaign("status", "--json"))["sides"]["B"]["bag"].count("elder thing") == 3


def test_upgrading_card_by_card_from_a_file_and_in_the_dialogue(campaign, run):
    campaign("new", *BOTH)
    campaign("record", "--scenario", "A", typed=WON_1A)
    assert "only 4 is available" in campaign("upgrade", "rol", "--add", "Lightning Gun", "--remove", "Guts", status=1)
    assert "2 experience is left" in campaign("upgrade", "rol", "--add", "Beat Cop (2)")

    Path("deck.txt").write_text(run("deck", "export", "roland-banks", "--format", "text")[1], encoding="utf-8")
    assert json.loads(campaign("upgrade", "--deck", "deck.txt", "--json"))["xp"] == 0

    campaign("play", "--plain", typed="3\n+shotgun, -machete\n\n")
    assert (latest().investigator("Roland").experience, latest().investigator("Roland").deck.cards["01029"]) == (0, 1)


def test_undo_and_corrections(campaign):
    campaign("new", *BOTH)
    campaign("correct", "-i", "daisy", "--xp", "3", "--mental", "2")
    assert (latest().investigator("Daisy").experience, latest().investigator("Daisy").mental_trauma) == (3, 2)

    assert "Undone: a correction" in campaign("undo")
    assert latest().investigator("Daisy").experience == 0
    campaign("undo")
    assert "nothing to undo" in campaign("undo", status=2)


def test_two_groups_exchange_files(campaign):
    code = campaign("new", "dream-eaters", "--group", "A", "--name", "a", "--deck", "roland-banks").split("--code ")[1]
    campaign("new", "dream-eaters", "--group", "B", "--name", "b", "--deck", "daisy-walker", "--code", code.split()[0])
    assert "Waiting for the other group" in campaign("record", "a", typed=WON_1A + "3\n")
    campaign("record", "b", typed=WON_1B)

    campaign("send", "b.json", "-c", "b")
    out = campaign("play", "a", typed="receive b.json\nsend a.json\n")
    assert out.count("The other group is waiting for your message") == 1

    assert "Recorded: the black cat is at your side" in campaign("receive", "a.json", "-c", "b")
    assert "received already" in campaign("receive", "a.json", "-c", "b", status=2)
    assert [row["progress"] for row in json.loads(campaign("list", "--json"))] == [
        "The Dream-Eaters. Next: A Thousand Shapes of Horror (2b).",
        "The Dream-Eaters. Next: The Search for Kadath (2a).",
    ]


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        (["new", "dream-eater"], "Did you mean dream-eaters"),
        (["new", "dream-quest", "--group", "A"], "one side"),
        (["new", "dream-eaters", "--deck", "roland-banks"], "each of its two sides"),
        (["new", "dream-eaters", "--name", "../x"], "cannot name a campaign"),
        (["status"], "no campaign yet"),
        (["status", "nothing.json"], "does not exist"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_save(campaign, arguments, fault):
    [line] = campaign(*arguments, status=2).splitlines()

    assert fault in line
    assert saved_campaigns() == []


def test_the_bag_is_the_sides_own_with_its_scenarios_symbols(campaign, run):
    campaign("new", *BOTH)
    assert "--side A or B" in run("bag")[2]

    _, out, _ = run("bag", "--side", "B", "--skill", "4", "--against", "2", "--x", "elder thing=3", "--json")

    # Of the 16 that end a draw: +1, two 0, three -1, two -2, two skulls at -1, and the elder sign.
    assert json.loads(out)["fraction"] == "11/16"


def test_the_bag_works_with_no_campaign(run):
    _, out, _ = run("bag", "1a", "--bag", "tablet", "--draw", "--skill", "3", "--against", "2")

    assert (out.startswith("tablet: -2"), out.endswith("Failure.\n")) == (True, True)
    assert "has no X" in run("bag", "1a", "--x", "tablet=1")[2]


def test_the_dialogue_takes_every_other_command(campaign):
    campaign("new", "dream-quest", "--deck", "roland-banks")
    typed = [
        "join wendy-adams",
        "bot wendy=random",
        'correct --record "Nyarlathotep\'s invasion has begun"',
        "bag --skill 9 --against 0",
        "correct --no-such-option",
        "export -o log.md",
        "leave roland",
        "undo",
    ]

    out = campaign("play", "--shared", typed="\n".join(typed))

    assert "9 against 0 succeeds 92.9% of the time (13/14)" in out
    assert "Nyarlathotep's invasion has begun" in Path("log.md").read_text(encoding="utf-8")
    assert (len(latest().sides["A"].party), latest().notes) == (2, {"shared": "yes", "bot for Wendy Adams": "random"})


def test_a_bot_takes_the_same_players_deck_on_each_side(campaign):
    campaign("new", *BOTH, "--deck", "wendy-adams", "--deck-b", "tony-morgan")

    campaign("play", "--bot", "2")
    assert latest().notes == {"bot for Wendy Adams": "greedy", "bot for Tony Morgan": "greedy"}
    campaign("play", "--bot", "tony=person")
    assert latest().notes == {"bot for Wendy Adams": "greedy"}
    assert "from 1 to 2" in campaign("play", "--bot", "3", status=2)
    assert "A person must play" in campaign("play", "--bot", "1", status=2)
