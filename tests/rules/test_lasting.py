import pytest

from arkham.rules import do, stats, values
from arkham.rules.declare import DISCARD_ITSELF, at, when
from arkham.rules.events import PhaseEnds, RoundEnds, TurnEnds
from arkham.rules.terms import COMBAT, Period
from tests.rules.props import asset, earn, forced, free, modify, reaction, rule


def combat(seat):
    return values.skill(seat.card, COMBAT)


@pytest.mark.parametrize(
    ("period", "seen"), [(Period.TURN, [4, 4, 4]), (Period.PHASE, [6, 4, 4]), (Period.ROUND, [6, 6, 4])]
)
def test_an_effect_outlives_its_card_and_ends_with_its_period(table, period, seen):
    brew = asset(
        "Brew", free(lambda this: do.modify(this, this.you, stats.SKILL, 2, until=period), cost=DISCARD_ITSELF)
    )
    roland, found = table.seat("Roland Banks", in_play=[brew]), []
    roland.use(brew)
    assert combat(roland) == 6

    for step in (table.end_turn, table.end_investigation_phase, lambda: table.phase("upkeep")):
        step()
        found.append(combat(roland))

    assert found == seen


@pytest.mark.parametrize(("period", "end"), [(Period.PHASE, PhaseEnds), (Period.ROUND, RoundEnds)])
def test_it_expires_before_abilities_at_the_same_end(table, period, end):
    roland, seen = table.seat("Roland Banks"), []
    modify(table, roland.card, stats.SKILL, 2, until=period)
    rule(table, forced(at(end), lambda *_: seen.append(combat(roland))))

    table.phase("upkeep")

    assert seen == [4]


def test_it_does_not_follow_a_card_out_of_play_and_back(table):
    roland = table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)
    modify(table, ghoul, stats.FIGHT, 3)
    assert values.fight(ghoul) == 5

    table.run(lambda: do.discard(ghoul))
    table.run(lambda: do.spawn(ghoul, roland.card))

    assert values.fight(ghoul) == 2


def test_modifiers_are_summed_before_the_floor_is_applied(table):
    roland = table.seat("Roland Banks")

    modify(table, roland.card, stats.SKILL, -6)
    assert combat(roland) == 0
    modify(table, roland.card, stats.SKILL, 3)

    assert combat(roland) == 1


def test_an_enemy_is_defeated_when_its_extra_health_expires(table):
    table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", exhausted=True)
    modify(table, ghoul, stats.HEALTH, 2, until=Period.PHASE)
    table.run(lambda: do.deal(ghoul, 3))
    assert ghoul.in_play

    table.end_investigation_phase()

    assert not ghoul.in_play


@pytest.mark.parametrize("period", [Period.TEST, Period.TURN])
def test_an_effect_cannot_begin_outside_the_period_that_ends_it(table, period):
    roland = table.seat("Roland Banks")
    table.end_turn()

    modify(table, roland.card, stats.SKILL, 2, until=period)
    table.begin_turn(roland)
    roland.test("combat", 1, token=0)

    assert table.last_test == (True, 4, 1)


def test_a_delayed_effect_resolves_as_a_forced_ability_after_its_card_has_gone(table):
    def pay_out(this, _):
        earn(this)
        do.end(this.game, this.effect)

    later = forced(when(TurnEnds), pay_out, works_in=())
    note = asset("Promise", later, free(lambda this: do.begin(this, later), cost=DISCARD_ITSELF))
    roland = table.seat("Roland Banks", in_play=[note, asset("Watch", reaction(when(TurnEnds), earn))])

    roland.use(note)
    assert roland.resources == 5
    table.end_turn()
    assert roland.resources == 6
    roland.decline()

    table.begin_turn(roland)
    table.end_turn()
    roland.decline()
    assert roland.resources == 6


def test_a_delayed_effect_on_a_card_expires_when_that_card_leaves_play(table):
    later = forced(at(TurnEnds), earn, works_in=())
    mark = asset("Mark", later, free(lambda this: do.begin(this, later, target=this.game.enemies[0])))
    roland = table.seat("Roland Banks", in_play=[mark])
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    roland.use(mark)
    table.run(lambda: do.discard(ghoul))
    table.end_turn()

    assert roland.resources == 5
