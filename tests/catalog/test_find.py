import pytest

from arkham.catalog import AmbiguousCardError, CardType, UnknownCardError, catalog

cards = catalog()


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("01020", "01020"),
        ("01520", "01020"),
        ("  MACHETE ", "01020"),
        ("Beat Cop", "01018"),
        ("Beat Cop (0)", "01018"),
        ("beat cop (2)", "01028"),
        ("Beat Cop [2]", "01028"),
        ("Cat Burglar", "01055"),
        ("“Skids” O’Toole", "01003"),
        ("Umordhoth", "01157"),
        ("Roland Banks", "01001"),
        ("90024", "90024"),
        ("Cover Up", "01007"),
        ("Tommy Muldoon (The Rookie Cop)", "06001"),
        ("Dream Diary (3) (Dreams of a Madman)", "06237"),
        ("Dream Diary (Dreams of a Madman) (3)", "06237"),
        ("Dream-Gate", "06015a"),
        ("Dream-Gate (Pointless Reality)", "06015b"),
        ("Hank Samson", "10015"),
        ("Entering the Underworld (v. II)", "06251"),
    ],
)
def test_find(name, code):
    assert cards.find(name).code == code


def test_every_card_answers_to_its_label():
    for card in cards:
        if not card.is_back and card.bonded_to != card.name and not card.reprint_of and not card.alternate_of:
            assert card in cards.matches(card.label), card.code


def test_a_type_tells_namesakes_apart():
    assert cards.find("Jim Culver", CardType.INVESTIGATOR).code == "02004"
    with pytest.raises(UnknownCardError):
        cards.find("01020", CardType.ENEMY)


def test_an_ambiguous_name_lists_its_candidates():
    with pytest.raises(AmbiguousCardError, match=r"06001 .*The Rookie Cop.*60151 .*The Officer") as caught:
        cards.find("Tommy Muldoon")
    assert [card.code for card in caught.value.candidates] == ["06001", "60151"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("Machette", "Did you mean Machete"), ("Milan", "Dr. Milan Christopher"), ("Beat Cop (5)", r"Beat Cop \(2\)")],
)
def test_a_wrong_name_gets_suggestions(name, message):
    with pytest.raises(UnknownCardError, match=message):
        cards.find(name)


@pytest.mark.parametrize("name", ["", "()", "zzzzqqqq", "99999"])
def test_nonsense_gets_no_suggestion(name):
    with pytest.raises(UnknownCardError) as caught:
        cards.find(name)
    assert "Did you mean" not in str(caught.value)


def test_a_story_card_does_not_hide_a_player_card_that_has_no_level_0():
    assert [card.code for card in cards.matches("The Red-Gloved Man")] == ["02310", "09692"]
    assert cards.find("The Red-Gloved Man (5)").code == "02310"


def test_every_player_card_without_a_level_0_answers_to_its_bare_title():
    def fits_any_deck(card):
        return not card.signature_of

    for title in {card.name for card in cards if card.level}:
        assert any(card.level is not None for card in cards.matches(title, among=fits_any_deck)), title
