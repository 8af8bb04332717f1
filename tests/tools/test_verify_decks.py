import json

import pytest

from arkham.decks import export_deck, load_deck
from verify_decks import main


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "published").mkdir()
    (tmp_path / "published" / "tony.json").write_text(export_deck(load_deck("tony-morgan")), encoding="utf-8")
    (tmp_path / "old.txt").write_text("Roland Banks\n1x Beat Cop", encoding="utf-8")
    (tmp_path / "new.txt").write_text("Roland Banks\n1x Beat Cop (2)", encoding="utf-8")
    expected = {
        "validation": [{"file": "old.txt", "valid": False}],
        "upgrades": [{"before": "old.txt", "after": "new.txt", "xp": 3}],
    }
    (tmp_path / "expected.json").write_text(json.dumps(expected), encoding="utf-8")
    return str(tmp_path)


@pytest.mark.parametrize(("overruled", "status"), [([], 1), (["new.txt=2"], 0), (["new.txt=2", "old.txt=legal"], 1)])
def test_a_difference_fails_unless_overruled(folder, capsys, overruled, status):
    assert main([folder, *(f"--overrule={each}" for each in overruled)]) == status
    out = capsys.readouterr().out
    assert "0 of 1 prices as expected\n  new.txt: expected 3, found 2" in out
    assert "1 of 1 published decks" in out


def test_bad_input(folder):
    assert main([folder, "--overrule=absent.json=1"]) == 2
    assert main([folder + "/published"]) == 2
