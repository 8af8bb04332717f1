import pytest

from arkham.catalog import catalog
from arkham.decks import Deck, DeckError, deck_experience, standalone_weaknesses


def experience(cards, investigator="01001", **fields):
    codes = {catalog().find(name).code: copies for name, copies in cards.items()}
    return deck_experience(Deck(name="", investigator=investigator, cards=codes, **fields))


def test_each_copy_costs_its_level():
    assert experience({"Beat Cop (2)": 2, "Shotgun (4)": 1, "Machete": 2, "Cover Up": 1}) == 8


def test_exceptional_costs_double():
    assert experience({"Ace in the Hole (3)": 1}) == 6


def test_only_the_first_copy_of_a_myriad_title_counts():
    assert experience({"Easy Mark (1)": 3}) == 1
    assert experience({"Empower Self (Stamina)": 1, "Empower Self (Acuity)": 1}) == 2


def test_a_taboo_list_reprices_cards():
    assert experience({"Machete": 2}, taboo=1) == 4


def test_copies_share_an_upgrade_sheet():
    assert experience({"Hunter's Armor": 2}, choices={"cus_09021": "0|1,2|2,3|1"}) == 4
    with pytest.raises(DeckError, match="Hunter's Armor"):
        experience({"Hunter's Armor": 2}, choices={"cus_09021": "many"})


def test_an_extra_deck_counts():
    assert experience({}, "02004", back="90049", choices={"extra_deck": "01028,01018"}) == 2


@pytest.mark.parametrize(("total", "weaknesses"), [(0, 0), (9, 0), (10, 1), (19, 1), (20, 2), (30, 3), (49, 4)])
def test_the_standalone_table(total, weaknesses):
    assert standalone_weaknesses(total) == weaknesses


@pytest.mark.parametrize("total", [-1, 50, 51])
def test_experience_off_the_table_is_refused(total):
    with pytest.raises(DeckError, match=str(total)):
        standalone_weaknesses(total)
