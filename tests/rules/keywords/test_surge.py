from arkham.catalog import Keyword
from arkham.rules import do, stats
from arkham.rules.terms import Period
from tests.rules.props import both_ways_to_lose, enemy, gain, names, revelation, treachery

GUST = treachery("Gust", keywords={Keyword.SURGE})


def test_each_surge_brings_another_card_once_its_own_is_done(table):
    roland = table.seat("Roland Banks")
    table.stack_encounters(GUST, "Ancient Evils")

    roland.encounter(GUST)

    assert names(table.game.encounter_discard) == ["Gust", "Gust", "Ancient Evils"]


def test_an_enemy_surges_even_if_it_cannot_spawn(table):
    roland = table.seat("Roland Banks")
    gain(table, "Icy Ghoul", Keyword.SURGE)

    roland.encounter("Icy Ghoul")

    assert names(table.game.encounter_discard) == ["Icy Ghoul", "Nothing"]


def test_an_enemy_that_is_spawned_but_not_drawn_does_not_surge(table):
    roland = table.seat("Roland Banks")
    runner = table.set_aside(enemy("Runner", keywords={Keyword.SURGE}))

    table.run(lambda: do.spawn(runner, roland.card))

    assert (runner.in_play, table.game.encounter_discard) == (True, [])


def test_printed_and_gained_together_bring_one_card(table):
    roland = table.seat("Roland Banks")

    roland.encounter(treachery("Gale", revelation(lambda this: do.gain_surge(this.card)), keywords={Keyword.SURGE}))

    assert names(table.game.encounter_discard) == ["Gale", "Nothing"]


def test_one_whom_the_card_defeats_draws_no_more(table):
    roland = table.seat("Roland Banks", horror=4)
    table.seat("Daisy Walker")

    roland.encounter(treachery("Shock", revelation(lambda this: do.take_horror(this.you, 1)), keywords={Keyword.SURGE}))

    assert names(table.game.encounter_discard) == ["Shock"]


def test_gained_while_the_card_resolves(table):
    def quicken(this):
        do.modify(this, this.card, stats.GAINS_KEYWORD, detail=Keyword.SURGE, until=Period.PHASE)

    table.seat("Roland Banks").encounter(treachery("Breeze", revelation(quicken)))

    assert names(table.game.encounter_discard) == ["Breeze", "Nothing"]


def test_lost_while_the_card_resolves(table):
    def calm(this):
        do.modify(this, this.card, stats.LOSES_KEYWORD, detail=Keyword.SURGE, until=Period.PHASE)

    table.seat("Roland Banks").encounter(treachery("Lull", revelation(calm), keywords={Keyword.SURGE}))

    assert names(table.game.encounter_discard) == ["Lull"]


@both_ways_to_lose
def test_lost(table, strip):
    roland = table.seat("Roland Banks")
    strip(table, "Gust", Keyword.SURGE)

    roland.encounter(GUST)

    assert names(table.game.encounter_discard) == ["Gust"]


def test_a_card_gives_surge_to_itself_and_not_to_the_one_that_drew_it(table):
    roland = table.seat("Roland Banks")
    table.stack_encounters(treachery("Inner", revelation(lambda this: do.gain_surge(this.card))))

    roland.encounter(treachery("Outer", revelation(lambda this: do.draw_encounter(this.you))))

    assert names(table.game.encounter_discard) == ["Inner", "Nothing", "Outer"]
