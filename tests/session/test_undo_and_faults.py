import json
from contextlib import nullcontext
from pathlib import Path

import pytest

from arkham import Game
from arkham.game import SaveError, replays
from arkham.session.saves import games_in_progress, new_session, resumed_session
from arkham.session.seating import Seating
from arkham.session.session import Session, UndoError
from arkham.session.settings import Habit, Settings, SettingsError, settings_path
from arkham.testing import Table

SAMPLE = Path(__file__).with_name("settings-format-1.json")


@pytest.fixture
def study():
    table = Table()
    table.seat(
        "Roland Banks",
        hand=["Deduction", "Perception"],
        in_play=["Forbidden Knowledge"],
        at=table.location("Study", clues=2),
    )
    return table


def test_undo_takes_back_a_decision_or_the_whole_action(sit, study):
    sitting = sit(study)
    sitting.take("Gain a resource", "Investigate", "Deduction", "Go on")

    sitting.session.undo()
    assert (sitting.kind, sitting.menu.view.test.value) == ("commit", 4)

    sitting.session.undo(whole_action=True)
    assert (sitting.kind, sitting.you.actions, len(sitting.you.hand)) == ("action", 2, 2)
    assert sitting.saves[-1] == ["resource"]


def test_after_resuming_undo_skips_the_windows_that_passed_unasked(sit, study, tmp_path):
    sitting = sit(study)
    sitting.take("End the turn")
    sitting.session.game.save(tmp_path / "save")
    resumed = sit(Game.load(tmp_path / "save"))

    resumed.session.undo()

    assert (resumed.kind, resumed.menu.view.round) == ("action", 1)
    with pytest.raises(UndoError, match="nothing to undo"):
        resumed.session.undo()


@pytest.mark.parametrize("revealing", [("Draw a card",), ("Investigate", "Go on"), ("End the turn",)])
@pytest.mark.parametrize("real_bag", [False, True])
def test_strict_undo_stops_at_what_has_been_revealed(sit, study, revealing, real_bag):
    sitting = sit(study, strict_undo=True, real_bag=real_bag)
    sitting.take(*revealing)
    if sitting.kind == "token":
        sitting.take("-1")
    reached = sitting.session.game.choices
    sitting.take("Gain a resource")

    sitting.session.undo()
    with pytest.raises(UndoError, match="Strict undo"):
        sitting.session.undo()
    assert sitting.session.game.choices == reached


@pytest.mark.parametrize("is_final", [False, True])
def test_the_end_can_be_undone_unless_it_has_been_handed_on(sit, is_final):
    table = Table()
    table.spawn("Ghoul Minion", engaged_with=table.seat("Roland Banks", damage=8))
    sitting = sit(table)
    sitting.session.end_is_final = is_final
    sitting.take("Gain a resource")
    assert sitting.session.game.decision is None

    with pytest.raises(UndoError) if is_final else nullcontext():
        sitting.session.undo()
    assert (sitting.menu is None) is is_final


@pytest.mark.interpreted
def test_a_fault_keeps_the_game_and_writes_a_replay(sit, study, monkeypatch, tmp_path):
    sitting = sit(study)
    sitting.take("Draw a card")
    before = sitting.menu.view
    monkeypatch.setattr("arkham.rules.actions.basic.gain_resources", lambda *_, **__: 1 / 0)

    sitting.take("Gain a resource")

    [report] = (tmp_path / "faults").iterdir()
    [notice] = sitting.session.take_notices()
    assert (sitting.menu.view, str(report) in notice) == (before, True)
    assert replays.rerun(replays.read(report)).status == "fault"
    sitting.take("Draw a card")
    assert sitting.you.actions == 1


def test_a_person_decides_for_a_bot_that_breaks(sit, monkeypatch):
    monkeypatch.setattr("arkham.session.session.make_bot", lambda *_: lambda _: 1 / 0)
    table = Table()
    table.seat("Roland Banks")
    table.seat("Daisy Walker")
    sitting = sit(table, Seating({1: "greedy"}))
    sitting.take("End the turn")

    assert (sitting.menu.decision.seat, sitting.session.faults) == (1, 1)


def test_a_full_disk_is_told_once_and_play_goes_on(study):
    def refuse(*_):
        raise SaveError("No room.")

    session, told = Session(study.as_game(), refuse, Settings()), []
    for _ in range(2):
        session.settle()
        told += session.take_notices()
        session.choose(next(choice for choice in session.menu.choices if choice.option.key == "resource"))

    assert told == ["The game is not being saved: No room."]


def test_a_save_remembers_who_sits_where(sit, tmp_path):
    seating = Seating({1: "random"}, shared=True)
    session, path = new_session(Game.start("1b", ["roland-banks", "tony-morgan"], seed=1), Settings(), seating)
    session.settle()
    (path.parent / "junk.json").write_text("{", encoding="utf-8")

    assert resumed_session(path, Settings()).seating == seating
    assert {saved.summary for saved in games_in_progress()} == {
        "Waking Nightmare: Roland Banks, Tony Morgan",
        "junk.json (cannot be opened)",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_of_format_1_open_and_keep_what_a_later_version_added(sit, encoding):
    settings_path().write_text(
        SAMPLE.read_text(encoding="utf-8").replace("light", " Light"), encoding=encoding, newline="\r\n"
    )
    settings = Settings.load()
    settings.save()

    assert (settings.theme, settings.pace, settings.strict_undo) == ("light", "fast", True)
    assert settings.habits == {"01001:follow_the_lead": Habit.ALWAYS}
    assert json.loads(settings_path().read_bytes())["from_a_later_version"] == 1


@pytest.mark.parametrize(
    ("text", "cause"), [("{", "not valid JSON"), ('{"theme": "puce"}', "theme"), ('{"format": 2}', "format")]
)
def test_bad_settings_are_refused_by_name_and_left_alone(sit, text, cause):
    settings_path().write_text(text, encoding="utf-8")

    with pytest.raises(SettingsError, match=cause):
        Settings.load()
    assert settings_path().read_text(encoding="utf-8") == text
