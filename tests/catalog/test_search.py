import pytest

from arkham.catalog import CatalogError, catalog, playable_codes, search_cards


@pytest.mark.parametrize(
    ("query", "codes"),
    [
        ({"name": "beat cop"}, ["01018", "01028"]),
        ({"name": "entomology"}, ["01033"]),
        ({"name": "beat cop", "levels": range(1, 6)}, ["01028"]),
        ({"traits": ["weapon", "FIREARM"], "classes": ["guardian"], "packs": ["Core Set"]}, ["01016", "01029"]),
        (
            {"keywords": ["myriad"], "types": ["event"], "classes": ["rogue", "mystic"], "packs": ["tde"]},
            ["06026", "06029"],
        ),
        ({"name": "machete", "packs": ["rcore"]}, ["01520"]),
        ({"name": "!!!"}, []),
    ],
)
def test_search(query, codes):
    assert [card.code for card in search_cards(**query)] == codes


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"traits": ["Spel"]}, "Did you mean Spell"),
        ({"classes": ["wizard"]}, "Give one of: guardian, mystic"),
        ({"packs": ["Dream Eater"]}, "Did you mean The Dream-Eaters"),
    ],
)
def test_an_unknown_word_is_an_error_not_an_empty_list(query, message):
    with pytest.raises(CatalogError, match=message):
        search_cards(**query)


def test_playable_codes_are_first_printings():
    assert {catalog().original(code).code for code in playable_codes()} == playable_codes()
