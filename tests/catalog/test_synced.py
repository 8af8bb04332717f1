"""The stored formats of synced data, from samples of version 1."""

import shutil
from pathlib import Path

import pytest

from arkham.catalog import CatalogError, data_folder, load_catalog, printed_wording
from arkham.catalog.synced import read_facts


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ARKHAM_HOME", str(tmp_path))
    return Path(shutil.copytree(Path(__file__).parent / "samples" / "cards", tmp_path / "cards"))


def test_synced_facts_add_to_the_release_and_never_replace_it():
    cards = load_catalog(data_folder("cards"), read_facts())
    assert cards.find("ollampe").name == "Oil Lamp"
    assert cards.taboo(99).entries["40001"].xp_change == 1
    assert cards["01020"].name == "Machete"


def test_wording():
    assert printed_wording()["40001"].plain("text") == "Leuchtet für jeden Gast."
    with pytest.raises(CatalogError, match="sync --language fr"):
        printed_wording("fr")
    with pytest.raises(CatalogError, match="not a language code"):
        printed_wording("../de")


def test_another_version_says_what_to_do(home):
    (home / "facts.json").write_text('{"format": 2}', encoding="utf-8")
    with pytest.raises(CatalogError, match=r"field format: .*sync again"):
        read_facts()
