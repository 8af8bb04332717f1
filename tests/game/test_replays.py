import json
import signal
from pathlib import Path

import pytest

from arkham import Game
from arkham.content.scenarios.base import playable_scenarios
from arkham.game import replays
from arkham.game.replays import ReplayError, faults
from arkham.game.replays.trial import Probe
from arkham.game.starting import make_plan, starting_state
from arkham.rules import piles, pools
from arkham.rules.actions import basic
from arkham.rules.faces import face
from arkham.rules.terms import Zone
from arkham.testing import Table, replay
from arkham.testing.replaying import account

HERE = Path(__file__).parent


@pytest.fixture
def game():
    """Roland, in the Study with 5 resources, gains one twice."""
    table = Table()
    table.seat("Roland Banks", hand=["Knife"], at=table.location("Study", clues=2))
    game = table.as_game()
    game.choose("resource")
    game.choose("resource")
    return game


@pytest.fixture
def stored(game, tmp_path):
    game.save_replay(tmp_path / "game.replay.json")
    return tmp_path / "game.replay.json"


def change_the_second_gain(monkeypatch, effect):

    def gain(you, amount, **_):
        you.resources += amount
        if you.resources == 7:
            effect(you)

    monkeypatch.setattr(basic, "gain_resources", gain)


def one_more(you):
    you.resources += 1


@pytest.mark.parametrize("scenario", [scenario.name for scenario in playable_scenarios()])
def test_each_scenario_plays_as_it_was_stored(scenario):
    path = HERE / "playthroughs" / f"{scenario}.replay.json"
    result = replay(path)

    assert result.status == "same", "\n".join([*account(result), "If that is meant: tools/playthroughs.py --refresh"])
    assert replays.read(path).frames[-1].asks == ""


def test_the_first_format_still_opens():
    sample = replays.read(HERE / "saves" / "replay-format-1.json")

    assert sample.steps[:2] == ["resource", Probe("reload")]
    assert replays.rerun(sample).status == "same"


@pytest.mark.interpreted
def test_a_changed_rule_is_shown_at_its_step_with_both_values(stored, monkeypatch):
    change_the_second_gain(monkeypatch, one_more)
    result = replay(stored)

    assert (result.status, result.moments[-1].number, result.passed) == ("different", 2, False)
    [difference] = result.differences
    assert (difference.recorded, difference.now) == ("7 resources, 1 actions", "8 resources, 1 actions")


@pytest.mark.interpreted
def test_a_card_that_moves_and_an_option_that_goes_are_named(stored, monkeypatch):
    change_the_second_gain(monkeypatch, lambda you: piles.place(you.hand[0], Zone.DISCARD, you))

    assert [(each.subject, each.recorded, each.now) for each in replay(stored).differences] == [
        ("Knife", "hand of Roland Banks", "discard of Roland Banks"),
        ("play:01086", "on offer", "not on offer"),
    ]


def test_shifted_handles_are_no_difference(game, tmp_path):
    game.choose(next(option for option in game.decision.options if option.kind == "investigate"))
    recorded = replays.record_game(game._timeline)
    cards = [card.model_copy(update={"handle": card.handle + 500}) for card in recorded.start.cards]
    shifted = recorded.model_copy(update={"start": recorded.start.model_copy(update={"cards": cards})})

    assert len(recorded.steps) == 3
    assert replays.rerun(shifted).status == "same"


@pytest.mark.interpreted
def test_a_defeat_that_is_overdue_between_actions_is_a_fault(stored, monkeypatch):
    sound = basic.take_action

    async def planted(deed, steps):
        await sound(deed, steps)
        deed.you.damage = 9  # His whole health.

    monkeypatch.setattr(basic, "take_action", planted)

    assert "overdue" in replay(stored).fault


@pytest.mark.interpreted
def test_two_copies_of_a_unique_card_in_play_are_a_fault(stored, monkeypatch):
    change_the_second_gain(monkeypatch, lambda you: piles.create_all(you.game, [face("01117")] * 2, Zone.TABLE))

    assert "a unique card is in play twice" in replay(stored).fault


@pytest.mark.interpreted
def test_a_fault_recurs_until_it_is_fixed(game, monkeypatch):
    game.undo()
    with monkeypatch.context() as patch:
        change_the_second_gain(patch, lambda _: 1 / 0)
        recorded = replays.record_game(game._timeline, "resource", ZeroDivisionError())
        result = replays.rerun(recorded)

    assert (result.status, result.moments[-1].number, result.fault[:17]) == ("fault", 2, "ZeroDivisionError")
    assert replays.rerun(recorded).status == "fixed"


