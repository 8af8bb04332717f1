"""The bundled decks, against deckbuilding rules written out here from the investigators' cards."""

from collections import Counter

import pytest

from arkham.catalog import CardType, Keyword, catalog
from arkham.decks import bundled_decks, check_deck, deck_experience, load_deck

# Investigator, deck size, classes open at level 0, secondary classes to choose from, signature cards.
RULES = {
    "roland-banks": ("01001", 30, {"guardian", "seeker"}, set(), {"01006": 1, "01007": 1}),
    "daisy-walker": ("01002", 30, {"seeker", "mystic"}, set(), {"01008": 1, "01009": 1}),
    "skids-otoole": ("01003", 30, {"rogue", "guardian"}, set(), {"01010": 1, "01011": 1}),
    "agnes-baker": ("01004", 30, {"mystic", "survivor"}, set(), {"01012": 1, "01013": 1}),
    "wendy-adams": ("01005", 30, {"survivor", "rogue"}, set(), {"01014": 1, "01015": 1}),
    "tommy-muldoon": ("06001", 30, {"guardian", "survivor"}, set(), {"06006": 1, "06007": 1}),
    "mandy-thompson": ("06002", 30, {"seeker"}, {"mystic", "rogue", "survivor"}, {"06008": 1, "06009": 1}),
    "tony-morgan": ("06003", 30, {"rogue"}, {"guardian", "seeker", "survivor"}, {"06010": 1, "06011": 2, "06012": 1}),
    "luke-robinson": ("06004", 30, {"mystic", "seeker"}, set(), {"06013": 1, "06014": 1}),
    "patrice-hathaway": ("06005", 42, {"survivor", "mystic"}, set(), {"06016": 1, "06017": 1}),
}


def test_there_is_a_deck_for_each_investigator():
    assert bundled_decks() == sorted(RULES)


@pytest.mark.parametrize("name", RULES)
def test_the_deck_is_legal(name):
    investigator, size, classes, secondary_classes, signatures = RULES[name]
    deck = load_deck(name)
    required = signatures | {"01000": 1}
    chosen = [catalog()[code] for code in Counter(deck.cards).elements() if code not in required]

    assert check_deck(deck, players=1, standalone=True).problems == ()
    assert deck.investigator == investigator
    assert {code: deck.cards.get(code) for code in required} == required
    assert len(chosen) == size == int(deck.choices.get("deck_size_selected", size))
    assert {card.level for card in chosen} == {0}
    assert {card.pack for card in chosen} <= {"core", "tde"}
    assert deck_experience(deck) == 0
    titles = Counter(card.name for card in chosen)
    for card in chosen:
        assert titles[card.name] <= (3 if Keyword.MYRIAD in card.keywords else 2)

    borrowed = [card for card in chosen if not {*classes, "neutral"}.intersection(card.classes)]
    assert deck.choices.get("faction_selected") in (secondary_classes or {None})
    assert len(borrowed) <= (10 if secondary_classes else 0)
    for card in borrowed:
        assert card.classes == (deck.choices["faction_selected"],)
        assert card.type in (CardType.EVENT, CardType.SKILL)
