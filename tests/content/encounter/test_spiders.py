import pytest

from arkham.rules import values


def test_spider_of_leng_grows_each_swarm_once_even_while_exhausted(table):
    skids = table.seat("Skids O'Toole", at="Study")
    table.spawn("Spider of Leng", at="Attic", exhausted=True)
    big, small = table.spawn("Swarm of Spiders", at="Attic", swarm=2), table.spawn("Swarm of Spiders", at="Cellar")

    table.end_investigation_phase()
    assert (len(big.swarm), len(small.swarm)) == (2, 0)
    table.phase("enemy")

    assert (len(big.swarm), len(small.swarm)) == (3, 1)
    assert len(skids.deck) == 20 - 4


def test_spider_of_leng_fetches_a_bare_swarm_too_late_for_it_to_attack(table):
    skids = table.seat("Skids O'Toole")
    table.spawn("Spider of Leng", engaged_with=skids)
    [swarm] = table.stack_encounters("Swarm of Spiders")

    table.phase("enemy")

    assert (swarm.engaged, swarm.swarm) == (skids.card, [])
    assert skids.damage == 1


def test_spider_of_leng_fetches_from_the_discard_pile_to_its_own_location(table):
    skids = table.seat("Skids O'Toole", at="Study")
    swarm = table.spawn("Swarm of Spiders", engaged_with=skids)
    spider = table.spawn("Spider of Leng", at="Attic")
    skids.fight(swarm, token=0)
    assert table.game.encounter_discard == [swarm]

    table.phase("enemy")

    assert swarm.at is spider.at


def test_swarm_of_spiders_arrives_three_strong(table):
    skids = table.seat("Skids O'Toole")

    swarm = skids.encounter("Swarm of Spiders")
    table.phase("enemy")

    assert (len(swarm.swarm), skids.damage) == (2, 3)


def test_swarm_of_spiders_is_as_hard_to_evade_as_they_are_many_here(table):
    skids = table.seat("Skids O'Toole", at="Study")
    swarm = table.spawn("Swarm of Spiders", engaged_with=skids, swarm=2)
    other = table.spawn("Swarm of Spiders", swarm=1, exhausted=True)
    table.spawn("Spider of Leng", exhausted=True)
    far = table.spawn("Swarm of Spiders", at="Attic")

    assert [values.evade(enemy) for enemy in (swarm, swarm.swarm[0], other, far)] == [5, 5, 5, 1]
    skids.fight(swarm.swarm[0], token=0)
    skids.evade(swarm, token=0)

    assert table.last_test == (True, 4, 4)


@pytest.mark.parametrize(
    ("skill", "token", "freed"), [("Combat", 0, True), ("Combat", -1, False), ("Agility", -1, True)]
)
def test_sickening_webs_hold_you_until_they_are_torn(table, skill, token, freed):
    skids = table.seat("Skids O'Toole", at="Waiting Room")
    table.location("Records Office")
    webs = skids.encounter("Sickening Webs")
    assert not skids.can("move")

    skids.use(webs, token=token)
    skids.choose(skill)

    assert skids.can("move") is freed


def test_sickening_webs_let_investigators_in_and_enemies_out(table):
    skids = table.seat("Skids O'Toole", at="Waiting Room")
    office = table.location("Records Office")
    table.attach("Sickening Webs", office)
    rats = table.spawn("Swarm of Rats", at=office)

    table.phase("enemy")
    assert rats.engaged is skids.card
    table.begin_turn(skids)
    skids.move(office)

    assert skids.at is office
    assert not skids.can("move")


@pytest.mark.parametrize(
    ("enemy", "webbed", "damage"),
    [("Spider of Leng", "Study", 2), ("Spider of Leng", "Attic", 0), ("Ghoul Minion", "Study", 0)],
)
def test_sickening_webs_give_spiders_there_retaliate_and_alert(table, enemy, webbed, damage):
    places = {name: table.location(name) for name in ("Study", "Attic")}
    skids = table.seat("Skids O'Toole")
    table.attach("Sickening Webs", places[webbed])
    foe = table.spawn(enemy, engaged_with=skids)

    skids.fight(foe, token=-4)
    skids.evade(foe, token=-4)

    assert skids.damage == damage
