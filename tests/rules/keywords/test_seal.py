import pytest

from arkham.rules import do, tokens
from arkham.rules.keywords import seal
from arkham.rules.terms import Token
from tests.rules.props import asset, blank, free

JAR = asset("Jar", free(lambda this: do.seal_token(this.card, Token.AUTO_FAIL)), health=1)


@pytest.fixture
def roland(table):
    table.game.bags[tokens.CHAOS_BAG] = (Token.ZERO, Token.AUTO_FAIL)
    roland = table.seat("Roland Banks", in_play=[JAR])
    roland.use(JAR)
    return roland


def bag(table):
    return table.game.bags[tokens.CHAOS_BAG]


def test_a_sealed_token_is_out_of_the_bag_through_a_whole_test(table, roland):
    roland.test("combat", 1, token=0)

    assert (bag(table), roland.find(JAR).sealed) == ((Token.ZERO,), (Token.AUTO_FAIL,))


def test_sealing_a_token_that_is_not_in_the_bag_fails(table, roland):
    jar = roland.find(JAR)

    assert not do.seal_token(jar, Token.AUTO_FAIL)
    assert jar.sealed == (Token.AUTO_FAIL,)


def test_a_released_token_can_be_revealed_again(table, roland):
    table.run(lambda: seal.release_all(roland.find(JAR)))

    roland.test("combat", 1, token="auto-fail")

    assert table.last_test == (False, 0, 1)


@pytest.mark.parametrize("remove", [do.discard, do.defeat, do.return_to_hand, do.shuffle_away, do.remove_from_game])
def test_leaving_play_releases_it(table, roland, remove):
    jar = roland.find(JAR)

    table.run(lambda: remove(jar))

    assert (bag(table), jar.sealed) == ((Token.ZERO, Token.AUTO_FAIL), ())


def test_elimination_releases_it(table):
    roland = table.seat("Roland Banks", in_play=[JAR])
    table.seat("Daisy Walker")
    whole = bag(table)
    roland.use(JAR)

    table.run(lambda: do.resign(roland.card))

    assert bag(table) == whole


def test_replacing_an_enemy_loses_no_token(table, roland):
    old, new = table.spawn("Ghoul Minion", exhausted=True), table.set_aside("Ravenous Ghoul")
    do.seal_token(old, Token.ZERO)

    table.run(lambda: do.replace_enemy(old, new))
    table.run(lambda: do.discard(new))

    assert bag(table) == (Token.ZERO,)


def test_blanking_the_card_does_not_release_it(table, roland):
    blank(table, "Jar")

    assert bag(table) == (Token.ZERO,)
