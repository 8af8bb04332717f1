import pytest

from arkham.catalog import Keyword
from arkham.rules import do
from arkham.rules.declare import after, when
from arkham.rules.engagement import engaged_investigators
from arkham.rules.events import EnemyAttacks
from tests.rules.props import both_ways_to_lose, enemy, forced, gain, lay_map, rule

GIANT = enemy("Giant", keywords={Keyword.MASSIVE}, evade=2)


@pytest.fixture
def pair(table):
    lay_map(table, "AB")
    return table.seat("Roland Banks"), table.seat("Daisy Walker")


def test_it_is_engaged_with_everyone_there_and_in_no_threat_area(table, pair):
    roland, daisy = pair

    giant = roland.encounter(GIANT)

    assert (engaged_investigators(giant), giant.engaged) == ([roland.card, daisy.card], None)
    assert not roland.can("engage")


def test_evaded_it_is_engaged_with_nobody_and_cannot_be_engaged(table, pair):
    roland, _ = pair
    giant = table.spawn(GIANT)

    roland.evade(giant, token=0)

    assert engaged_investigators(giant) == []
    assert not roland.can("engage")


def test_it_attacks_each_in_the_leads_order_and_exhausts_after_the_last(table, pair):
    roland, daisy = pair
    giant, seen = table.spawn(GIANT), []
    rule(table, forced(when(EnemyAttacks), lambda _, event: seen.append((event.you, giant.exhausted))))

    table.phase("enemy")
    roland.choose(daisy)

    assert seen == [(daisy.card, False), (roland.card, False)]
    assert (roland.damage, daisy.damage, giant.exhausted) == (1, 1, True)


def test_it_does_not_attack_one_who_has_left_before_their_turn_came(table, pair):
    roland, daisy = pair
    table.spawn(GIANT)
    elsewhere = table.game.locations[1]
    rule(table, forced(after(EnemyAttacks), lambda *_: do.move(daisy.card, elsewhere)))

    table.phase("enemy")
    roland.choose(roland)

    assert (roland.damage, daisy.at, daisy.damage) == (1, elsewhere, 0)


def test_exhausted_by_its_first_attack_it_makes_no_second(table, pair):
    roland, daisy = pair
    giant = table.spawn(GIANT)
    rule(table, forced(after(EnemyAttacks), lambda *_: do.evade_enemy(roland.card, giant)))

    table.phase("enemy")
    roland.choose(roland)

    assert (roland.damage, daisy.damage) == (1, 0)


def test_only_the_mover_is_struck_and_it_does_not_follow(table, pair):
    roland, daisy = pair
    giant = table.spawn(GIANT)

    roland.move("Room B")

    assert (roland.damage, daisy.damage, giant.at) == (1, 0, daisy.at)


def test_a_missed_attack_hurts_nobody(table, pair):
    roland, daisy = pair

    roland.fight(table.spawn(GIANT), token="auto-fail")

    assert (roland.damage, daisy.damage) == (0, 0)


def test_gained_it_leaves_the_threat_area(table, pair):
    roland, daisy = pair
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)

    gain(table, ghoul.name, Keyword.MASSIVE)

    assert (engaged_investigators(ghoul), ghoul.engaged) == ([roland.card, daisy.card], None)


@both_ways_to_lose
def test_lost_it_engages_one_investigator(table, pair, strip):
    roland, daisy = pair
    giant = table.spawn(GIANT)

    strip(table, giant.name, Keyword.MASSIVE)
    roland.choose(daisy)

    assert engaged_investigators(giant) == [daisy.card]
