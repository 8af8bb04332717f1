"""Steps 3 and 4. Roland has 4 combat."""

import pytest

from arkham.rules import can, do, stats, tokens
from arkham.rules.declare import TokenEffect, after, at, would
from arkham.rules.events import HarmDealt, Negated, TestBegins, TestSucceeded, TokenRevealed, TokensResolved
from arkham.rules.terms import COMBAT, Token
from tests.rules.props import asset, attempt, blank, constant, forced, make, rule, symbols, token_entry


@pytest.fixture
def roland(table):
    return table.seat("Roland Banks")


def standing(table, stat, answer):
    return rule(table, constant(stat, lambda *_: answer))


def reveal_early(table):
    rule(table, forced(after(TestBegins), lambda _, event: do.reveal_for(event.test)))


def test_additional_tokens_are_all_resolved(table, roland):
    standing(table, stats.ADDITIONAL_TOKENS, 2)

    roland.test("combat", 1, token=[-1, 1, -2])

    assert table.last_test == (True, 2, 1)


def test_a_test_without_a_token_is_decided_on_the_rest(table, roland):
    heard = []
    rule(
        table,
        constant(stats.REVEALS_NO_TOKEN, lambda *_: True),
        forced(after(TokensResolved), lambda *_: heard.append(1)),
    )

    roland.test("combat", 4)

    assert (table.last_test, heard) == ((True, 4, 4), [])


def test_a_token_revealed_ahead_of_committing_is_the_only_one(table, roland):
    roland.give("Knife")
    reveal_early(table)

    roland.test("combat", 4, token=-1, pause=True)
    assert (table.game.bags[tokens.REVEALED], can.reveal_for(table.game.test)) == (("-1",), False)
    roland.commit("Knife")

    assert table.last_test == (True, 4, 4)


def test_the_latest_fixed_token_takes_the_place_of_the_draw(table, roland):
    standing(table, stats.FIXED_TOKEN, [Token.MINUS_TWO, Token.ZERO, Token.PLUS_ONE])

    roland.test("combat", 1)

    assert (table.last_test, "Roland Banks counts as having revealed +1." in table.log) == ((True, 5, 1), True)


def test_a_token_that_is_fixed_later_changes_the_one_revealed_early(table, roland):
    fixed = [Token.MINUS_TWO, Token.ZERO, Token.PLUS_ONE]
    rule(table, constant(stats.FIXED_TOKEN, lambda _, test: fixed if test.reveal.resolved else []))
    reveal_early(table)

    roland.test("combat", 1, token=-4)

    assert table.last_test == (True, 5, 1)


@pytest.mark.parametrize(("drawn", "times"), [([0, 0], 0), ([0, "skull"], 1), (["skull", "skull"], 1)])
def test_an_ability_answers_its_symbol_once(table, roland, drawn, times):
    standing(table, stats.ADDITIONAL_TOKENS, 1)
    heard = []

    attempt(roland, COMBAT, 1, on_symbol=([Token.SKULL], heard.append), token=drawn)

    assert len(heard) == times


@pytest.mark.parametrize(
    ("difficulty", "order"), [(1, ["now", "on_success", "afterwards"]), (9, ["now", "on_failure", "afterwards"])]
)
def test_each_part_of_a_symbols_effect_has_its_moment(table, roland, difficulty, order):
    heard = []
    parts = ("afterwards", "on_failure", "on_success", "now")
    symbols(table, skull=TokenEffect(**{part: lambda _, part=part: heard.append(part) for part in parts}))

    roland.test("combat", difficulty, token="skull")

    assert (heard, "The skull token: A made-up token effect." in table.log) == (order, True)


@pytest.mark.parametrize(("token", "is_yours"), [("skull", False), ("elder sign", True)])
def test_an_elder_sign_is_the_investigators_own_effect_and_a_skull_is_not(table, token, is_yours):
    hurt, dealers = TokenEffect(now=lambda _: do.deal(rats, 1)), []
    symbols(table, skull=hurt)
    hero = table.seat(make("investigator", "Hero", token_entry(Token.ELDER_SIGN, hurt), health=5, sanity=5))
    rats = table.spawn("Swarm of Rats", exhausted=True)
    rule(table, forced(at(HarmDealt), lambda _, event: dealers.append(event.you)))

    hero.test("combat", 0, token=token)

    assert dealers == [hero.card if is_yours else None]


