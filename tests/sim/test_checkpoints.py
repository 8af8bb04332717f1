import json
from functools import partial
from pathlib import Path

import pytest

from arkham import ArkhamError
from arkham.sim import Stopped, compare, running, simulate
from arkham.sim.checkpoints import read_checkpoint
from arkham.sim.tallies import PairTally, Tally
from tests.sim.sample_bots import figures, wanderer

SAMPLES = Path(__file__).parent / "checkpoints"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.json"


@pytest.fixture
def run(path):
    return partial(simulate, what="1b", decks=["roland-banks"], bot="random", games=1, checkpoint=path)


def test_a_run_that_is_stopped_and_resumed_ends_as_if_it_never_was(run):
    played = []

    def bot(seed):
        played.append(seed)
        if played.count(7) == 1 == (seed == 7):
            raise KeyboardInterrupt
        return wanderer(seed)

    with pytest.raises(Stopped) as stop:
        run(bot=bot, games=5, seed=5)
    resumed = run(bot=bot, games=5)

    assert (stop.value.report.games, stop.value.report.as_dict()["complete"]) == (2, False)
    assert [seed for seed in played if seed] == [5, 6, 7, 7, 8, 9]
    assert figures(resumed) == figures(run(games=5, seed=5, checkpoint=None))


def test_a_comparison_resumes_too(path):
    run = partial(compare, "1b", "roland-banks", swaps=["Guts=Knife"], bot="random", seed=1)
    run(games=1, checkpoint=path)
    resumed, whole = run(games=2, checkpoint=path), run(games=2)

    assert (resumed.as_dict()["measures"], figures(resumed.b)) == (whole.as_dict()["measures"], figures(whole.b))


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"decks": ["daisy-walker"]}, "decks"),
        ({"difficulty": "hard"}, "set-up"),
        ({"bot": wanderer}, "bot"),
        ({"seed": 2}, "seed"),
        ({}, "engine"),
    ],
)
def test_a_run_cannot_resume_once_something_has_changed(run, path, monkeypatch, change, named):
    run(seed=1)
    before = path.read_bytes()
    if not change:
        monkeypatch.setattr(running, "engine_digest", lambda: "another")

    with pytest.raises(ArkhamError, match=f"its {named} changed"):
        run(**change)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "is damaged"),
        (lambda text: "[]", "not a checkpoint"),
        (lambda text: text.replace('"format":1', '"format":2'), "newer version"),
        (lambda text: text.replace('"simulate"', '"compare"'), "not a checkpoint of `simulate`"),
        (lambda text: text.replace('"games":2', '"games":"many"'), "damaged at tally.games"),
        (lambda text: text.replace('"games":2', '"games":3'), "do not add up"),
    ],
)
def test_a_file_that_is_no_sound_checkpoint_is_refused_and_kept(run, path, damage, cause):
    path.write_text(text := damage((SAMPLES / "simulate-1.json").read_text(encoding="utf-8")), encoding="utf-8")

    with pytest.raises(ArkhamError, match=cause):
        run()
    assert path.read_text(encoding="utf-8") == text


def test_checkpoints_of_format_1_open():
    single = read_checkpoint(SAMPLES / "simulate-1.json", Tally)
    pair = read_checkpoint(SAMPLES / "compare-1.json", PairTally)
    rounds = json.loads((SAMPLES / "simulate-1.json").read_bytes())["tally"]["scenarios"]["waking-nightmare"]["rounds"]

    assert (single.seed, single.tally.games, pair.tally.differences["wins"].total()) == (1, 2, 2)
    assert single.tally.scenarios["waking-nightmare"].rounds == {int(value): times for value, times in rounds.items()}
