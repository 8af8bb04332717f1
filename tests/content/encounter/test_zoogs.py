import pytest

AMBUSHERS = [("Furtive Zoog", "Skids O'Toole"), ("Stealthy Zoog", "Tommy Muldoon")]


@pytest.mark.parametrize(("name", "victim"), AMBUSHERS)
@pytest.mark.parametrize("drawer", ["Skids O'Toole", "Tommy Muldoon"])
def test_an_ambusher_spawns_on_the_weakest_here_with_a_card_from_the_drawer(table, name, victim, drawer):
    seats = {who: table.seat(who, at="Study") for who in ("Skids O'Toole", "Tommy Muldoon")}
    table.seat("Daisy Walker", at="Attic")

    zoog = seats[drawer].encounter(name)

    assert zoog.engaged is seats[victim].card
    assert [card.owner for card in zoog.swarm] == [seats[drawer].card]


@pytest.mark.parametrize(("name", "victim"), AMBUSHERS)
def test_an_ambusher_preys_on_the_weakest(table, name, victim):
    seats = {who: table.seat(who) for who in ("Skids O'Toole", "Tommy Muldoon")}
    zoog = table.spawn(name, exhausted=True)

    table.phase("upkeep")

    assert zoog.engaged is seats[victim].card


def test_an_ambush_goes_by_modified_skill_and_the_drawer_breaks_a_tie(table):
    skids, tommy = table.seat("Skids O'Toole", in_play=["Beat Cop"]), table.seat("Tommy Muldoon")

    zoog = tommy.encounter("Furtive Zoog")
    tommy.choose(skids)

    assert zoog.engaged is skids.card


def test_one_furtive_zoog_retaliates_and_one_stealthy_zoog_is_alert(table):
    skids = table.seat("Skids O'Toole")
    furtive, stealthy = skids.encounter("Furtive Zoog"), skids.encounter("Stealthy Zoog")

    skids.fight(furtive.swarm[0], token=-1)
    skids.evade(stealthy, token=-2)

    assert (skids.damage, skids.horror) == (1, 1)


def test_inconspicuous_zoog_spawns_at_a_connecting_location_and_hunts(table):
    skids = table.seat("Skids O'Toole", at="Hallway")
    _, cellar, _ = (table.location(name) for name in ("Attic", "Cellar", "Study"))

    zoog = skids.encounter("Inconspicuous Zoog")
    assert len(table.labels) == 2
    skids.choose(cellar)
    assert (zoog.at, len(zoog.swarm)) == (cellar, 2)
    table.phase("enemy")

    assert (skids.damage, skids.horror) == (3, 3)


def test_inconspicuous_zoog_is_discarded_where_nothing_connects(table):
    skids = table.seat("Skids O'Toole")

    zoog = skids.encounter("Inconspicuous Zoog")

    assert table.game.encounter_discard == [zoog]
    assert len(skids.deck) == 20


def test_inconspicuous_zoogs_lose_one_and_flee_exhausted(table):
    tommy = table.seat("Tommy Muldoon", at="Waiting Room", in_play=[".45 Automatic"])
    office = table.location("Records Office")
    zoog = table.spawn("Inconspicuous Zoog", engaged_with=tommy, swarm=2)

    tommy.use(".45 Automatic", target=zoog.swarm[0], token=0)

    [survivor] = zoog.swarm
    for enemy in (zoog, survivor):
        assert (enemy.at, enemy.engaged, enemy.exhausted, enemy.damage) == (office, None, True, 0)


def test_the_last_inconspicuous_zoog_simply_dies(table):
    tommy = table.seat("Tommy Muldoon", at="Hallway")
    table.location("Attic")
    table.location("Cellar")
    zoog = table.spawn("Inconspicuous Zoog", engaged_with=tommy)

    tommy.fight(zoog, token=0)

    assert table.game.encounter_discard == [zoog]


def test_zoog_burrow_grows_the_nearest_swarming_zoog_by_the_margin(table):
    table.seat("Skids O'Toole", at="Records Office")
    tommy = table.seat("Tommy Muldoon")
    table.spawn("Ancient Zoog")
    table.spawn("Swarm of Spiders", exhausted=True)
    near, far = table.spawn("Furtive Zoog", at="Waiting Room"), table.spawn("Stealthy Zoog", at="Emergency Room")

    tommy.encounter("Zoog Burrow", token=-1)

    assert [card.owner for card in near.swarm] == [tommy.card] * 2
    assert far.swarm == []


def test_the_lead_breaks_a_tie_for_zoog_burrow(table):
    skids, tommy = table.seat("Skids O'Toole"), table.seat("Tommy Muldoon")
    furtive, stealthy = table.spawn("Furtive Zoog", exhausted=True), table.spawn("Stealthy Zoog", exhausted=True)

    tommy.encounter("Zoog Burrow", token=-1)
    skids.choose(stealthy)

    assert (furtive.swarm, [card.owner for card in stealthy.swarm]) == ([], [tommy.card] * 2)


def test_zoog_burrow_fetches_a_zoog_if_none_swarms(table):
    tommy = table.seat("Tommy Muldoon")
    table.spawn("Ancient Zoog")
    _, stealthy, _ = table.stack_encounters("Furtive Zoog", "Stealthy Zoog", "Ghoul Minion")

    tommy.encounter("Zoog Burrow", token=-1)
    assert len(table.labels) == 2
    tommy.choose("Stealthy Zoog")

    assert (stealthy.engaged, len(stealthy.swarm)) == (tommy.card, 1)


def test_zoog_burrow_does_nothing_on_a_success(table):
    tommy = table.seat("Tommy Muldoon")
    table.stack_encounters("Furtive Zoog")

    tommy.encounter("Zoog Burrow", token=+1)

    assert table.game.enemies == []


def test_a_blast_defeats_every_inconspicuous_zoog_although_they_flee(table):
    tommy = table.seat("Tommy Muldoon", at="Waiting Room", hand=["Dynamite Blast"])
    office = table.location("Records Office")
    zoog = table.spawn("Inconspicuous Zoog", at=office, swarm=2)

    tommy.play("Dynamite Blast", target=office)

    assert (table.game.enemies, table.game.encounter_discard) == ([], [zoog])
    assert (tommy.damage, len(tommy.deck)) == (0, 20)


def test_a_fleeing_zoog_does_not_take_its_killers_reward_with_it(table):
    roland = table.seat("Roland Banks", at=table.location("Waiting Room", clues=1))
    table.location("Records Office")
    zoog = table.spawn("Inconspicuous Zoog", engaged_with=roland, swarm=1)

    roland.fight(zoog.swarm[0], token=0)
    roland.use(roland)

    assert roland.clues == 1


def test_an_inconspicuous_host_that_is_struck_first_does_not_flee(table):
    tommy = table.seat("Tommy Muldoon", at="Waiting Room")
    table.location("Records Office")
    zoog = table.spawn("Inconspicuous Zoog", engaged_with=tommy, swarm=1)

    tommy.fight(zoog, token=0)

    assert (zoog.engaged, zoog.damage, zoog.exhausted) == (tommy.card, 1, False)
