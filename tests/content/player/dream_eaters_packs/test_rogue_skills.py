import pytest

from arkham.rules.terms import AGILITY, COMBAT, WILLPOWER
from tests.rules.props import names

MOMENTUM = "Momentum"
ACES = "Three Aces"
DAREDEVIL = "Daredevil (2)"


@pytest.mark.parametrize(("first", "second"), [(0, 1), (3, 2), (5, 4), (6, 4)])
def test_momentum_eases_only_your_next_test_by_up_to_three(table, first, second):
    roland, daisy = table.seat("Roland Banks", hand=[MOMENTUM]), table.seat("Daisy Walker")
    roland.test(COMBAT, first, commit=[MOMENTUM], token=0)

    difficulties = []
    for tester in (daisy, roland, roland):
        tester.test(WILLPOWER, 4, token=0)
        difficulties.append(table.last_test[2])

    assert difficulties == [4, second, 4]


def test_momentum_ends_with_the_phase(table):
    roland = table.seat("Roland Banks", hand=[MOMENTUM])
    roland.test(COMBAT, 0, commit=[MOMENTUM], token=0)

    table.end_investigation_phase()
    roland.test(WILLPOWER, 4, token=0)

    assert table.last_test[2] == 4


def test_two_momentums_add_up_for_the_one_who_committed_them(table):
    roland = table.seat("Roland Banks", hand=[MOMENTUM] * 2)
    roland.test(COMBAT, 0, commit=[MOMENTUM] * 2, token=0)

    roland.test(WILLPOWER, 7, token=0)

    assert table.last_test[2] == 1


def test_three_aces_succeed_with_no_token_and_pay_once(table):
    roland = table.seat("Roland Banks", hand=[ACES] * 3)

    roland.test(AGILITY, 9, commit=[ACES] * 3)

    assert (table.last_test, names(roland.hand), roland.resources) == ((True, 5, 0), ["Filler"] * 3, 8)


def test_all_three_aces_must_be_yours(table):
    roland, daisy = table.seat("Roland Banks", hand=[ACES] * 2), table.seat("Daisy Walker", hand=[ACES])

    roland.test(AGILITY, 9, commit=[ACES] * 2, token=0, pause=True)
    daisy.commit(ACES)
    table.resume()

    assert (table.last_test, roland.resources) == ((False, 5, 9), 5)


def test_daredevil_commits_the_first_rogue_skill_that_can_be(table):
    daisy = table.seat("Daisy Walker")
    deck = ["Paranoia", "Unexpected Courage", "Backstab", "Opportunist", ACES, MOMENTUM]
    roland = table.seat("Roland Banks", hand=[DAREDEVIL], deck=deck)

    daisy.test(COMBAT, 9, token=0, pause=True)
    roland.commit(DAREDEVIL)
    table.resume()

    assert (table.last_test[1], names(roland.discard), roland.resources) == (4, ["Daredevil", ACES], 5)
    assert (len(roland.deck), any(card.known_to(1) for card in roland.deck)) == (19, False)


def test_daredevils_chain_and_can_complete_three_aces(table):
    roland = table.seat("Roland Banks", hand=[ACES, ACES, DAREDEVIL], deck=[DAREDEVIL, ACES])

    roland.test(AGILITY, 9, commit=[ACES, ACES, DAREDEVIL])

    assert (table.last_test, roland.resources) == ((True, 7, 0), 8)


def test_daredevil_may_find_nothing(table):
    roland = table.seat("Roland Banks", hand=[DAREDEVIL])

    roland.test(AGILITY, 3, commit=[DAREDEVIL], token=0)

    assert (table.last_test, len(roland.deck)) == ((True, 3, 3), 20)
