import shutil

import playthroughs
from arkham.game import replays

NAME = "the-midnight-masks"


def test_a_playthrough_that_differs_is_shown_and_a_refresh_keeps_its_choices(tmp_path, capsys, monkeypatch):
    path = tmp_path / f"{NAME}.replay.json"
    shutil.copy(playthroughs.FOLDER / path.name, path)
    stored = replays.read(path)
    first = stored.frames[0].model_copy(update={"changes": stored.frames[0].changes | {"round": "99"}})
    replays.write(stored.model_copy(update={"frames": [first, *stored.frames[1:]]}), path)
    monkeypatch.setattr(playthroughs, "_NEW_GAMES", 0)

    assert playthroughs.main([NAME], tmp_path) == 1
    assert "recorded: 99" in capsys.readouterr().out
    assert playthroughs.main([NAME, "--refresh"], tmp_path) == 0
    refreshed = replays.read(path)
    assert refreshed.frames[0].changes["round"] != "99"
    assert refreshed.steps[:3] == stored.steps[:3]
