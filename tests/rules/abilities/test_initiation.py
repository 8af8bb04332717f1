import pytest

from arkham.rules import do, stats
from arkham.rules.declare import EXHAUST, TAKE_HORROR, after, discard_from_hand, spend_resources, when
from arkham.rules.events import CardPlayed, EntersPlay
from tests.rules.props import asset, constant, earn, event, forced, free, names, on_play, reaction, rule


@pytest.mark.parametrize(("resources", "playable"), [(3, True), (2, False)])
def test_the_resource_cost_must_be_paid_in_full(table, resources, playable):
    assert table.seat("Roland Banks", hand=["Machete"], resources=resources).can("play") is playable


def test_a_reduced_cost_stops_at_zero(table):
    roland = table.seat("Roland Banks", hand=["Machete"], resources=0)
    rule(table, constant(stats.RESOURCE_COST, lambda *_: -5))

    roland.play("Machete")

    assert roland.resources == 0


def test_a_card_without_a_cost_cannot_be_played(table):
    assert not table.seat("Roland Banks", hand=["Pendant of the Queen"]).can("play")


@pytest.mark.parametrize("name", ["Working a Hunch", "Sneak Attack", "Backstab", "Extra Ammunition"])
def test_an_event_that_could_change_nothing_cannot_be_played(table, name):
    assert not table.seat("Roland Banks", hand=[name]).can("play")


def test_an_ability_that_could_change_nothing_cannot_be_used(table):
    assert not table.seat("Roland Banks", in_play=["First Aid", "Machete", "01018"]).can("use")


def test_no_cost_is_paid_unless_all_can_be(table):
    pump = asset("Pump", free(earn, cost=[EXHAUST, spend_resources(2)]))
    roland = table.seat("Roland Banks", in_play=[pump], resources=1)
    assert not roland.can("use")

    roland.resources = 4
    roland.use(pump)

    assert (roland.resources, roland.can("use")) == (3, False)


def test_the_same_resources_cannot_pay_both_a_cards_cost_and_an_additional_one(table):
    bribe = event("Bribe", on_play(earn, cost=spend_resources(3)), cost=3)
    roland = table.seat("Roland Banks", hand=[bribe], resources=6)
    assert roland.can("play")

    roland.resources = 5

    assert not roland.can("play")


def test_a_card_cannot_be_discarded_to_pay_for_itself(table):
    trade = event("Trade", on_play(earn, cost=discard_from_hand()))
    roland = table.seat("Roland Banks", hand=[trade])
    assert not roland.can("play")

    roland.give("Filler")
    roland.play(trade)

    assert names(roland.discard) == ["Filler", "Trade"]


def test_a_weakness_cannot_be_discarded_to_pay_a_cost(table):
    assert not table.seat("Patrice Hathaway", in_play=["Patrice's Violin"], hand=["Dark Memory"]).can("use")


def test_horror_taken_as_a_cost_may_go_to_an_asset(table):
    roland = table.seat("Roland Banks", in_play=["Forbidden Knowledge", "Holy Rosary"])

    roland.use("Forbidden Knowledge")
    roland.choose("Holy Rosary")

    assert (roland.horror, roland.resources) == (0, 6)


def test_a_cost_that_defeats_the_payer_buys_nothing(table):
    daisy_gains = free(lambda this: do.gain_resources(this.game.seats[1], 1), cost=TAKE_HORROR)
    roland, daisy = (
        table.seat("Roland Banks", in_play=[asset("Vigil", daisy_gains)], horror=4),
        table.seat("Daisy Walker"),
    )

    roland.use("Vigil")

    assert (roland.eliminated, daisy.resources) == (True, 5)


def test_a_card_put_into_play_is_neither_paid_for_nor_played(table):
    roland, heard = table.seat("Roland Banks", hand=["Machete"]), []
    rule(table, *[forced(after(kind), lambda _, it: heard.append(type(it))) for kind in (CardPlayed, EntersPlay)])

    table.run(lambda: do.put_into_play(roland.hand[0], roland.card))

    assert (heard, roland.resources) == ([EntersPlay], 5)


def test_a_cancelled_event_is_still_paid_for_played_and_discarded(table):
    roland = table.seat(
        "Roland Banks", hand=["Hot Streak (4)"], in_play=[asset("Diary", reaction(after(CardPlayed), earn))]
    )
    rule(table, forced(when(CardPlayed), lambda _, played: played.cancel()))

    roland.play("Hot Streak (4)")
    roland.use("Diary")

    assert (roland.resources, names(roland.discard)) == (3, ["Hot Streak"])


def test_cannot_play_binds_even_an_effect_that_says_to(table):
    roland = table.seat("Roland Banks", hand=["Knife"], in_play=["Dissonant Voices"])

    table.run(lambda: do.play_card(roland.card, roland.hand[0], free=True))

    assert names(roland.hand) == ["Knife"]
