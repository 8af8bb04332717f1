"""What is announced when a card cancels or ignores something, and what forbids that."""

from fractions import Fraction

import pytest

from arkham.rules import stats
from arkham.rules.declare import after
from arkham.rules.events import Negated, TestSucceeded
from arkham.rules.terms import Token
from tests.rules.props import constant, earn, forced, make, rule


def listen(table):
    """Collects the card and the tokens of each announcement."""
    heard = []
    rule(table, forced(after(Negated), lambda _, event: heard.append((event.subject.name, event.tokens))))
    return heard


def test_a_cancelled_attack_is_announced(table):
    roland = table.seat("Roland Banks", hand=["Dodge"])
    table.spawn("Ghoul Minion", engaged_with=roland)
    heard = listen(table)

    roland.gain_resource()
    roland.play("Dodge")

    assert heard == [("Dodge", ())]


def test_the_tokens_that_are_not_chosen_are_announced(table):
    roland = table.seat("Roland Banks", in_play=["Grotesque Statue (4)"])
    heard = listen(table)

    roland.test("combat", 1, token=["auto-fail", 0])
    roland.use("Grotesque Statue")
    roland.choose("0")

    assert heard == [("Grotesque Statue", (Token.AUTO_FAIL,))]


def test_ignoring_a_change_of_skill_is_announced(table):
    roland = table.seat("Roland Banks", in_play=["06241", "Shrivelling"])
    table.spawn("Icy Ghoul", engaged_with=roland)
    heard = listen(table)

    roland.use("Shrivelling", token=0)
    roland.choose("Combat")

    assert heard == [("Empower Self", ())]


def test_ignoring_a_locations_ability_is_announced(table):
    room = table.location(make("location", "Mint", forced(after(TestSucceeded), earn), shroud=1, clues=0))
    roland = table.seat("Roland Banks", at=room, hand=["Read the Signs"])
    heard = listen(table)

    roland.play("Read the Signs", token=0)
    roland.choose("Yes")

    assert (heard, roland.resources) == ([("Read the Signs", ())], 3)


def test_a_token_that_cannot_be_ignored_resolves_beside_the_chosen_one(table):
    roland = table.seat("Roland Banks", in_play=["Grotesque Statue (4)"])
    rule(table, constant(stats.CANNOT_IGNORE_TOKEN, lambda _, __, token: token is Token.MINUS_TWO))

    roland.test("combat", 1, token=[-2, 1])
    roland.use("Grotesque Statue")
    roland.choose("+1")

    assert table.last_test == (True, 3, 1)


@pytest.mark.parametrize(("skill_card", "chance"), [("Defiance (2)", Fraction(1, 2)), ("03312", 1)])
def test_the_odds_allow_for_muted_and_fixed_tokens(table, skill_card, chance):
    table.game.bags["chaos"] = (Token.TABLET, Token.AUTO_FAIL)
    roland = table.seat("Roland Banks", hand=[skill_card, "Overpower"])
    table.on_table("01104")

    roland.test("combat", 5, commit=[skill_card], pause=True)

    assert table.view(roland).test.chance == chance
    table.resume(**({} if chance == 1 else {"token": "tablet"}))
