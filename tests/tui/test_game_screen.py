import json

import pytest
from rich.cells import cell_len

from arkham.catalog.synced import facts_path, wording_path
from arkham.rules.terms import Token
from arkham.session.seating import Seating
from arkham.session.session import Session
from arkham.session.settings import Settings
from arkham.testing import Table
from piloting import LARGE, playing, unsaved
from snapshots import hospital


def where(player, words):
    y, line = next((y, line) for y, line in enumerate(player.text().splitlines()) if words in line)
    return cell_len(line[: line.index(words)]) + 1, y


def colours(player):
    segments = [segment for strip in player.app.screen._compositor.render_strips() for segment in strip]
    return {segment.style.color.get_truecolor() for segment in segments if segment.style and segment.style.color}


async def test_the_mouse_looks_at_cards_and_takes_options():
    async with playing(unsaved(hospital()), LARGE) as player:

        async def click(words):
            await player.pilot.click(offset=where(player, words))
            await player.settle()

        await click("Records Office")
        assert "Cannot move here: your location" in player.text()

        await click("Fight a swarm card")
        assert player.menu.decision.kind == "action"
        await click("Fight a swarm card")
        assert player.menu.decision.kind == "commit"

        await click("undo")
        assert player.session.game.choices == []


async def test_an_option_with_a_warning_takes_a_second_press():
    async with playing(unsaved(hospital())) as player:
        await player.press("r")
        assert "Warning: provokes an attack" in player.text()
        assert player.session.game.choices == []

        await player.press("r")
        assert player.session.game.choices == ["resource"]


async def test_the_odds_follow_the_commits():
    table = Table()
    table.seat("Roland Banks", hand=["Perception", "Deduction"], at=table.location("Study"))
    table.game.bags["chaos"] = tuple(map(Token, ["0", "-1", "-2", "-3", "auto-fail"]))
    async with playing(unsaved(table.as_game())) as player:
        assert "40%" in player.text()

        await player.press("i", "1")
        assert "5 against 2, 80% to succeed (4 in 5)" in player.text()
        assert "5 = 3 (base intellect) + 2 (Perception)" in player.text()


async def test_the_mythos_phase_is_told_a_line_at_a_time_and_waits_to_be_read(monkeypatch):
    monkeypatch.setattr("arkham.tui.game.story.SECONDS_PER_LINE", {"normal": 1000})
    table = Table()
    table.seat("Roland Banks")
    table.stack_encounters("Ghoul Minion")
    async with playing(unsaved(table.as_game(), Settings())) as player:
        await player.press("e", "e")
        assert "enemy phase" in player.text()
        assert "Ghoul Minion" not in player.text()

        await player.press("enter")
        assert "upkeep phase" in player.text()

        seen = ""
        while "What does" not in player.text():
            seen += player.text()
            await player.press("enter")
        assert "Roland Banks draws Ghoul Minion" in seen
        assert player.menu.view.investigators[0].actions == 3


async def test_a_treachery_can_be_read_before_it_is_cancelled():
    table = Table()
    table.seat("Agnes Baker", hand=["Ward of Protection"])
    table.stack_encounters("Ancient Evils")
    async with playing(unsaved(table.as_game())) as player:
        await player.press("e", "e")
        await player.read_on()

        assert "Play Ward of Protection" in player.text()
        assert "Ancient Evils: " in player.text()


async def test_a_hidden_card_is_shown_only_after_a_hand_over():
    table = Table()
    table.seat("Roland Banks")
    table.seat("Daisy Walker", hand=["Law of 'Ygiroth (Chaos)"])
    table.game.seats[1].hand[0].seen_by = 1 << 1
    session = Session(table.as_game(), lambda *_: None, Settings(pace="instant"), Seating(shared=True))
    async with playing(session, LARGE) as player:
        await player.press("shift+tab", "right")
        assert ("unseen card" in player.text(), "Ygiroth" in player.text()) == (True, False)

        await player.press("escape", "e", "e")
        assert ("Pass the keyboard to Daisy Walker" in player.text(), "Ygiroth" in player.text()) == (True, False)

        await player.press("enter")
        assert "Ygiroth" in player.text()

        await player.press("e", "e")
        assert "Everyone may look again" in player.text()
        await player.press("enter")
        assert "Ygiroth" not in player.text()


async def test_settings_change_the_look_at_once_and_are_stored():
    async with playing(unsaved(hospital())) as player:
        dark = colours(player)
        await player.press("S", "right", "down", "right")
        assert player.text().isascii()

        await player.press("escape")
        assert player.text().isascii()
        assert "[Emergency Room" in player.text()
        assert not dark & colours(player)
        assert (Settings.load().theme, Settings.load().characters) == ("light", "ascii")


async def test_no_color_leaves_only_greys(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(unsaved(hospital())) as player:
        assert {len(set(colour)) for colour in colours(player)} == {1}


async def test_a_translation_stays_aligned_and_cannot_act_as_markup():
    wording = {
        "06071": {"name": "急诊室", "text": "[b]测试[/b] \x1b[2J"},
        "01001": {"name": "罗兰·班克斯"},
        "01018": {"name": "巡警"},
    }
    game = hospital()
    facts_path().parent.mkdir()
    facts_path().write_text(json.dumps({"format": 1, "language": "zh"}), encoding="utf-8")
    wording_path("zh").write_text(json.dumps({"format": 1, "wording": wording}), encoding="utf-8")
    async with playing(unsaved(game), LARGE) as player:
        await player.press("tab", "tab", "tab", "right")
        lines = player.text().splitlines()

        assert "[b]测试[/b] \\x1b[2J" in player.text()
        assert "What does 罗兰·班克斯 do?" in player.text()
        assert where(player, "╗")[0] == where(player, "╝")[0]
        assert "╔急诊室═" in lines[where(player, "╗")[1]]


@pytest.mark.interpreted
async def test_a_fault_is_shown_and_play_goes_on(monkeypatch):
    monkeypatch.setattr("arkham.rules.actions.basic.gain_resources", lambda *_, **__: 1 / 0)
    table = Table()
    table.seat("Roland Banks")
    async with playing(unsaved(table.as_game())) as player:
        await player.press("r")
        assert "ZeroDivisionError" in player.text()

        await player.press("escape", "d")
        assert "2 actions" in player.text()


async def test_a_card_that_wears_a_face_outside_the_catalog_can_be_looked_at():
    table = Table()
    table.seat("Roland Banks", hand=["Intrepid"]).test("willpower", 1, token=0, commit=["Intrepid"])
    async with playing(unsaved(table.as_game()), LARGE) as player:
        await player.pilot.click(offset=where(player, "Intrepid"))
        await player.settle()

        assert "You have +1 intellect" in player.text()
