import json
from pathlib import Path

import pytest

from arkham import Game, SaveError
from arkham.game import savefile

SAMPLES = Path(__file__).parent / "saves"


@pytest.fixture
def game(play):
    game = Game.start("1b", ["luke-robinson", "agnes-baker"], seed=11)
    play(game, 40)
    play(game, until=lambda decision: not decision.at_rest)
    return game


@pytest.fixture
def path(game, tmp_path):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def edit(path, change):
    data = json.loads(path.read_text(encoding="utf-8"))
    change(data)
    path.write_text(json.dumps(data), encoding="utf-8")


def test_a_save_goes_on_as_the_original(game, path, play, sight):
    loaded = Game.load(path)

    assert sight(loaded) == sight(game)
    assert play(loaded) == play(game)
    assert sight(loaded) == sight(game)


def test_undo_reaches_the_start_after_loading(game, path, sight):
    loaded = Game.load(path)
    while game.undo():
        assert loaded.undo()
        assert sight(loaded) == sight(game)


def test_a_finished_game_and_a_resampled_one_can_be_saved(game, path, play, sight):
    twin = game.resample(3)
    twin.rig("skull")
    play(game)

    for original in (game, twin):
        original.save(path)
        assert sight(Game.load(path)) == sight(original)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_have_rewritten_it(game, path, sight, encoding):
    text = json.dumps(json.loads(path.read_text(encoding="utf-8")), indent=1, ensure_ascii=False)
    path.write_text(text, encoding=encoding, newline="\r\n")

    assert sight(Game.load(path)) == sight(game)


def test_a_rules_change_to_earlier_play_does_not_strand_it(game, path, sight):
    edit(path, lambda data: data["journal"].__setitem__(0, "no longer legal"))
    loaded = Game.load(path)

    assert sight(loaded) == sight(game)
    with pytest.raises(SaveError, match="rules have changed"):
        all(loaded.undo() for _ in range(1000))
    assert loaded.decision is not None


def test_a_choice_that_is_no_longer_legal_is_dropped_with_a_notice(path):
    edit(path, lambda data: data["journal"].__setitem__(-1, "no longer legal"))
    loaded = Game.load(path)

    assert loaded.decision.at_rest
    assert "goes on from the last rest point" in loaded.log(0)[-1].text


def last_state(data):
    return data["snapshots"][-1]["state"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.update(format=99), "format 99"),
        (lambda data: data.pop("kind"), "not a saved game"),
        (lambda data: data.update(snapshots=[]), "do not match"),
        (lambda data: data.update(journal=[]), "do not match"),
        (lambda data: last_state(data).update(lead=7), "damaged"),
        (lambda data: last_state(data).update(step="tea"), "no step called 'tea'"),
        (lambda data: last_state(data).update(scenario="tea"), "no playable scenario"),
        (lambda data: last_state(data)["cards"][5].update(damage=-1), "cards.5.damage"),
        (lambda data: last_state(data)["cards"][5].update(code="09021"), "not playable"),
        (lambda data: last_state(data)["piles"]["encounter_deck"].pop(), "zones hold"),
    ],
)
def test_damage_is_named(path, change, message):
    edit(path, change)
    with pytest.raises(SaveError, match=message):
        Game.load(path)


@pytest.mark.parametrize(
    "content", [b"", b'{"kind": "arkham ga', b"\xff\xfe\x00", b"[" * 100_000, b"[1]"], ids=range(5)
)
def test_another_kind_of_file_is_refused(tmp_path, content):
    (tmp_path / "x").write_bytes(content)
    with pytest.raises(SaveError, match="not a saved game"):
        Game.load(tmp_path / "x")


def test_a_missing_or_huge_file_is_refused(path, monkeypatch):
    with pytest.raises(SaveError, match="cannot be read"):
        Game.load(path.with_name("missing"))
    monkeypatch.setattr(savefile, "LARGEST_FILE", 100)
    with pytest.raises(SaveError, match="larger than"):
        Game.load(path)


def test_a_failed_save_leaves_nothing_behind(game, tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(SaveError, match="cannot be written"):
        game.save(tmp_path / "taken")

    assert [found.name for found in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize("version", range(1, savefile.FORMAT + 1))
def test_a_save_of_every_format_opens_whole_and_plays_to_its_end(version, play):
    path = SAMPLES / f"format-{version}.json"
    stored = json.loads(path.read_text(encoding="utf-8"))
    game = Game.load(path)
    view, state = game.view(0), last_state(stored)

    assert [line.text for line in game.log(0)] == [entry[3] if entry[4] & 1 else entry[2] for entry in stored["log"]]
    assert (view.round, len(view.effects)) == (state["round"], len(state["effects"]))
    assert [you.resources for you in view.investigators] == [seat["resources"] for seat in state["seats"]]
    play(game)
    assert game.outcome is not None
