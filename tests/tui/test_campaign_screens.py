import errno
import json

import pytest

from arkham.campaign import Campaign, Stage, saved_campaigns
from arkham.campaign.saves import new_save_path
from arkham.decks import export_deck
from arkham.decks.editing import with_card
from arkham.session.campaigns import HostedCampaign
from arkham.session.settings import Settings
from campaign_snapshots import at_first_interlude, campaign_snapshots, report, settled_deck
from piloting import playing
from snapshots import FOLDER, LARGE, SMALL

BEAT_COP, BEAT_COP_2 = "01018", "01028"


def started(name="dream-eaters", *sides, save=None, **options):
    campaign = HostedCampaign.new(name, seed=1, **options)
    campaign.seat(*[list(map(settled_deck, names)) for names in sides or (["roland-banks"], ["daisy-walker"])])
    campaign.save(new_save_path(save or name))
    return campaign


def saved():
    return Campaign.load(saved_campaigns()[0])


async def answer(player, *steps):
    for step in steps:
        await player.take_step(step)


async def test_a_newcomer_goes_from_the_prologue_to_the_first_interlude_quitting_on_the_way():
    async with playing(Settings(pace="instant")) as player:
        await player.open("New campaign")
        await player.press("up", "1", "enter")
        assert "February 1925" in player.text()
        await player.press("enter", "enter", "enter")
        assert "Mulligan" in player.text()
        while "What does Roland Banks do?" not in player.text():
            await player.press("enter")
        assert player.presses - 2 <= 12, "leaving aside the two keys that fix the seed"
        await player.press("r", "r")
        resources = player.session.game.view(0).investigators[0].resources
        await player.press("ctrl+c")

    async with playing(Settings(pace="instant")) as player:
        await player.open("Continue")
        await player.read_on()
        assert player.session.game.view(0).investigators[0].resources == resources
        while not player.screen.shows.is_over:  # Doing nothing loses.
            choices = player.menu.choices
            await player.take(next((each for each in choices if "End" in each.option.label), choices[0]))
            await player.read_on()
        await player.press("enter")
        await answer(player, "Roland Banks", "Set up Waking Nightmare", "She comes", "It is over", "Resolution 1")
        await player.press("q", "q")

    async with playing(Settings()) as player:
        await player.open("Continue")
        await answer(player, "Not defeated", "4", "Daisy Walker", None)
        assert "Interlude I: The Black Cat" in player.text()
        await answer(player, "That you are safe")

    a, b = saved().sides.values()
    assert [(done.resolution, done.at_table) for done in a.played + b.played] == [
        ("no resolution", False),
        ("R1", True),
    ]
    assert {"the dreamers grow weaker", "the black cat warned the others"} <= set(a.record)
    assert "the black cat is at your side" in b.record
    assert (a.bag.count("tablet"), b.bag.count("tablet"), b.members[0].experience) == (3, 1, 4)


async def test_a_bot_keeps_its_investigator_whoever_leads():
    HostedCampaign.new("night-of-the-zealot", seed=1).save(new_save_path("zealot"))
    async with playing(Settings(pace="instant")) as player:
        await player.open("Continue")
        await player.take_step("Choose investigators")
        player.app.screen.query_one("#deck-1-A").value = "wendy-adams"
        player.app.screen.query_one("#player-1").value = "random"
        await player.press("enter")
        await player.take_step("Play The Gathering")
        await player.open("Wendy Adams")

        assert [you.card.name for you in player.session.game.view(1).investigators] == ["Wendy Adams", "Roland Banks"]
        assert player.session.seating.bots == {0: "random"}


async def test_an_upgrade_is_priced_at_every_change_and_refused_past_the_experience(tmp_path):
    campaign = started("dream-quest", ["roland-banks"])
    campaign.correct_investigator(experience=3)
    better = tmp_path / "better.txt"
    better.write_text(export_deck(with_card(campaign.investigator().deck, BEAT_COP_2), "text"), encoding="utf-8")
    async with playing(campaign) as player:
        await player.take_step("Upgrade Roland")
        await player.type("/beat cop 2")
        assert "one more: +2 XP" in player.text()
        await player.press("enter", "+", "+", "s")
        assert "4 of 3 XP spent" in player.text()
        assert "deck was not changed" in player.text()

        await player.press("u", "u", "f", "enter")
        await player.fill(str(better))
        assert "2 of 3 XP spent" in player.text()
        await player.press("s")

    roland = saved().investigator()
    assert (roland.experience, roland.deck.cards[BEAT_COP], roland.deck.cards[BEAT_COP_2]) == (1, 1, 1)


