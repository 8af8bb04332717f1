import pytest

from arkham.rules import do, tokens
from arkham.rules.declare import TokenEffect, after, once_per, when
from arkham.rules.events import CluesDiscovered, TestBegins, TestEnds, TestSucceeded, TokenRevealed
from arkham.rules.terms import AGILITY, COMBAT, WILLPOWER, Period, Token
from tests.rules.props import action, asset, earn, forced, free, names, rule, symbols


@pytest.mark.parametrize(("token", "verdict"), [(1, (True, 4, 3)), (0, (True, 3, 3)), (-1, (False, 2, 3))])
def test_a_tie_succeeds(table, token, verdict):
    table.seat("Roland Banks").test("willpower", 3, token=token)

    assert table.last_test == verdict


def test_a_value_below_zero_counts_as_zero(table):
    table.seat("Roland Banks").test("agility", 0, token=-8)

    assert table.last_test == (True, 0, 0)


def test_a_late_bonus_is_added_before_the_floor_is_applied(table):
    skids = table.seat("01003", hand=["01080"])

    skids.test("agility", 1, token=-8)
    skids.play("01080")

    assert table.last_test == (False, 0, 1)


def test_the_steps_come_in_order(table):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=1), hand=["Unexpected Courage"])
    card, heard = roland.hand[0], []
    symbols(table, skull=TokenEffect(now=lambda _: heard.append("symbol")))
    points = (after(TestBegins), after(TokenRevealed), after(TestSucceeded), after(CluesDiscovered), after(TestEnds))
    rule(table, *[forced(point, lambda _, it: heard.append((type(it), card.zone))) for point in points])

    roland.investigate(token="skull", commit=[card])

    assert heard == [
        (TestBegins, "hand"),
        (TokenRevealed, "committed"),
        "symbol",
        (TestSucceeded, "committed"),
        (CluesDiscovered, "committed"),
        (TestEnds, "discard"),
    ]


def test_a_symbol_with_no_entry_does_nothing(table):
    table.seat("Roland Banks").test("combat", 4, token="cultist")

    assert table.last_test == (True, 4, 4)


def test_extra_tokens_all_count_and_stay_out_until_the_end(table):
    roland, out = table.seat("Roland Banks"), []
    symbols(table, cultist=TokenEffect(-1, reveal_another=True))
    rule(table, forced(when(TestEnds), lambda this, _: out.extend(this.game.bags[tokens.REVEALED])))
    bag = table.game.bags[tokens.CHAOS_BAG]

    roland.test("combat", 1, token=["cultist", "cultist", -1])

    assert table.last_test == (True, 1, 1)
    assert (out, table.game.bags[tokens.CHAOS_BAG]) == (["-1", "cultist", "cultist"], bag)


def test_revealing_stops_when_the_bag_is_empty(table):
    roland = table.seat("Roland Banks")
    symbols(table, cultist=TokenEffect(-1, reveal_another=True))
    table.game.bags[tokens.CHAOS_BAG] = (Token.CULTIST,)

    roland.test("combat", 1, token="cultist")

    assert table.last_test == (True, 3, 1)


def test_an_effect_that_looks_for_symbols_fires_once_for_two(table):
    roland = table.seat("Roland Banks", in_play=["Shrivelling"])
    table.spawn("Ravenous Ghoul", engaged_with=roland)
    symbols(table, cultist=TokenEffect(reveal_another=True))

    roland.use("Shrivelling", token=["cultist", "skull"])

    assert roland.horror == 1


def test_a_cancelled_token_was_never_revealed_and_may_come_again(table):
    wendy = table.seat("Wendy Adams", hand=["Filler"])
    symbols(table, skull=TokenEffect(-1, now=lambda test: do.take_horror(test.you, 1)))
    table.game.bags[tokens.CHAOS_BAG] = (Token.SKULL,)

    wendy.test("agility", 1, token=["skull", "skull"])
    wendy.use(wendy)

    assert (table.last_test, wendy.horror) == ((True, 3, 1), 1)


def test_an_ignored_token_has_no_effect(table):
    roland = table.seat("Roland Banks", in_play=["Grotesque Statue (4)", "Shrivelling"])
    table.spawn("Ravenous Ghoul", engaged_with=roland)

    roland.use("Shrivelling", token=["auto-fail", 0])
    roland.use("Grotesque Statue")
    roland.choose("0")

    assert (table.last_test, roland.horror) == ((True, 3, 3), 0)


