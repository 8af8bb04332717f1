import pytest

from arkham.rules import do
from arkham.rules.declare import at, at_most, once_per
from arkham.rules.events import RoundEnds
from arkham.rules.terms import Period
from tests.rules.props import asset, earn, event, forced, free, make, on_play, rule


def limited(limit):
    return asset("Allowance", free(earn, limit=limit))


@pytest.mark.parametrize(
    ("period", "available"),
    [
        (Period.TURN, [False, True, True, True]),
        (Period.PHASE, [False, False, True, True]),
        (Period.ROUND, [False, False, False, True]),
        (Period.GAME, [False, False, False, False]),
    ],
)
def test_a_limit_is_reset_when_its_period_ends(table, period, available):
    roland = table.seat("Roland Banks", in_play=[limited(once_per(period))])
    seen = []

    for step in (lambda: roland.use("Allowance"), table.end_turn, table.end_investigation_phase):
        step()
        seen.append(roland.can("use"))
    table.phase("upkeep")

    assert [*seen, roland.can("use")] == available


def test_a_limit_belongs_to_one_copy_and_is_fresh_when_it_re_enters_play(table):
    code = limited(once_per(Period.ROUND))
    roland = table.seat("Roland Banks", in_play=[code, code])
    first, second = roland.play_area

    roland.use(first)
    assert (roland.can("use", first), roland.can("use", second)) == (False, True)

    table.run(lambda: do.return_to_hand(first))
    roland.play(first)
    assert roland.can("use", first)


def test_a_limit_on_a_shared_card_is_counted_for_each_player(table):
    well = table.location(make("location", "Well", free(earn, limit=once_per(Period.GAME)), shroud=1))
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")

    roland.use(well)

    assert (roland.can("use"), daisy.can("use")) == (False, True)


def test_a_maximum_spans_copies_and_players(table):
    windfall = event("Windfall", on_play(earn, limit=at_most(1, Period.ROUND)))
    roland, daisy = table.seat("Roland Banks", hand=[windfall] * 2), table.seat("Daisy Walker", hand=[windfall])

    roland.play(windfall)
    assert not roland.can("play")
    table.begin_turn(daisy)

    assert not daisy.can("play")


def test_a_use_as_the_round_ends_is_not_counted_against_the_next_mythos_phase(table):
    agnes = table.seat("Agnes Baker")
    ghoul = table.spawn("Icy Ghoul", engaged_with=agnes)
    rule(table, forced(at(RoundEnds), lambda this, _: do.take_horror(this.you, 1)))
    table.stack_encounters("Rotting Remains")

    table.phase("upkeep")
    agnes.use(agnes)
    table.phase("mythos", token=-3)
    agnes.use(agnes)

    assert ghoul.damage == 2


def test_a_use_between_turns_is_not_counted_against_the_next_turn(table):
    roland = table.seat("Roland Banks", in_play=[limited(once_per(Period.TURN))])

    table.phase("mythos", pause=True)
    roland.use("Allowance")
    table.resume()
    table.begin_turn(roland)

    assert roland.can("use")
