"""The converter, on a made-up checkout."""

import json

import pytest

from arkham.catalog import Keyword, Uses, load_catalog
from arkham.catalog.converter.keywords import parse_keywords
from convert_cards import main

COMMON = {"pack_code": "core", "quantity": 1, "faction_code": "neutral"}
LAMP = COMMON | {"code": "70001", "name": "Lamp", "type_code": "asset", "cost": -2, "text": "Fast.\nSecret wording."}
SHED = COMMON | {"code": "70002", "name": "Shed", "type_code": "location", "double_sided": True, "back_name": "Door"}
COPY = {"code": "70003", "pack_code": "core", "quantity": 2, "duplicate_of": "70001"}
SYMBOLS = {"70002": {"revealed": {"symbol": "moon", "connections": ["t"]}, "unrevealed": {"symbol": "star"}}}


@pytest.fixture
def convert(tmp_path):
    def convert(cards, symbols=None):
        files = {
            "cycles.json": [{"code": "core", "position": 1}],
            "packs.json": [{"code": "core", "name": "Box", "cycle_code": "core", "position": 1}],
            "taboos.json": [
                {"code": "001", "date_start": "2020-01-01", "cards": [{"code": "70001", "text": "Secret"}]}
            ],
            "pack/core/core.json": cards,
            "symbols.json": symbols,
        }
        (tmp_path / "pack" / "core").mkdir(parents=True, exist_ok=True)
        for name, contents in files.items():
            (tmp_path / name).write_text(json.dumps(contents), encoding="utf-8")
        flags = ["--locations", str(tmp_path / "symbols.json")] if symbols else []
        return main([str(tmp_path), "--output", str(tmp_path / "out"), *flags])

    return convert


def written(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in (folder / "out").rglob("*.json")}


def test_facts_are_kept_and_wording_is_not(convert, tmp_path):
    assert convert([LAMP, SHED, COPY], SYMBOLS) == 0
    cards = load_catalog(tmp_path / "out")
    assert (cards["70003"].cost, cards["70003"].keywords, cards["70003"].quantity) == ("X", {Keyword.FAST}, 2)
    assert (cards["70002"].symbol, cards["70002"].unrevealed.symbol) == ("moon", "star")
    assert cards.taboo(1).changes_text("70003")
    assert "Secret" not in "".join(written(tmp_path).values())


def test_symbols_outlive_a_run_without_the_flag(convert, tmp_path):
    convert([LAMP, SHED], SYMBOLS)
    before = written(tmp_path)
    assert convert([LAMP, SHED]) == 0
    assert written(tmp_path) == before


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (LAMP | {"xp": 9}, "card 70001, field level"),
        (LAMP | {"deck_requirements": "colour:red"}, "card 70001: field deck_requirements"),
        (COPY, "card 70003, field duplicate_of"),
        (SHED, "card 70002: no symbols"),
    ],
)
def test_a_bad_record_is_named_and_nothing_is_written(convert, tmp_path, capsys, card, message):
    assert convert([card]) == 2
    assert f"core.json: {message}" in capsys.readouterr().err
    assert written(tmp_path) == {}


@pytest.mark.parametrize(
    ("text", "keywords"),
    [
        ("Ann deck only. Permanent.", {Keyword.PERMANENT}),
        ("<b>Spawn</b> - Shed.\nAloof. Hunter.", {Keyword.ALOOF, Keyword.HUNTER}),
        ("Bonded (Mr. Lamp). Seal (0).", {Keyword.BONDED, Keyword.SEAL}),
        ('Each moth gains: "Alert. Hunter. Massive."', set()),
        ("Moths gain swarming 2. Lamp gains surge.", set()),
        ("[action]: Wave. Fast.", set()),
    ],
)
def test_only_a_cards_own_keywords_count(text, keywords):
    assert parse_keywords(text).keywords == keywords


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        ("Uses (1 charge).", Uses(kind="charges", count=1)),
        ("Uses (1 supply).", Uses(kind="supplies", count=1)),
        ("Fast. Uses (X ammo).", Uses(kind="ammo", count="X")),
        ("Uses (1 secret for each moth).", Uses(kind="secrets", count="X")),
        ("Uses (2 [per_investigator] wicks).", Uses(kind="wicks", count=2, per_investigator=True)),
        ('Lamps gain "Uses (2 ammo)."', None),
    ],
)
def test_uses(text, uses):
    assert parse_keywords(text).uses == uses