async def test_table_mode_gives_odds_and_draws_and_the_lost_are_replaced():
    campaign = started("dream-quest", ["roland-banks"])
    campaign.correct(remove_tokens=["cultist"])
    async with playing(campaign) as player:
        await answer(player, "Set up", "Open the chaos bag")
        # Of 13 tokens, only -3, -4 and the auto-fail spoil a margin of 2; with a margin of 3, the -3 does not.
        assert "(10/13)" in player.text()
        await player.press("right", "enter")
        assert "5 against 2 succeeds 84.6% of the time (11/13)" in player.text()
        assert "Draw 1" in player.text()

        await player.press("escape")
        await answer(player, "It is over", "Resolution 2", "Killed", "No", "12")
        assert campaign.investigator("Roland").earned == 12
        await player.take_step("Choose a new investigator")
        assert "Roland" not in player.text()
        await player.open("Agnes Baker")
        await player.take_step("Agnes Baker")

    assert [(each.name, each.status) for each in saved().sides["A"].members] == [
        ("Roland Banks", "killed"),
        ("Agnes Baker", "playing"),
    ]
    assert "06059" in saved().investigator("Agnes").deck.cards


async def test_two_groups_exchange_messages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    b = started("dream-eaters", ["daisy-walker"], save="b", group="B", code="owl")
    report(b, "1b", "joins", "R1", "standing", "0", "nobody")
    (tmp_path / "theirs.json").write_text(b.message(), encoding="utf-8")
    (tmp_path / "foreign.json").write_text(b.message().replace("owl", "bat"), encoding="utf-8")
    a = started("dream-eaters", ["roland-banks"], save="a", group="A", code="owl")
    report(a, "1a", "R1", "standing", "no", "0", "nobody")

    async with playing(a) as player:
        await answer(player, "Of your quest", "Take the other group's")
        await player.fill("foreign.json")
        assert "from another campaign" in player.text()
        await player.fill("theirs.json")
        await player.take_step(None)
        assert "1 Write message 1" in player.text(), "the other group is still waiting"
        await player.take_step("Write message 1")
        await player.press("enter")
        assert "Write message 1" not in player.text()

    b.receive((tmp_path / "message-1-from-A.json").read_bytes())
    assert "the dreamers grow weaker" in a.sides["A"].record
    assert (a.sides["A"].bag.count("elder thing"), b.sides["B"].bag.count("elder thing")) == (1, 3)


async def test_corrections_stay_text_and_can_be_undone_and_exported(tmp_path):
    campaign = at_first_interlude()
    campaign.choose("warning")
    async with playing(campaign) as player:
        await player.press("c")
        await player.open("B: The Web")
        await player.open("Record an entry")
        await player.fill("[bold]a note")
        await player.press("c")
        await player.open("Tony Morgan")
        await player.open("Mental trauma")
        await player.fill("2")
        assert campaign.investigator("Tony").mental_trauma == 2

        await player.press("u", "e")
        await player.fill(str(tmp_path / "log.md"))
        assert "Recorded: [bold]a note." in player.text()

    assert saved().investigator("Tony").mental_trauma == 0
    assert r"\[bold\]a note" in (tmp_path / "log.md").read_text(encoding="utf-8")


async def test_a_full_disk_is_shown_and_loses_nothing(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with playing(started()) as player:
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            await player.take_step("Set up Beyond")
            assert "Not saved" in player.text()
            await player.press("ctrl+c")
            assert "Your play is not saved" in player.text()
            assert saved().stage is Stage.READY
        await player.open("Try to save again")

        assert "Not saved" not in player.text()
        assert saved().stage is Stage.TABLE


async def test_after_another_process_has_saved_play_goes_on_in_a_copy():
    campaign = started()
    async with playing(campaign) as player:
        saved().correct("A", record=["theirs"])
        await player.take_step("Set up Beyond")

        assert "dream-eaters-2.json" in player.text()

    by_name = {path.stem: json.loads(path.read_bytes())["campaign"] for path in saved_campaigns()}
    assert by_name["dream-eaters"]["sides"]["A"]["log"][0]["text"] == "theirs"
    assert by_name["dream-eaters-2"]["current"]["part"] == "table"


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_screens_look_as_they_did(size):
    """To accept a change, run `python tools/snapshots.py`."""
    for name, text in (await campaign_snapshots(size)).items():
        assert text == (FOLDER / name).read_text(encoding="utf-8"), name
