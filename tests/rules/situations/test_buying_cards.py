from arkham.decks import Deck, check_deck, deck_experience, price_upgrade

EASY_MARK, THREE_ACES = "06026", "06199"


def tony(cards):
    return Deck(name="Test", investigator="06003", cards=cards, choices={"faction_selected": "guardian"})


def test_two_myriad_titles_cost_two_experience_for_six_cards():
    before, after = tony({"01086": 2, "01087": 2, "01088": 2}), tony({EASY_MARK: 3, THREE_ACES: 3})

    assert price_upgrade(before, after, available=2).xp == 2
    assert deck_experience(after) - deck_experience(before) == 2
    assert "copies" not in [problem.rule for problem in check_deck(after).problems]
    assert "copies" in [problem.rule for problem in check_deck(tony({EASY_MARK: 4})).problems]
