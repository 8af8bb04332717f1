from arkham.catalog import Keyword
from arkham.rules import do
from tests.rules.props import both_ways_to_lose, enemy, gain

LONER = enemy("Loner", keywords={Keyword.ALOOF})


def test_it_spawns_unengaged_and_stays_so(table):
    roland = table.seat("Roland Banks")

    loner = roland.encounter(LONER)
    roland.gain_resource()
    table.phase("enemy")
    table.phase("upkeep")

    assert (loner.at, loner.engaged, roland.damage) == (roland.at, None, 0)


def test_it_cannot_be_attacked_until_it_is_engaged(table):
    roland = table.seat("Roland Banks", in_play=["Machete"])
    loner = table.spawn(LONER)
    assert not any(roland.can(kind, target=loner) for kind in ("fight", "use", "evade"))

    roland.engage(loner)

    assert all(roland.can(kind, target=loner) for kind in ("fight", "use", "evade"))


def test_anyone_may_attack_it_while_it_is_engaged_with_someone(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")

    assert roland.can("fight", target=table.spawn(LONER, engaged_with=daisy))


def test_damage_that_is_no_attack_reaches_it(table):
    roland = table.seat("Roland Banks", in_play=["01018"])
    loner = table.spawn(LONER)

    roland.use("01018")

    assert loner.damage == 1


def test_a_card_ability_can_engage_it_and_then_it_attacks(table):
    roland = table.seat("Roland Banks")
    loner = table.spawn(LONER)

    table.run(lambda: do.engage(loner, roland.card))
    table.phase("enemy")

    assert roland.damage == 1


def test_gained_it_keeps_an_engagement_but_makes_no_new_one(table):
    roland = table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=roland)
    gain(table, ghoul.name, Keyword.ALOOF)
    assert ghoul.engaged is roland.card

    roland.evade(ghoul, token=0)
    table.phase("upkeep")

    assert (ghoul.exhausted, ghoul.engaged) == (False, None)


@both_ways_to_lose
def test_lost_it_engages_at_once(table, strip):
    roland = table.seat("Roland Banks")
    loner = table.spawn(LONER)

    strip(table, loner.name, Keyword.ALOOF)

    assert loner.engaged is roland.card


def test_a_massive_one_is_engaged_with_everyone_there_and_so_can_be_attacked(table):
    roland = table.seat("Roland Banks")

    assert roland.can("fight", target=table.spawn(enemy("Hulk", keywords={Keyword.ALOOF, Keyword.MASSIVE})))