def test_an_automatic_failure_has_value_zero_and_fails_even_difficulty_zero(table):
    roland = table.seat("Roland Banks", hand=["Guts"])

    roland.encounter("Rotting Remains", token="auto-fail", commit=["Guts"])
    assert roland.horror == 3

    roland.test("combat", 0, token="auto-fail")
    assert table.last_test == (False, 0, 0)


@pytest.mark.parametrize(("automatic", "verdict"), [(True, (True, 5, 0)), (False, (False, 0, 9))])
def test_a_result_known_beforehand_skips_the_token_but_not_the_commit(table, automatic, verdict):
    fate = asset("Fate", action(lambda this: do.test(this, WILLPOWER, 9, automatic=automatic)))
    roland = table.seat("Roland Banks", in_play=[fate], hand=["Unexpected Courage"])

    roland.use(fate, commit=["Unexpected Courage"])

    assert table.last_test == verdict


def test_an_automatic_result_from_a_token_does_not_stop_the_revealing(table):
    roland = table.seat("Roland Banks")
    symbols(table, skull=TokenEffect(automatic=True, reveal_another=True))

    roland.test("combat", 9, token=["skull", -1])

    assert table.last_test == (True, 3, 0)


def test_the_value_is_worked_out_after_the_symbol_has_acted(table):
    roland = table.seat("Roland Banks", in_play=["01018"])
    symbols(table, skull=TokenEffect(now=lambda _: do.discard(roland.find("01018"))))

    roland.test("combat", 5, token="skull")

    assert table.last_test == (False, 4, 5)


def test_the_tester_orders_the_results(table):
    roland = table.seat("Roland Banks", at=table.location("Study", clues=1), hand=["Perception"])

    roland.investigate(token=0, commit=["Perception"])
    roland.choose("Perception")

    assert [entry.kind for entry in table.game.log if entry.kind in ("draw", "clues")] == ["draw", "clues"]


def test_a_boost_lasts_for_one_test(table):
    roland = table.seat("Roland Banks", in_play=["Physical Training"], resources=1)

    roland.test("combat", 1, token=[0, 0], pause=True)
    roland.choose("combat")
    assert table.last_test == (True, 5, 1)

    roland.test("combat", 1)
    assert table.last_test == (True, 4, 1)


def test_an_attack_on_an_enemy_that_has_gone_still_finishes(table):
    roland = table.seat("Roland Banks", in_play=["01018"], hand=["Overpower"])
    rats = table.spawn("Swarm of Rats", engaged_with=roland)

    roland.fight(rats, token=0, commit=["Overpower"], pause=True)
    roland.use("01018")

    assert (table.last_test, names(roland.hand)) == ((True, 6, 1), ["Filler"])


def verdicts(table):
    return [entry.figures[1:] for entry in table.game.log if entry.kind == "verdict"]


def test_a_test_begun_inside_another_waits_for_the_whole_action(table):
    async def two_steps(this):
        await do.test(this, COMBAT, 1)
        earn(this)

    seen = []
    outer = asset("Drill", action(two_steps))
    inner = asset(
        "Reflex",
        free(
            lambda this: do.test(this, AGILITY, 2, success=lambda _: seen.append(this.you.resources)),
            limit=once_per(Period.ROUND),
        ),
    )
    roland = table.seat("Roland Banks", in_play=[outer, inner])

    roland.use(outer, token=[-1, 1], pause=True)
    roland.use(inner)

    assert (verdicts(table), seen) == ([(3, 1), (3, 2)], [6])


def test_two_waiting_tests_both_take_place(table):
    roland = table.seat("Roland Banks")
    table.stack_encounters("Rotting Remains", "Grasping Hands")
    symbols(table, skull=TokenEffect(reveal_another=True, now=lambda test: do.draw_encounter(test.you)))

    roland.test("combat", 1, token=["skull", "skull", 0, -1, -1])

    assert (verdicts(table), roland.horror, roland.damage) == ([(4, 1), (2, 3), (1, 3)], 1, 2)


def test_a_waiting_test_is_dropped_if_its_investigator_falls_first(table):
    roland = table.seat("Roland Banks")
    table.seat("Daisy Walker")
    table.stack_encounters("Rotting Remains")
    fatal = TokenEffect(now=lambda test: do.draw_encounter(test.you), on_success=lambda test: do.deal(test.you, 9))
    symbols(table, skull=fatal)

    roland.test("combat", 1, token="skull")

    assert (verdicts(table), names(table.game.encounter_discard)) == ([(4, 1)], ["Rotting Remains"])
