import json

import pytest

from arkham.catalog import CatalogError, load_catalog

LAMP = {"code": "70001", "name": "Lamp", "pack": "home", "type": "asset"}


def fault(folder, **contents):
    path = folder / "packs" / "home.json"
    path.parent.mkdir()
    heading = {"format": 1, "pack": {"code": "home", "name": "Home", "cycle": "home", "position": 1}}
    path.write_text(contents.get("text") or json.dumps(heading | contents), encoding="utf-8")
    with pytest.raises(CatalogError) as caught:
        load_catalog(folder)
    assert "\n" not in str(caught.value)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value).removeprefix(f"{path}: ")


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"cost": "two"}, "cost"),
        ({"cost": -1}, "cost"),
        ({"health": True}, "health"),
        ({"icons": {"luck": 1}}, "icons.luck"),
        ({"keywords": ["flying"]}, "keywords.0"),
        ({"helth": 2}, "helth"),
        ({"back": "70009"}, "back"),
        ({"pack": "away"}, "pack"),
    ],
)
def test_a_fault_names_file_card_and_field(tmp_path, change, field):
    assert fault(tmp_path, cards=[LAMP | change]).startswith(f"card 70001, field {field}: ")


def test_a_keyword_needs_its_value(tmp_path):
    assert fault(tmp_path, cards=[LAMP | {"keywords": ["swarming"]}]).startswith("card 70001: field swarming")


def test_a_card_without_a_code_is_named_by_position(tmp_path):
    assert fault(tmp_path, cards=[LAMP, {"name": "Rug"}]).startswith("card number 2, field code: ")


def test_a_code_is_used_once(tmp_path):
    assert "already used" in fault(tmp_path, cards=[LAMP, LAMP])


def test_reprints_cannot_go_in_a_circle(tmp_path):
    reprints = [{"code": "70001", "reprint_of": "70002"}, {"code": "70002", "reprint_of": "70001"}]
    assert "circle" in fault(tmp_path, reprints=reprints)


def test_another_format_version_is_the_fault_reported(tmp_path):
    assert fault(tmp_path, format=2, novelty=1).startswith("field format: ")


def test_broken_json(tmp_path):
    assert "Invalid JSON" in fault(tmp_path, text='{"format": ')


def test_an_empty_folder(tmp_path):
    with pytest.raises(CatalogError, match="no card files"):
        load_catalog(tmp_path)
