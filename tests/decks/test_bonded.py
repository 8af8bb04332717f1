import pytest

from arkham.catalog import catalog
from arkham.decks import bonded_cards


@pytest.mark.parametrize(
    ("deck", "set_aside"),
    [
        (["Machete"], []),
        (["Miss Doyle"], ["06031", "06032", "06033"]),
        (["Crystallizer of Dreams"], ["06025"] * 2),
        (["Crystallizer of Dreams"] * 2, ["06025"] * 2),
        (["Stargazing"], ["06028"] * 2),
        (["Summoned Hound"], ["06283"] * 2),
        (["Dream Diary", "Dream Diary (Dreams of a Child)"], ["06113"]),
        (["Gate Box", "Detached from Reality"], ["06015a"]),
        (["Detached from Reality"], ["06015a"]),
        (["Hank Samson"], ["10016a"]),
    ],
)
def test_bonded_cards(deck, set_aside):
    assert bonded_cards(catalog().find(name).code for name in deck) == set_aside