def test_a_fault_outside_the_rules_is_kept_and_never_called_fixed(game):
    recorded = replays.record_game(game._timeline, None, KeyError("in a bot"))

    assert (recorded.fault.recurs, "in a bot" in recorded.fault.traceback) == (False, True)
    assert replays.rerun(recorded).status == "same"


@pytest.mark.interpreted
def test_a_fault_in_the_set_up_is_step_0(monkeypatch):
    monkeypatch.setattr("arkham.rules.setup.piles.shuffle", lambda *_: 1 / 0)
    recorded = replays.record(starting_state(make_plan("1b", ["roland-banks"]), 1), [])

    assert [(moment.number, moment.did) for moment in replays.rerun(recorded).moments] == [(0, "The set-up")]
    assert recorded.fault.message.startswith("ZeroDivisionError")


@pytest.mark.skipif(not hasattr(signal, "SIGVTALRM"), reason="Windows has no such timer")
@pytest.mark.interpreted
def test_a_step_that_never_ends_is_a_fault(stored, monkeypatch):
    monkeypatch.setattr(faults, "LONGEST_STEP", 0.5)
    change_the_second_gain(monkeypatch, lambda _: [None for _ in iter(int, 1) if not int])

    assert replay(stored).fault.startswith("EndlessStepError")


def test_rigged_tokens_resamples_and_a_real_bag_are_carried(tmp_path, play):
    game = Game.start("the-gathering", ["roland-banks"], seed=1, log=False)
    game.rig("skull", "elder sign")
    play(game, 8)
    game = game.resample(3)
    game.draw_by_hand()
    play(game, 8)
    game.save_replay(tmp_path / "replay")
    game.save(tmp_path / "save")

    assert replays.read(tmp_path / "replay").steps[0] == ("chaos", ("skull", "elder sign"))
    for name in ("replay", "save"):
        result = replay(tmp_path / name)
        assert (result.status, result.moments[-1].number) == ("same", len(game.choices) + 3)


@pytest.mark.interpreted
def test_a_save_parts_from_changed_rules_where_its_log_does(game, tmp_path, monkeypatch):
    game.choose("draw")
    game.save(tmp_path / "save")

    monkeypatch.setattr(basic, "gain_resources", lambda you, _, **__: pools.gain_resources(you, you.resources - 4))
    result = replay(tmp_path / "save")

    assert (result.status, result.moments[-1].number, result.differences[0].subject) == ("different", 2, "the log")


@pytest.mark.interpreted
def test_a_save_from_other_rules_exports_from_a_later_snapshot(game, tmp_path, monkeypatch):
    game.save(tmp_path / "save")
    change_the_second_gain(monkeypatch, one_more)
    Game.load(tmp_path / "save").save_replay(tmp_path / "replay")
    exported = replays.read(tmp_path / "replay")

    assert (exported.steps, exported.start.seats[0].resources) == ([], 7)
    assert "first 2 steps are left out" in exported.note


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_may_have_been_through_an_editor(stored, encoding):
    clean, text = replays.read(stored), stored.read_text(encoding="utf-8")
    stored.write_bytes(f"My game\n```json\n{text}```\n".replace("\n", "\r\n").encode(encoding))

    assert replays.read(stored) == clean


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda raw: raw.update(format=2), "replay format 2"),
        (lambda raw: raw.update(kind="deck"), "not a replay"),
        (lambda raw: raw.update(frames=[]), "damaged at frames"),
        (lambda raw: raw["frames"][1].pop("do"), "a step to do"),
        (lambda raw: raw["start"].update(lead=7), "damaged"),
        (lambda raw: raw["start"].update(scenario="nowhere"), "'nowhere'"),
        (lambda raw: raw.update(plugins=["some-cards"]), "needs the plugin 'some-cards'"),
    ],
)
def test_a_damaged_replay_is_refused_with_its_cause(stored, damage, cause):
    raw = json.loads(stored.read_text(encoding="utf-8"))
    damage(raw)
    stored.write_text(json.dumps(raw), encoding="utf-8")

    with pytest.raises(ReplayError, match=cause):
        replay(stored)
