import json

import pytest

from arkham.decks import Deck, DeckError, export_deck, load_deck

EXPORT = {"name": "Café patrol", "investigator_code": "01001", "slots": {"01020": 2}, "meta": "", "taboo_id": None}


@pytest.fixture
def load(tmp_path):
    def load(data=None, **changes):
        path = tmp_path / "deck.json"
        path.write_bytes(json.dumps(EXPORT | changes).encode() if data is None else data)
        return load_deck(path)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings_and_line_ends(load, encoding):
    text = json.dumps(EXPORT, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert load(text.encode(encoding)) == Deck(name="Café patrol", investigator="01001", cards={"01020": 2})


@pytest.mark.parametrize("empty", [None, [], {}, "", "{}"])
def test_every_spelling_of_an_empty_map(load, empty):
    deck = load(slots=empty, meta=empty)
    assert (deck.cards, deck.choices) == ({}, {})


def test_cards_taken_out_are_dropped(load):
    assert load(slots={"01020": 1, "01016": 0, "01000": -1}).cards == {"01020": 1}


def test_choices_alternates_and_taboo(load):
    meta = {"alternate_front": "90024", "alternate_back": "01501", "deck_size_selected": 40, "faction_1": "", "x": "y"}
    deck = load(meta=json.dumps(meta), taboo_id=3)
    assert (deck.front, deck.back, deck.taboo, deck.choices) == ("90024", None, 3, {"deck_size_selected": "40"})


def test_a_pick_in_any_letter_case(load):
    assert load(meta='{"faction_selected": " Guardian "}').choices == {"faction_selected": "guardian"}


def test_a_parallel_investigator_code_means_both_parallel_sides(load):
    deck = load(investigator_code="90024")
    assert (deck.investigator, deck.front, deck.back) == ("01001", "90024", "90024")


def test_brackets_in_a_description_are_not_nesting(load):
    assert load(description_md='"' + "[" * 100).name == "Café patrol"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"slots": {"01020": 10**9}}, "slots.01020"),
        ({"slots": {"01020": True}}, "slots.01020"),
        ({"slots": ["01020"]}, "slots"),
        ({"slots": {"77777": 1}}, "77777"),
        ({"investigator_code": "77777"}, "77777"),
        ({"investigator_code": "01020"}, "Machete is not an investigator"),
        ({"meta": "{"}, "field 'meta'.*not valid JSON"),
        ({"meta": '{"alternate_front": "90001"}'}, "Daisy Walker is not a version of Roland Banks"),
        ({"exile_string": "77777"}, "77777"),
        ({"slots": {"09021": 1}, "meta": '{"cus_09021": "many"}'}, "customizations of Hunter's Armor"),
        ({"investigator_code": "04244"}, "not an investigator that a deck can be built for"),
        ({"xp": float("nan")}, "holds NaN"),
        ({"taboo_id": 99}, "no taboo list 99"),
    ],
)
def test_a_bad_field_is_named(load, changes, message):
    with pytest.raises(DeckError, match=f"deck.json: .*{message}"):
        load(**changes)


BAD_FILES = {
    "is empty": b" ",
    "over 1 MB": b" " * 1_000_001,
    "nested too deeply": b"[" * 100_000,
    "not a text file": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "not valid JSON": b'{"slots": ',
    "number too long": b'{"xp": ' + b"9" * 10_000,
    "no investigator_code": b"{}",
    "holds 2 decks": json.dumps([EXPORT, EXPORT]).encode(),
    "formatted document": b"{\\rtf1 Roland Banks}",
    "is Machete, not 'Knife'": json.dumps(
        {"format": 1, "name": "", "investigator": "01001", "cards": [{"copies": 1, "code": "01020", "name": "Knife"}]}
    ).encode(),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_is_refused(load, message):
    with pytest.raises(DeckError, match=message):
        load(BAD_FILES[message])


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(DeckError, match="cannot be read"):
        load_deck(tmp_path)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("rolan-banks", "Did you mean roland-banks"),
        ("tony", "Did you mean tony-morgan"),
        ("missing.json", "bundled decks are agnes-baker"),
        ("12345", "give the whole link"),
        ("", "neither a file"),
        ("x" * 300, "neither a file"),
    ],
)
def test_an_unknown_name(name, message):
    with pytest.raises(DeckError, match=message):
        load_deck(name)


@pytest.mark.parametrize("wrapping", ["```json\n%s\n```", "My deck\n\n%s", "[%s]", '{"data": %s, "history": []}'])
def test_json_in_a_wrapping(load, wrapping):
    assert load((wrapping % json.dumps(EXPORT)).encode()).cards == {"01020": 2}


def test_an_export_keeps_every_field(load):
    meta = {"alternate_back": "90024", "cus_09021": "0|1", "banner_url": "x"}
    others = {"id": 7, "xp": 0, "description_md": "Über", "sideSlots": {"01029": 1}, "taboo_id": 3}
    others |= {"slots": {"01520": 2}, "ignoreDeckLimitSlots": {"01520": 1}, "exile_string": "02115,02115"}
    deck = load(meta=json.dumps(meta), **others)
    written = json.loads(export_deck(deck))
    assert {key: written[key] for key in others} == others
    assert json.loads(written["meta"]) == meta
    assert load(export_deck(deck).encode()) == deck
    from_text = load(export_deck(deck, "text").encode())
    assert (from_text.uncounted, from_text.exiled, from_text.choices) == ({"01020": 1}, deck.exiled, deck.choices)
