"""Stats that bend a general rule, each raised by a plain lasting effect."""

from arkham.rules import do, stats
from arkham.rules.declare import Script
from arkham.rules.rounds import play_steps
from arkham.rules.terms import Period


def impose(seat, subject, stat):
    do.modify(Script(seat.card, seat.card), subject, stat, until=Period.ROUND)


def test_an_enemy_that_cannot_be_defeated_keeps_its_damage_and_falls_once_it_can(table):
    roland = table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats", engaged_with=roland)
    impose(roland, rats, stats.CANNOT_BE_DEFEATED)

    roland.fight(rats, token=0)
    table.run(lambda: do.defeat(rats))
    assert (rats.in_play, rats.damage) == (True, 1)
    table.phase("upkeep")

    assert not rats.in_play


def test_an_enemy_that_cannot_engage_is_engaged_by_no_means(table):
    roland = table.seat("Roland Banks")
    rats = table.spawn("Swarm of Rats")
    impose(roland, rats, stats.CANNOT_ENGAGE)

    table.run(lambda: do.engage(rats, roland.card))

    assert rats.engaged is None
    assert not roland.can("engage", target=rats)


def test_a_turn_that_is_cut_short_offers_not_even_a_free_ability(table):
    roland = table.seat("Roland Banks", hand=["Magnifying Glass"])
    table.run(lambda: do.end_turn(roland.card))

    table.run(lambda: play_steps(table.game, "next turn"))

    assert (table.game.active, roland.actions) == (None, 0)


def test_ending_the_turn_of_someone_who_is_not_taking_one_does_nothing(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")

    table.run(lambda: do.end_turn(daisy.card))

    assert (roland.actions, daisy.actions) == (3, 3)
