"""Attempting a test again, and what an ability sets up around one."""

from arkham.rules import declare, do, stats, values
from arkham.rules.events import TestBegins, TestOver
from arkham.rules.modifiers import Term
from arkham.rules.terms import COMBAT, Period
from tests.rules import props

ROLAND = "Roland Banks"


def second_try(table):
    failed_at_first = declare.after(TestOver, lambda _, event: event.test.failed and not event.test.is_repeat)
    props.rule(table, props.forced(failed_at_first, lambda _, event: do.attempt_again(event.test, Term("luck", 1))))


def test_a_second_attempt_starts_afresh_and_is_what_the_ability_sees(table):
    roland = table.seat(ROLAND, hand=["Knife"])
    second_try(table)
    seen = []

    async def attempt():
        seen.append(await do.test(declare.Script(roland.card, roland.card), COMBAT, 7, bonus=2))

    roland.undergo(attempt, token=[-1, 0], commit=["Knife"])

    assert (table.last_test, seen[0].succeeded, seen[0].failed) == ((True, 4 + 2 + 1, 7), True, False)


def test_a_change_for_one_attack_holds_in_each_attempt_and_no_longer(table):
    def trip(this):
        return do.fight(this, begins=lambda _: do.modify(this, this.target, stats.FIGHT, -1, until=Period.TEST))

    roland = table.seat(ROLAND, in_play=[props.asset("Stick", props.action(trip, declare.FIGHT))])
    foe = table.spawn(props.enemy("Foe"), engaged_with=roland)
    second_try(table)

    roland.use("Stick", token=[-3, -3])

    assert (table.last_test, foe.damage, values.fight(foe)) == ((True, 2, 2), 1, 3)


def test_the_latest_base_value_counts(table):
    roland = table.seat(ROLAND, in_play=["Beat Cop"])
    props.rule(table, props.constant(stats.BASE_SKILL, lambda *_: [7]))
    props.rule(table, props.constant(stats.BASE_SKILL, lambda *_: [2]))

    roland.test("combat", 3, token=0)

    assert table.last_test == (True, 2 + 1, 3)


def test_a_second_attempt_forgets_the_first_ones_boosts_and_results_but_not_its_tokens(table):
    roland, heard = table.seat(ROLAND), []
    props.symbols(table, skull=declare.TokenEffect(-9, afterwards=heard.append))
    first_only = declare.after(TestBegins, lambda _, event: not event.test.is_repeat)
    props.rule(table, props.forced(first_only, lambda this, event: event.test.boost(this.card, 3)))
    second_try(table)

    [test] = props.attempt(roland, COMBAT, 9, token=["skull", 0])

    assert (table.last_test, len(heard)) == ((False, 4 + 1, 9), 1)
    assert [revealed.token for revealed in test.reveal.resolved] == ["skull", "0"]
