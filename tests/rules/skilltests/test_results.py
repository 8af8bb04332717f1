"""Steps 7 and 8, and what follows them. Roland has 4 combat."""

import pytest

from arkham.catalog import Keyword
from arkham.rules import declare, do, stats
from arkham.rules.declare import FIGHT, Easing, Script, TokenEffect, after, once_per
from arkham.rules.events import CardPlayed, DoomPlaced, Negated, TokenRevealed
from arkham.rules.skilltests.model import Result, SkillTest
from arkham.rules.skilltests.steps import run_test
from arkham.rules.terms import AGILITY, COMBAT, ActionType, Period, Token
from tests.rules.props import (
    TEXT,
    action,
    asset,
    attempt,
    constant,
    enemy,
    event,
    forced,
    free,
    make,
    names,
    on_play,
    revelation,
    rule,
    skill,
    symbols,
    treachery,
)


@pytest.fixture
def roland(table):
    return table.seat("Roland Banks")


def pay(this, *_):
    """Gain 1 resource."""
    do.gain_resources(this.you, 1)


WINNER = skill("Winner", declare.if_successful()(pay), wild=1)
LOSER = skill("Loser", declare.if_failed()(pay), wild=1)


@pytest.mark.parametrize(
    ("declared", "gains"),
    [
        (declare.if_successful(), [1, 0]),
        (declare.if_successful(lambda _, test: test.succeeded_by > 4), [0, 0]),
        (declare.if_failed(), [0, 1]),
        (declare.after_test(), [1, 1]),
    ],
)
def test_a_committed_card_has_its_result_on_its_own_terms(table, roland, declared, gains):
    card, gained = skill("Knack", declared(pay), wild=1), []

    for difficulty in (1, 9):
        roland.resources = 0
        roland.test("combat", difficulty, commit=[roland.give(card)], token=0)
        gained.append(roland.resources)

    assert gained == gains


def test_a_card_that_has_left_the_test_has_no_result(table, roland):
    card = roland.give(WINNER)
    rule(table, forced(after(TokenRevealed), lambda *_: do.return_to_hand(card)))

    roland.test("combat", 1, commit=[card], token=0)

    assert (roland.resources, roland.hand) == (5, [card])


def test_a_repeated_success_gives_each_result_again(table, roland):
    rule(table, constant(stats.SUCCESS_REPEATS, lambda *_: 2))

    roland.test("combat", 1, commit=[roland.give(WINNER)], token=0)

    assert roland.resources == 5 + 3


def test_a_routine_result_comes_first_unasked_and_the_tester_orders_the_rest(table, roland):
    heard = []

    def add_results(test):
        for name, is_routine in (("first", False), ("routine", True), ("second", False)):
            test.on_success.append(
                Result(name, test.source, None, lambda _, name=name: heard.append(name), None, is_routine)
            )

    attempt(roland, COMBAT, 1, begins=add_results, token=0)
    assert table.labels == ["first", "second"]
    roland.choose("second")

    assert heard == ["routine", "second", "first"]


def test_the_results_stop_when_the_tester_falls(table, roland):
    table.seat("Daisy Walker")
    heard = []
    symbols(table, skull=TokenEffect(on_success=heard.append))

    attempt(roland, COMBAT, 1, success=lambda test: do.resign(test.you), token="skull")
    roland.choose("The result from")

    assert (heard, table.game.test) == ([], None)


