import pytest

import ui_games
from arkham.session.settings import Settings
from piloting import playing
from snapshots import FOLDER, LARGE, SMALL, snapshots


async def test_a_newcomer_reaches_their_first_turn_in_under_ten_keys_and_can_come_back():
    async with playing(Settings()) as player:
        await player.open("Single scenario")
        while "What does Roland Banks do?" not in player.text():
            assert player.presses < 9
            await player.press("enter")
        await player.press("r", "q")
        await player.open("Continue")

        assert "2 actions" in player.text()
        assert "$6" in player.text()


async def test_the_gathering_is_won_by_key_presses():
    """The player takes every hint, and has great luck with a real bag."""
    async with playing(Settings(pace="instant", real_bag=True)) as player:
        await player.open("Single scenario")
        await player.press("up", "1", "enter")
        await player.read_on()
        while not player.screen.shows.is_over:
            await player.press(*(["+"] if "Which token did you draw?" in player.text() else ["h", "enter"]))
            await player.read_on()

        assert "Won in round" in player.text()
        await player.press("enter")
        assert "Single scenario" in player.text()
        assert "Continue" not in player.text()


@pytest.mark.parametrize(("scenario", "seed"), [("weaver-of-the-cosmos", 4), ("where-the-gods-dwell", 5)])
async def test_a_random_game_ends_with_no_fault(scenario, seed):
    """A sample of tools/ui_games.py."""
    played = await ui_games.play(scenario, seed)

    assert (played.faults, played.rounds > 0) == (0, True)


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_main_screens_look_as_they_did(size):
    """To accept a change, run `python tools/snapshots.py`."""
    for name, text in (await snapshots(size)).items():
        assert text == (FOLDER / name).read_text(encoding="utf-8"), name
