import pytest

from arkham.rules import do
from arkham.rules.terms import WILLPOWER
from tests.rules.props import names

ESSENCE = "Essence of the Dream"
UNTRANSLATED, EXPLORER, MADMAN, CHILD = "06112", "06236", "06237", "06238"


def test_the_untranslated_diary_fetches_the_essence_for_an_action(table):
    roland = table.seat("Roland Banks", in_play=[UNTRANSLATED], bonded=[ESSENCE])

    roland.use(UNTRANSLATED)

    assert (names(roland.hand), roland.actions, roland.can("use", UNTRANSLATED)) == ([ESSENCE], 2, False)


def test_succeeding_by_three_with_the_essence_interprets_the_dreams(table):
    roland = table.seat("Roland Banks", in_play=[UNTRANSLATED], hand=[ESSENCE])

    roland.test(WILLPOWER, 2, commit=[ESSENCE], token=0)
    roland.use(UNTRANSLATED)

    assert table.game.record == ("you have interpreted the dreams",)


@pytest.mark.parametrize(("committed", "token"), [(ESSENCE, -1), ("Unexpected Courage", 0)])
def test_nothing_less_interprets_them(table, committed, token):
    roland = table.seat("Roland Banks", in_play=[UNTRANSLATED], hand=[committed])

    roland.test(WILLPOWER, 2, commit=[committed], token=token)

    assert (table.prompt, table.game.record) == (None, ())


@pytest.mark.parametrize(
    "send",
    [do.discard, do.shuffle_away, lambda card: do.shuffle_in(card.game, [card], card.owner)],
    ids=["discarded", "shuffled alone", "shuffled with a hand"],
)
def test_the_essence_reaches_neither_discard_pile_nor_deck(table, send):
    roland = table.seat("Roland Banks", hand=[ESSENCE])

    table.run(lambda: send(roland.hand[0]))

    assert (names(roland.bonded), roland.discard, len(roland.deck)) == ([ESSENCE], [], 20)


@pytest.mark.parametrize("diary", [EXPLORER, MADMAN, CHILD])
def test_a_translated_diary_returns_the_essence_each_turn(table, diary):
    roland = table.seat("Roland Banks", in_play=[diary], hand=[ESSENCE])
    roland.test(WILLPOWER, 2, commit=[ESSENCE], token=0)
    assert (table.last_test[1], names(roland.bonded)) == (5, [ESSENCE])

    table.begin_turn(roland)
    roland.use(diary)

    assert names(roland.hand) == [ESSENCE]


@pytest.mark.parametrize(
    ("diary", "at", "engaged", "others", "value"),
    [
        (EXPLORER, "Cellar", False, 0, 7),
        (EXPLORER, "Study", True, 8, 5),
        (MADMAN, "Study", True, 0, 7),
        (MADMAN, "Cellar", False, 8, 5),
        (CHILD, "Study", False, 8, 7),
        (CHILD, "Cellar", True, 7, 5),
    ],
)
def test_each_diary_has_its_own_condition_for_two_more_icons(table, diary, at, engaged, others, value):
    roland = table.seat("Roland Banks", at=at, in_play=[diary], hand=[ESSENCE, *["Filler"] * others])
    if engaged:
        table.spawn("Ghoul Minion", engaged_with=roland)

    roland.test(WILLPOWER, 2, commit=[ESSENCE], token=0)

    assert table.last_test[1] == value


def test_a_diary_does_nothing_for_anothers_essence(table):
    roland = table.seat("Roland Banks", at="Cellar", hand=[ESSENCE])
    table.seat("Daisy Walker", in_play=[EXPLORER])

    roland.test(WILLPOWER, 2, commit=[ESSENCE], token=0)

    assert table.last_test[1] == 5


def test_gained_icons_count_double_against_dreamers_curse(table):
    roland = table.seat("Roland Banks", at="Cellar", in_play=[EXPLORER], hand=[ESSENCE])

    roland.encounter("Dreamer's Curse", commit=[ESSENCE], token=0)

    assert table.last_test[1] == 3 + 2 * 4