def test_a_cancelled_failure_leaves_only_the_results_of_helpful_cards(table, roland):
    heard = []

    def pay_double(this, _):
        """Gain 2 resources."""
        do.gain_resources(this.you, 2)

    flaw = make("skill", "Flaw", declare.if_failed()(pay_double), icons={"wild": 1}, weakness="other")
    rule(table, constant(stats.FAILURE_IS_CANCELLED, lambda *_: True), name="Mercy")
    rule(table, forced(after(Negated), lambda _, negated: heard.append(negated.subject.name)))
    symbols(table, skull=TokenEffect(-8, on_failure=lambda test: do.take_horror(test.you, 1)))
    foe = table.spawn(enemy("Foe", keywords={Keyword.RETALIATE}), engaged_with=roland)

    roland.fight(foe, commit=[roland.give(LOSER), roland.give(flaw)], token="skull")

    assert (roland.resources, roland.damage, roland.horror, heard) == (6, 0, 0, ["Mercy"])
    assert "Mercy cancels the effects of the failure." in table.log


@pytest.fixture
def daisy(table, roland):
    """She resolves every failure."""
    daisy = table.seat("Daisy Walker")
    rule(table, constant(stats.STAND_INS, lambda *_: [daisy.card]))
    return daisy


def test_a_stand_in_is_the_you_of_a_failures_results_and_of_nothing_later(table, roland, daisy):
    seen = []

    async def threaten(this):
        test = await do.test(this, COMBAT, 9, failure=lambda _: do.take_damage(this.you, 1))
        seen.append((this.you, test.you, test.bearer))

    roland.encounter(treachery("Threat", revelation(threaten)), token=0)

    assert (roland.damage, daisy.damage, seen) == (0, 1, [(roland.card, roland.card, daisy.card)])
    assert "Daisy Walker resolves the failure in place of Roland Banks." in table.log


def test_a_stand_in_is_the_you_of_a_symbols_failure(table, roland, daisy):
    def skull(this, _):
        """If you fail, take 1 damage."""
        return TokenEffect(on_failure=lambda _: do.take_damage(this.you, 1))

    table.on_table(make("scenario", "Symbols", declare.on_token(Token.SKULL)(skull)))

    roland.test("combat", 9, token="skull")

    assert (roland.damage, daisy.damage) == (0, 1)


@pytest.mark.parametrize(("committer", "resources"), [(0, [5, 6, 5]), (2, [5, 5, 6])])
def test_a_stand_in_takes_over_the_testers_cards_but_not_a_helpers(table, roland, daisy, committer, resources):
    table.seat("Agnes Baker")
    seat = table.seats[committer]
    seat.expect({"commit": [seat.give(LOSER)]})

    roland.test("combat", 9, token=0)

    assert [seat.resources for seat in table.seats] == resources


def test_a_stand_in_does_not_take_over_from_one_who_only_ordered_the_test(table, roland, daisy):
    agnes = table.seat("Agnes Baker")
    this = Script(roland.card, roland.card)

    roland.undergo(lambda: do.test(this, COMBAT, 9, by=agnes.card, failure=lambda _: pay(this)), token=0)

    assert (table.last_test, roland.resources, daisy.resources) == ((False, 2, 9), 6, 5)


def test_without_a_stand_in_the_tester_bears_the_failure(table, roland):
    assert attempt(roland, COMBAT, 9, token=0)[0].bearer is roland.card


def test_an_ability_may_leave_the_skill_to_the_tester(table, roland):
    attempt(roland, (COMBAT, AGILITY), 1, token=0)
    roland.choose("Agility")

    assert table.last_test == (True, 2, 1)


@pytest.mark.parametrize("spared", [False, True])
def test_a_miss_hits_the_engaged_investigator_unless_the_ability_says_not(table, roland, spared):
    def shoot(this):
        return do.fight(this, begins=lambda test: spared and setattr(test, "spares_bystander", True))

    daisy = table.seat("Daisy Walker")
    roland.give(gun := asset("Gun", action(shoot, FIGHT)), "play_area")
    table.spawn(enemy("Foe"), engaged_with=daisy)

    roland.use(gun, token=-2)

    assert daisy.damage == (0 if spared else 1)


