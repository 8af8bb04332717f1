"""The rulings that a case cannot show: on decks, on the flow of a whole round, or on a card that is not playable."""

import pytest

from arkham.catalog import Keyword, catalog
from arkham.content.common.weakness_pool import playable_basic_weaknesses
from arkham.decks import Deck, bonded_cards, check_deck, load_deck, price_upgrade
from arkham.rules import do, piles
from arkham.rules.terms import HAND
from arkham.testing import Table
from tests.rules import props


def faults(investigator, cards, code):
    """The rules that one card breaks in a deck."""
    problems = check_deck(Deck(name="Test", investigator=investigator, cards=cards)).problems
    return [problem.rule for problem in problems if code in problem.cards]


@pytest.mark.parametrize(
    ("investigator", "signature"),
    [("01001", "01006"), ("01002", "01008"), ("01003", "01010"), ("01004", "01012"), ("01005", "01014")],
)
def test_a_signature_card_has_no_level_and_one_copy(investigator, signature):
    assert catalog()[signature].level is None
    assert not faults(investigator, {signature: 1}, signature)
    assert faults(investigator, {signature: 2}, signature)


@pytest.mark.parametrize(
    ("summoner", "bonded", "in_the_box"),
    [
        ("06018", "06019", 3),
        ("06021", "06022", 1),
        ("06024", "06025", 2),
        ("06027", "06028", 2),
        ("06030", "06031", 1),
        ("06030", "06032", 1),
        ("06030", "06033", 1),
        ("06276", "06277", 1),
        ("06282", "06283", 2),
        ("06330", "06331", 3),
    ],
)
def test_as_many_bonded_cards_are_set_aside_as_came_in_the_box(summoner, bonded, in_the_box):
    assert [bonded_cards([summoner] * copies).count(bonded) for copies in (1, 2)] == [in_the_box] * 2


def price(old, new):
    return price_upgrade(*[Deck(name="Test", investigator="01002", cards=cards) for cards in (old, new)]).xp


def test_the_places_that_versatile_adds_are_filled_for_free():
    old = load_deck("roland-banks")
    level_0 = [
        "01019",
        "01031",
        "01032",
        "01034",
        "01035",
        "01036",
        "01038",
        "01072",
        "01089",
        "01090",
        "01091",
        "01092",
    ]
    fresh = [code for code in level_0 if code not in old.cards]
    added = [dict.fromkeys(["06167", *fresh[:count]], 1) for count in (5, 6)]

    prices = [price_upgrade(old, old.model_copy(update={"cards": old.cards | cards})).xp for cards in added]

    assert prices == [2, 2 + 1]


@pytest.mark.parametrize("diary", ["06236", "06237", "06238"])
def test_an_upgraded_dream_diary_is_researched(diary):
    assert Keyword.RESEARCHED in catalog()[diary].keywords
    # It cannot be bought outright, so the level 0 has to be bought first.
    assert (price({"06112": 1}, {diary: 1}), price({"01086": 1}, {diary: 1})) == (3, 1 + 3)


def test_wish_eaters_healing_does_not_open_empty_vessel_to_vincent():
    assert faults(catalog().find("Vincent Lee").code, {"06276": 1}, "06276") == ["access"]


@pytest.mark.parametrize("seed", range(5))
def test_the_rituals_weakness_comes_from_the_pool_that_the_deck_drew_on(seed):
    table = Table(seed)
    roland = table.seat("Roland Banks")
    table.on_table("The Ritual Begins")

    table.run(lambda: do.advance_agenda(table.game), token=0)

    [weakness] = [card for card in table.game.cards if card.owner is roland.card and card.face.is_weakness]
    assert weakness.code in playable_basic_weaknesses(1)


def test_daring_taken_back_leaves_its_keywords_but_draws_nothing(table):
    tommy = table.seat("Tommy Muldoon", hand=["Daring", "Overpower"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=tommy)
    tommy.fight(ghoul, token="auto-fail", commit=["Daring"], pause=True)

    piles.place(tommy.find("Daring"), HAND, tommy.card)
    table.resume()

    assert (tommy.damage, sorted(props.names(tommy.hand))) == (1, ["Daring", "Overpower"])


SHAPELESS = props.enemy("Shapeless Thing", evade=None)


def test_delilah_cannot_aim_at_an_enemy_without_an_evade_value(table):
    tony = table.seat("Tony Morgan", in_play=["Delilah O'Rourke"])
    enemies = [table.spawn(name, exhausted=True) for name in ("Ghoul Minion", SHAPELESS)]

    assert [tony.can("use", "Delilah O'Rourke", enemy) for enemy in enemies] == [True, False]


@pytest.mark.parametrize(("enemy", "is_offered"), [("Flesh-Eater", True), (SHAPELESS, False)])
def test_sharpshooter_cannot_use_an_evade_value_that_is_missing(table, enemy, is_offered):
    tony = table.seat("Tony Morgan", in_play=["Sharpshooter", ".41 Derringer"])
    table.spawn(enemy, engaged_with=tony)

    tony.use(".41 Derringer", token=0)
    tony.use("Sharpshooter")

    assert any("evade" in label for label in table.labels) is is_offered
    if table.prompt is not None:
        tony.choose(tony.options()[0])


def test_no_window_opens_between_the_last_turn_cut_short_and_the_enemy_phase(table):
    tony = table.seat("Tony Morgan", hand=["Dynamite Blast", "Let God sort them out..."], in_play=["Beat Cop"])
    table.seat("Roland Banks", in_play=["Beat Cop (2)"]).had_turn = True
    for enemy in ("Ravenous Ghoul", "Young Deep One", "Ghoul Priest"):
        table.spawn(enemy, exhausted=True)
    tony.play("Dynamite Blast")
    tony.choose(*[tony] * 3)
    table.seats[1].choose(*[table.seats[1]] * 3)
    game = table.as_game()

    game.choose(next(option for option in game.decision.options if "Let God" in option.label))

    assert (game.decision.kind, game.view(0).phase) == ("window", "enemy")
