import pytest

from arkham.rules import do, tokens
from arkham.rules.declare import at, seals
from arkham.rules.events import TokenRevealed
from arkham.rules.keywords import seal
from arkham.rules.terms import Token
from tests.rules.props import asset, blank, forced, free, rule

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


def test_the_keyword_seals_a_token_of_the_controllers_choice_as_the_card_enters_play(table):
    urn = asset("Urn", seals(Token.SKULL, Token.CULTIST, Token.TABLET))
    table.game.bags[tokens.CHAOS_BAG] = (Token.ZERO, Token.SKULL, Token.CULTIST)
    roland = table.seat("Roland Banks", hand=[urn])

    roland.play(urn)
    assert table.labels == ["skull", "cultist"]
    roland.choose("cultist")

    assert (bag(table), table.log[-1]) == ((Token.ZERO, Token.SKULL), "cultist is sealed on Urn.")


def test_without_its_token_in_the_bag_the_card_cannot_enter_play_by_any_means(table):
    table.game.bags[tokens.CHAOS_BAG] = (Token.ZERO,)
    roland = table.seat("Roland Banks", hand=[urn := asset("Urn", seals(Token.SKULL))])

    table.run(lambda: do.attach(roland.hand[0], roland.at))

    assert (roland.can("play", urn), len(roland.hand)) == (False, 1)


def test_the_keyword_words_itself_unless_it_is_given_words():
    assert seals(Token.SKULL, Token.CULTIST).text == "To enter play, it must seal one skull or cultist token."
    assert seals(Token.SKULL, text="It holds a skull.").text == "It holds a skull."


def test_only_a_card_in_play_seals(table, roland):
    assert [do.seal_token(card, Token.ZERO) for card in (roland.give(JAR), roland.find(JAR))] == [False, True]


def test_releasing_one_token_leaves_the_others_sealed(table, roland):
    jar = roland.find(JAR)
    do.seal_token(jar, Token.ZERO)

    do.release_token(jar, Token.AUTO_FAIL)
    assert (jar.sealed, bag(table), table.log[-1]) == ((Token.ZERO,), (Token.AUTO_FAIL,), "Jar releases auto-fail.")

    seal.release_all(jar)
    assert table.log[-1] == "Jar releases 0."


def test_a_revealed_token_is_sealed_once_by_a_card_in_play_and_still_counts(table):
    table.game.bags[tokens.CHAOS_BAG] = (Token.MINUS_ONE, Token.MINUS_ONE)
    roland, sealed = table.seat("Roland Banks", in_play=[JAR]), []
    cards = [roland.give(JAR), *roland.play_area * 2]

    def catch(_, event):
        sealed.extend(do.seal_revealed(card, event.reveal, event.token.printed) for card in cards)

    rule(table, forced(at(TokenRevealed), catch))

    roland.test("combat", 1, token=-1)

    assert (sealed, bag(table), table.last_test) == ([False, True, False], (Token.MINUS_ONE,), (True, 3, 1))
