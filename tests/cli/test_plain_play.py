import io

import pytest

from arkham.cli import main
from arkham.cli.plain.session import PlainSession
from arkham.session.seating import Seating
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.testing import Table


@pytest.fixture
def typing(tmp_path, monkeypatch):
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path))
    return lambda *lines: monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))


@pytest.fixture
def play(typing, capsys):
    def play(table, *lines, seating=None):
        typing(*lines)
        session = Session(table.as_game(), lambda *_: None, Settings(), seating)
        PlainSession(session).run()
        return session.game.view(0).investigators[0], capsys.readouterr().out

    return play


@pytest.fixture
def study():
    """The first option is to investigate."""
    table = Table()
    hand = ["Deduction", "Perception", "Guts", "Dynamite Blast"]
    table.seat("Roland Banks", hand=hand, in_play=["Beat Cop"], resources=1, at=table.location("Study", clues=2))
    return table


def test_cards_are_committed_at_one_go_and_a_real_token_is_typed(play, study):
    you, out = play(study, "set real_bag yes", "1", "1 2", "-4", "1")

    assert "6 = 3 (base intellect) + 1 (Deduction) + 2 (Perception)" in out
    assert you.card.tokens["clues"] == 2
    assert Settings.load().real_bag


def test_undo_action_goes_back_to_the_menu(play, study):
    you, _ = play(study, "1", "1", "undo action")

    assert (you.actions, len(you.hand)) == (3, 4)


def test_questions_are_answered(play, study):
    _, out = play(study, "why dynamite", "card roland", "hint", "always 1", "set windows some", "set colour red", "²")

    for answer in (
        "Dynamite Blast: Cannot play: it costs 5 resources, and you have 1.",
        "Combat 5 = 4 (base) + 1 (Beat Cop)",
        "Hint: ",
        "Only a reaction, a free ability or a fast card",
        "windows can be relevant or all.",
        "Type set, one of",
        "Type a number from 1 to",
        "% to succeed]",
        "Slots: ally 1/1",
    ):
        assert answer in out


def test_hold_opens_a_window_and_never_shuts_it(play):
    table = Table()
    table.seat("Agnes Baker", in_play=["Forbidden Knowledge"])
    _, out = play(table, "hold", "5", "never 1")

    assert "Do anything before enemies attack?" in out
    assert "; never]" in out


def test_a_secret_waits_for_a_hand_over(play):
    table = Table()
    table.seat("Roland Banks")
    table.seat("Daisy Walker", hand=["Law of 'Ygiroth (Chaos)"])
    table.game.seats[1].hand[0].seen_by = 1 << 1
    _, out = play(table, "4", "", "hand", seating=Seating(shared=True))

    assert 0 < out.index("Pass the keyboard to Daisy Walker") < out.index("Ygiroth")


@pytest.mark.parametrize(
    ("bot", "status", "said"),
    [("2=random", 0, "Saved."), ("3", 2, "from 1 to 2"), ("2=clever", 2, "no bot called 'clever'")],
)
def test_a_bot_can_take_a_seat(typing, capsys, bot, status, said):
    typing(*["1"] * 12)

    assert (
        main(["play", "1b", "--deck", "roland-banks", "--deck", "tony-morgan", "--seed", "1", "--bot", bot]) == status
    )
    out = "".join(capsys.readouterr())
    assert (said in out, "[Tony Morgan]" in out) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "opened"), [([], ["home"]), (["play"], ["game"]), (["play", "--plain"], []), (["scenarios"], [])]
)
def test_a_terminal_gets_the_text_ui(typing, monkeypatch, arguments, opened):
    typing()
    runs = []
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setattr("arkham.tui.app.ArkhamApp.run", lambda app: runs.append("game" if app._session else "home"))

    assert (main(arguments), runs) == (0, opened)


def test_a_card_that_wears_a_face_outside_the_catalog_is_shown(play):
    table = Table()
    table.seat("Roland Banks", hand=["Intrepid"]).test("willpower", 1, token=0, commit=["Intrepid"])

    _, out = play(table, "card intrepid", "why intrepid", "card roland", "hint")

    assert "Combat 5 = 4 (base) + 1 (Intrepid)" in out
    assert "Hint: " in out