@pytest.mark.parametrize("drawn", [["skull", "auto-fail"], ["auto-fail", "skull"]])
def test_an_automatic_failure_prevails_in_either_order(table, roland, drawn):
    standing(table, stats.ADDITIONAL_TOKENS, 1)
    symbols(table, skull=TokenEffect(automatic=True))

    roland.test("combat", 1, token=drawn)

    assert table.last_test == (False, 0, 1)


def test_an_ignored_symbol_has_neither_modifier_nor_effect(table, roland):
    heard = []
    symbols(table, skull=TokenEffect(-3, reveal_another=True))
    rule(table, constant(stats.IGNORES_SYMBOL, lambda _, __, token: token is Token.SKULL), name="Ward")
    rule(table, forced(after(Negated), lambda _, event: heard.append((event.subject.name, event.tokens))))

    roland.test("combat", 1, token="skull")

    assert (table.last_test, heard) == ((True, 4, 1), [("Ward", ("skull",))])
    assert "Ward ignores the effects of the skull token." in table.log


def test_a_blank_scenario_card_gives_its_symbols_no_effect(table, roland):
    symbols(table, skull=TokenEffect(-3))
    blank(table, "Symbols")

    roland.test("combat", 1, token="skull")

    assert table.last_test == (True, 4, 1)


def test_another_cards_entry_may_stand_in_for_a_symbols(table, roland):
    dealers = []
    symbols(table, skull=TokenEffect(-3))
    entry = token_entry(Token.SKULL, TokenEffect(2, now=lambda _: do.deal(rats, 1)))
    charm = roland.give(asset("Charm", entry, constant(stats.TOKEN_READERS, lambda this, *_: [this.card])), "play_area")
    rats = table.spawn("Swarm of Rats", exhausted=True)
    rule(table, forced(at(HarmDealt), lambda _, event: dealers.append(event.you)))

    roland.test("combat", 1, token="skull")
    roland.choose(charm)

    assert (table.last_test, dealers) == ((True, 4 + 2, 1), [roland.card])


def test_a_modifier_can_be_zeroed_raised_or_inverted(table, roland):
    rule(table, constant(stats.MODIFIER_IS_ZERO, lambda _, __, token: token is Token.MINUS_FOUR))
    rule(table, constant(stats.TOKEN_MODIFIER, lambda _, __, amount: amount == -3))
    minus_two = at(TokenRevealed, lambda _, event: event.token.token is Token.MINUS_TWO)
    rule(table, forced(minus_two, lambda _, event: setattr(event.token, "inverted", True)))
    values = []

    for token in (-4, -3, -2, -1):
        roland.test("combat", 1, token=token)
        values.append(table.last_test[1])

    assert values == [4, 4 - 3 + 1, 4 + 2, 4 - 1]


def test_revealing_afresh_returns_the_old_token_and_counts_only_the_new(table, roland):
    heard = []
    symbols(table, skull=TokenEffect(-1, now=lambda _: heard.append(table.game.bags[tokens.REVEALED])))
    rule(table, forced(would(TestSucceeded), lambda _, event: do.reveal_afresh(event.test)))

    roland.test("combat", 1, token=["skull", "skull"])

    assert (table.last_test, heard) == ((True, 3, 1), [("skull",), ("skull",)])


def test_the_symbols_of_one_who_has_fallen_are_not_applied(table, roland):
    table.seat("Daisy Walker")
    heard = []
    standing(table, stats.ADDITIONAL_TOKENS, 1)
    symbols(table, skull=TokenEffect(now=lambda test: do.resign(test.you)), cultist=TokenEffect(now=heard.append))

    roland.test("combat", 1, token=["skull", "cultist"])

    assert (heard, table.game.bags[tokens.REVEALED]) == ([], ())


def test_abilities_hear_that_the_tokens_are_out_before_the_sum_is_done(table, roland):
    rule(table, forced(after(TokensResolved), lambda this, _: do.put_into_play(roland.give("Beat Cop"), roland.card)))

    roland.test("combat", 5, token=0)

    assert table.last_test == (True, 5, 5)


def test_a_symbols_entry_is_headed_by_its_name():
    entry = token_entry(Token.SKULL, TokenEffect())

    assert (entry.heading, entry.text) == ("Skull", "A made-up token effect.")