@pytest.mark.parametrize("returns", [False, True])
def test_an_enemy_that_has_left_play_does_not_retaliate_even_if_it_is_back(table, roland, returns):
    foe = table.spawn(enemy("Foe", keywords={Keyword.RETALIATE}), engaged_with=roland)

    async def blink(this, _):
        await do.set_aside(foe)
        if returns:
            await do.spawn(foe, this.you)

    rule(table, forced(after(TokenRevealed), blink))

    roland.fight(foe, token=-2)

    assert roland.damage == 0


@pytest.mark.parametrize(
    ("deed", "keyword", "token", "damage"),
    [
        ("fight", Keyword.RETALIATE, -2, 1),
        ("fight", Keyword.RETALIATE, 1, 0),
        ("fight", Keyword.ALERT, -2, 0),
        ("evade", Keyword.ALERT, -2, 1),
        ("evade", Keyword.RETALIATE, -2, 0),
    ],
)
def test_each_keyword_answers_its_own_kind_of_failure(table, roland, deed, keyword, token, damage):
    getattr(roland, deed)(table.spawn(enemy("Foe", keywords={keyword}), engaged_with=roland), token=token)

    assert roland.damage == damage


def test_what_is_left_for_afterwards_comes_once_the_cards_are_discarded(table, roland):
    seen = []

    attempt(
        roland,
        COMBAT,
        1,
        afterwards=lambda _: seen.append(names(roland.discard)),
        commit=[roland.give("Knife")],
        token=0,
    )

    assert seen == [["Knife"]]


def test_a_limit_for_each_test_starts_afresh_with_the_test(table, roland):
    roland.give(purse := asset("Purse", free(pay, limit=once_per(Period.TEST))), "play_area")
    roland.use(purse)

    roland.test("combat", 1, token=0, pause=True)
    roland.use(purse)

    assert (roland.resources, table.prompt, roland.can("use", purse)) == (7, None, True)


def test_an_aid_to_a_card_helps_its_players_tests_while_it_resolves_and_no_others(table, roland):
    daisy = table.seat("Daisy Walker")
    aid = declare.play_aid(text=TEXT)(lambda *_: [Easing(skill_value=2)])
    roland.give(asset("Coach", aid), "play_area")

    async def both_test(this):
        await do.test(this, COMBAT, 1)
        await do.test(this, COMBAT, 1, by=daisy.card)

    rule(table, forced(after(CardPlayed), lambda this, _: do.test(this, COMBAT, 1)))

    roland.play(roland.give(event("Drill", on_play(both_test))), how="with Coach (+2 skill value)", token=[0, 0, 0])

    assert [entry.figures[1] for entry in table.game.log if entry.kind == "verdict"] == [4 + 2, 2, 4]


def test_the_rest_of_an_effect_is_still_one_effect_after_its_test(table, roland):
    heard = []
    rule(table, forced(after(DoomPlaced), lambda *_: heard.append(roland.resources)))

    async def trial(this):
        await do.test(this, COMBAT, 1)
        await do.place_doom(this.game.agenda)
        pay(this)

    roland.encounter(treachery("Trial", revelation(trial)), token=0)

    assert heard == [6]


def test_an_enemy_in_a_hand_is_shown_when_it_is_attacked_and_its_keywords_are_inactive(table, roland):
    daisy = table.seat("Daisy Walker")
    lurker = roland.give(enemy("Lurker", keywords={Keyword.HIDDEN, Keyword.RETALIATE}))
    assert "Lurker" not in repr(table.view(daisy))

    attack = SkillTest(Script(roland.card, roland.card), COMBAT, 9, ActionType.FIGHT, lurker)
    roland.undergo(lambda: run_test(attack), token=0)

    assert ("Lurker" in repr(table.view(daisy)), roland.damage) == (True, 0)


def test_a_test_for_one_who_is_eliminated_neither_succeeds_nor_fails(table, roland):
    table.seat("Daisy Walker")
    table.run(lambda: do.resign(roland.card))

    [test] = attempt(roland, COMBAT, 1)

    assert (test.succeeded, test.failed) == (False, False)
