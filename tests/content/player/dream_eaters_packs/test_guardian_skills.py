import pytest

from arkham.catalog import Keyword
from arkham.rules import declare, do, values
from arkham.rules.terms import AGILITY, COMBAT, WILLPOWER, Difficulty, Token, Zone
from tests.rules import props
from tests.rules.props import names

SACRIFICE = "Self-Sacrifice"
LEADERSHIP = "Leadership (2)"


@pytest.mark.parametrize("attempt", ["fight", "evade"])
def test_daring_makes_the_enemy_strike_back_once_and_draws_even_on_a_failure(table, attempt):
    roland = table.seat("Roland Banks", hand=["Daring"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    getattr(roland, attempt)(ghoul, commit=["Daring"], token="auto-fail")

    assert (roland.damage, roland.horror, ghoul.exhausted, names(roland.hand)) == (1, 1, False, ["Filler"])
    assert not values.has_keyword(ghoul, Keyword.RETALIATE)
    assert not values.has_keyword(ghoul, Keyword.ALERT)


def test_daring_adds_three_and_draws_on_a_success(table):
    roland = table.seat("Roland Banks", hand=["Daring"])

    roland.fight(table.spawn("Ghoul Minion", engaged_with=roland), commit=["Daring"], token=0)

    assert (table.last_test, names(roland.hand)) == ((True, 7, 2), ["Filler"])


def test_daring_is_only_for_attacks_and_evasions(table):
    roland = table.seat("Roland Banks", hand=["Daring", "Unexpected Courage"])

    roland.investigate(token=0, pause=True)

    assert not roland.can("commit", "Daring")
    table.resume()


def test_daring_taken_back_leaves_its_keywords_but_draws_nothing(table):
    recall = props.asset("Recall", props.free(lambda this: do.return_to_hand(this.game.test.committed[0])))
    roland = table.seat("Roland Banks", hand=["Daring"], in_play=[recall])

    roland.fight(table.spawn("Ghoul Minion", engaged_with=roland), commit=["Daring"], token=-3, pause=True)
    roland.use("Recall")
    table.resume()

    assert (roland.damage, names(roland.hand)) == (1, ["Daring"])


def sacrifice(table, roland, start):
    start(pause=True)
    roland.commit(SACRIFICE)
    table.resume()


@pytest.fixture
def daisy(table):
    return table.seat("Daisy Walker")


@pytest.fixture
def roland(table, daisy):
    return table.seat("Roland Banks", hand=[SACRIFICE])


@pytest.mark.parametrize(("drawer", "hands"), [("Daisy", (2, 0)), ("Roland", (0, 2))])
def test_self_sacrifice_takes_a_treacherys_failure_and_then_one_of_you_draws(table, daisy, roland, drawer, hands):
    sacrifice(table, roland, lambda **step: daisy.encounter("Rotting Remains", token=-2, **step))
    roland.choose(drawer)

    assert (daisy.horror, roland.horror) == (0, 2)
    assert (len(daisy.hand), len(roland.hand)) == hands


def test_self_sacrifice_makes_the_choices_of_the_failure_too(table, daisy, roland):
    daisy.give("Knife", Zone.PLAY_AREA)
    roland.give("Flashlight", Zone.PLAY_AREA)

    sacrifice(table, roland, lambda **step: daisy.encounter("Crypt Chill", token=0, **step))
    roland.choose(daisy)

    assert (names(daisy.assets), roland.assets) == (["Knife"], [])


def test_self_sacrifice_takes_the_retaliation(table, daisy, roland):
    priest = table.spawn("Ghoul Priest", engaged_with=daisy)

    sacrifice(table, roland, lambda **step: daisy.fight(priest, token=0, **step))
    roland.choose(daisy)

    assert (daisy.damage, roland.damage, roland.horror) == (0, 2, 2)


def test_self_sacrifice_takes_a_tokens_penalty_for_failing(table, daisy, roland):
    def skull(this, _):
        """-1. If you fail, take 1 damage."""
        return declare.TokenEffect(-1, on_failure=lambda _: do.take_damage(this.you, 1))

    table.on_table(props.make("scenario", "Omens", declare.on_token(Token.SKULL)(skull)))

    sacrifice(table, roland, lambda **step: daisy.test(AGILITY, 2, token="skull", **step))
    roland.choose(daisy)

    assert (daisy.damage, roland.damage) == (0, 1)


def test_self_sacrifice_does_nothing_on_a_success(table, daisy, roland):
    sacrifice(table, roland, lambda **step: daisy.encounter("Rotting Remains", token=0, **step))

    assert (table.last_test, daisy.hand, roland.hand) == ((True, 3, 3), [], [])


def test_self_sacrifice_is_not_for_your_own_test(table):
    roland = table.seat("Roland Banks", hand=[SACRIFICE, "Guts"])

    roland.test(WILLPOWER, 3, token=0, pause=True)

    assert not roland.can("commit", SACRIFICE)
    table.resume()


@pytest.mark.parametrize(("token", "resources"), [(0, 7), (-2, 5)])
def test_leadership_in_your_own_test(table, token, resources):
    roland = table.seat("Roland Banks", hand=[LEADERSHIP])

    roland.test(WILLPOWER, 3, commit=[LEADERSHIP], token=token)

    assert (table.last_test[1], roland.resources) == (4 + token, resources)


@pytest.mark.parametrize(("skill", "value"), [(WILLPOWER, 6), (COMBAT, 4)])
def test_leadership_in_anothers_test(table, daisy, skill, value):
    roland = table.seat("Roland Banks", hand=[LEADERSHIP])

    daisy.test(skill, 3, token=0, pause=True)
    roland.commit(LEADERSHIP)
    table.resume()

    assert (table.last_test[1], roland.resources, daisy.resources) == (value, 7, 7)


def test_self_sacrifice_drops_your_own_clues_for_a_false_lead(table, daisy, roland):
    daisy.clues = roland.clues = 3

    sacrifice(table, roland, lambda **step: daisy.encounter("False Lead", token=-3, **step))
    roland.choose(daisy)

    assert (daisy.clues, roland.clues) == (3, 1)


@pytest.mark.parametrize(("difficulty", "left"), [(Difficulty.STANDARD, 2), (Difficulty.HARD, 0)])
def test_self_sacrifice_drops_your_own_clues_for_the_midnight_masks_tablet(table, daisy, roland, difficulty, left):
    table.game.difficulty = difficulty
    table.on_table("01120")
    daisy.clues, roland.clues = 1, 3

    sacrifice(table, roland, lambda **step: daisy.test(AGILITY, 2, token="tablet", **step))
    roland.choose(daisy)

    assert (daisy.clues, roland.clues) == (1, left)


@pytest.mark.parametrize(
    ("scenario_card", "tokens"), [("01104", ["skull"]), ("01142", ["skull"]), ("06247", ["cultist", 0])]
)
def test_self_sacrifice_takes_the_draw_that_a_failure_leaves_for_after_the_test(
    table, daisy, roland, scenario_card, tokens
):
    table.game.difficulty = Difficulty.HARD
    table.on_table(scenario_card)
    (ghoul,) = table.stack_encounters("Ghoul Minion")

    sacrifice(table, roland, lambda **step: daisy.test(AGILITY, 3, token=tokens, **step))
    roland.choose(daisy)

    assert ghoul.engaged is roland.card


def test_self_sacrifice_takes_the_rivers_creature_but_the_move_is_still_cancelled(table):
    daisy, roland = table.seat("Daisy Walker", at="Skai River"), table.seat("Roland Banks", hand=[SACRIFICE])
    ulthar = table.location("Ulthar")
    (zoog,) = table.stack_encounters("Inconspicuous Zoog")

    daisy.move(ulthar, token=-1, pause=True)
    daisy.choose("Agility")
    roland.commit(SACRIFICE)
    table.resume()
    roland.choose(daisy)

    assert (daisy.at.name, zoog.engaged) == ("Skai River", roland.card)
