"""Syncing made-up cards, from the API and from a checkout."""

import json

import pytest

from arkham.catalog import ArkhamError, catalog, printed_wording, storing
from arkham.catalog.syncing import sync_cards
from arkham.cli import main
from arkham.decks import check_deck, parse_deck

API = "arkhamdb.com/api/public/"
CARDS = "cards/?encounter=1"
NEW = {"pack_code": "attic", "quantity": 1, "faction_code": "seeker"}
MACHETE = {"code": "01020", "name": "Machete", "pack_code": "core", "text": "<b>Swing</b> it."}
LAMP = NEW | {"code": "40003", "name": "Oil Lamp", "type_code": "asset", "xp": 0, "deck_limit": 2, "text": "Fast."}
DIARY = NEW | {"code": "40002", "name": "Ada's Diary", "type_code": "asset"}
ADA = NEW | {
    "code": "40001",
    "name": "Ada Lowe",
    "type_code": "investigator",
    "deck_options": [{"faction": ["seeker"]}],
}
PARSED = [
    ADA
    | {
        "deck_requirements": {
            "size": 2,
            "card": {"40002": {"40002": "40002"}},
            "random": [{"target": "subtype", "value": "basicweakness"}],
        }
    },
    DIARY | {"restrictions": {"investigator": {"40001": "40001"}}},
]
WRITTEN = [
    ADA | {"deck_requirements": "size:2, card:40002, random:subtype:basicweakness"},
    DIARY | {"restrictions": "investigator:40001"},
]
PACK = {"code": "attic", "name": "The Attic Box", "position": 1}
TABOO = {"code": "099", "date_start": "2040-01-01", "cards": [{"code": "40003", "deck_limit": 0}]}
GERMAN = [{"code": "40003", "name": "Öllampe"}]
ADAS_DECK = "Ada Lowe\nAda's Diary\n2x Öllampe\n1 random basic weakness"


@pytest.fixture
def api(site):
    monday = {"Last_Modified": "Mon, 01 Jan 2024 00:00:00 GMT"}
    site.serve(API + "packs/", [PACK | {"cycle_position": 40}], **monday)
    site.serve(API + "taboos/", [TABOO | {"cards": json.dumps(TABOO["cards"])}], **monday)
    site.serve(API + CARDS, [MACHETE, LAMP, *PARSED], **monday)
    site.serve("de." + API + CARDS, GERMAN, **monday)
    return site


@pytest.fixture
def checkout(tmp_path):
    files = {
        "cycles.json": [{"code": "attic", "position": 40}],
        "packs.json": [PACK | {"cycle_code": "attic"}],
        "taboos.json": [TABOO],
        "pack/attic/attic.json": [MACHETE, LAMP, *WRITTEN],
        "translations/de/pack/attic/attic.json": GERMAN,
    }
    for name, contents in files.items():
        path = tmp_path / "checkout" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(contents), encoding="utf-8-sig")
    return tmp_path / "checkout"


def stored(tmp_path):
    return {path.name: path.read_bytes() for path in (tmp_path / "home" / "cards").iterdir()}


@pytest.mark.parametrize("from_checkout", [False, True])
def test_newer_cards_translations_and_taboo_lists_arrive(api, checkout, from_checkout):
    report = sync_cards(checkout if from_checkout else None, "de")
    assert report == ("de", 4, 1, 3, 1, ())
    assert bool(api.requests) != from_checkout
    assert check_deck(parse_deck(ADAS_DECK).deck).valid
    assert [problem.rule for problem in check_deck(parse_deck(ADAS_DECK, taboo="latest").deck).problems] == ["taboo"]
    assert (printed_wording()["40003"].text, printed_wording("en")["40003"].name) == ("Fast.", "Oil Lamp")


def test_an_unchanged_site_sends_nothing_again(api, tmp_path):
    sync_cards()
    before = stored(tmp_path)
    sync_cards()
    assert [status for _, status in api.requests] == [200] * 3 + [304] * 3
    assert stored(tmp_path) == before


def test_a_card_that_cannot_be_understood_is_left_out_by_name(api):
    api.serve(API + CARDS, [MACHETE, LAMP, PARSED[0] | {"deck_options": [{"novelty": 1}]}, PARSED[1]])
    report = sync_cards()
    assert report.left_out == (
        "card 40001: field deck_options: unknown key 'novelty'",
        "card 40002: it depends on card 40001",
    )
    assert [code in catalog() for code in ("40001", "40002", "40003")] == [False, False, True]


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"status": 500}, "having trouble"),
        ({"status": 302, "Location": "/login"}, "status 302"),
        ({}, "reply is empty"),
        ({"body": "<html>"}, "not JSON"),
        ({"body": [{"name": "No code"}]}, "record 1, field code"),
        ({"body": [MACHETE | {"text": 7}]}, "card 01020, field text"),
    ],
)
def test_a_failed_sync_leaves_the_earlier_data(api, checkout, tmp_path, reply, message):
    sync_cards(checkout, "de")
    before = stored(tmp_path)
    api.serve(API + CARDS, **reply)
    with pytest.raises(ArkhamError, match=message):
        sync_cards()
    assert stored(tmp_path) == before


def test_so_does_a_full_disk(checkout, tmp_path, monkeypatch):
    sync_cards(checkout)
    before, written = stored(tmp_path), []

    def fill_up(file):
        written.append(file)
        if len(written) == 3:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(storing.os, "fsync", fill_up)
    with pytest.raises(ArkhamError, match="No space left"):
        sync_cards(checkout, "de")
    assert stored(tmp_path) == before


def test_a_missing_language_lists_the_others(checkout):
    with pytest.raises(ArkhamError, match="no translation into fr; it has de, en"):
        sync_cards(checkout, "fr")


def test_the_commands(checkout, tmp_path, capsys):
    (tmp_path / "home" / "cards").mkdir(parents=True)
    (tmp_path / "home" / "cards" / "facts.json").write_text("damaged", encoding="utf-8")
    assert main(["cards", "sync", "--from", str(checkout), "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["new_cards"] == 3
    assert "Converting 4 cards" in printed.err

    assert main(["cards", "show", "machete"]) == 0
    assert "Swing it." in capsys.readouterr().out
    assert main(["cards", "search", "--text", "swing it", "--json"]) == 0
    assert [card["code"] for card in json.loads(capsys.readouterr().out)] == ["01020"]
