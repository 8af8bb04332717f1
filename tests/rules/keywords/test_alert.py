from arkham.catalog import Keyword
from arkham.rules import do, stats
from arkham.rules.declare import EVADE
from tests.rules.props import action, asset, both_ways_to_lose, constant, gain, rule


def test_a_failed_evasion_brings_an_attack_that_does_not_exhaust(table):
    roland = table.seat("Roland Banks")
    corsair = table.spawn("Corsair of Leng", engaged_with=roland)

    roland.evade(corsair, token=0)

    assert (roland.damage, corsair.exhausted, corsair.engaged) == (1, False, roland.card)


def test_neither_a_missed_attack_nor_a_successful_evasion_sets_it_off(table):
    skids = table.seat("01003")
    corsair = table.spawn("Corsair of Leng", engaged_with=skids)

    skids.fight(corsair, token="auto-fail")
    skids.evade(corsair, token=1)

    assert skids.damage == 0


def test_the_attack_waits_for_the_results_of_the_test(table):
    seen = []
    feint = asset("Feint", action(lambda this: do.evade(this, failure=lambda _: seen.append(this.you.damage)), EVADE))
    roland = table.seat("Roland Banks", in_play=[feint])
    table.spawn("Corsair of Leng", engaged_with=roland)

    roland.use(feint, token=0)

    assert (seen, roland.damage) == ([0], 1)


def test_it_attacks_the_evader_though_engaged_with_someone_else(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    corsair = table.spawn("Corsair of Leng", engaged_with=daisy)
    rule(table, constant(stats.ALSO_CONFRONTABLE, lambda *_: [corsair]))

    roland.evade(corsair, token=0)

    assert (roland.damage, daisy.damage) == (1, 0)


def test_gained(table):
    roland = table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats", engaged_with=roland)
    gain(table, rats.name, Keyword.ALERT)

    roland.evade(rats, token=0)

    assert roland.damage == 1


def test_printed_and_gained_together_count_once(table):
    roland = table.seat("Roland Banks")
    corsair = table.spawn("Corsair of Leng", engaged_with=roland)
    gain(table, corsair.name, Keyword.ALERT)

    roland.evade(corsair, token=0)

    assert roland.damage == 1


@both_ways_to_lose
def test_lost(table, strip):
    roland = table.seat("Roland Banks")
    corsair = table.spawn("Corsair of Leng", engaged_with=roland)
    strip(table, corsair.name, Keyword.ALERT)

    roland.evade(corsair, token=0)

    assert roland.damage == 0
