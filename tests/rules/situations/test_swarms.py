from arkham.rules.terms import Zone


def test_a_mortally_hurt_host_falls_with_its_last_swarm_card(table):
    roland = table.seat("Roland Banks", in_play=[".45 Automatic"])
    zoog = table.spawn("Furtive Zoog", engaged_with=roland, swarm=1)
    [follower] = zoog.swarm

    roland.use(".45 Automatic", target=zoog, token=0)
    assert table.last_test == (True, 5, 3)
    assert (zoog.in_play, zoog.damage, follower.damage) == (True, 2, 0)

    roland.fight(follower, token=0)
    assert table.last_test == (True, 4, 3)
    assert roland.deck[-1] is follower
    assert table.game.encounter_discard == [zoog]


def test_a_hunting_swarm_takes_a_single_step(table):
    roland = table.seat("Roland Banks", at="Cellar")
    hallway = table.location("Hallway")
    zoog = table.spawn("Inconspicuous Zoog", at="Attic", swarm=2)

    table.phase("enemy")

    assert [card.at for card in [zoog, *zoog.swarm]] == [hallway] * 3
    assert (roland.damage, roland.horror) == (0, 0)


def test_slipping_past_one_spider_slips_past_them_all(table):
    skids = table.seat("01003")
    spiders = table.spawn("Swarm of Spiders", engaged_with=skids, swarm=2)

    skids.evade(spiders.swarm[0], token=-1)

    everyone = [spiders, *spiders.swarm]
    assert table.last_test == (True, 3, 3)
    assert [(card.exhausted, card.engaged) for card in everyone] == [(True, None)] * 3
    assert all(skids.can("fight", target=card) for card in everyone)


def test_machete_counts_a_swarm_card_as_a_second_enemy(table):
    roland = table.seat("Roland Banks", in_play=["Machete"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=roland, swarm=1)

    roland.use("Machete", target=zoog, token=0)

    assert table.last_test == (True, 5, 1)
    assert zoog.damage == 1


def test_spider_of_leng_calls_a_bare_host_and_then_feeds_it(table):
    roland = table.seat("Roland Banks", at="Cellar")
    leng = table.spawn("Spider of Leng", at="Attic")
    [spiders] = table.stack_encounters("Swarm of Spiders")

    table.phase("enemy")
    assert (spiders.at, spiders.swarm, len(roland.deck)) == (leng.at, [], 20)

    table.phase("enemy")
    assert [card.owner for card in spiders.swarm] == [roland.card]
    assert (len(table.game.enemies), len(roland.deck)) == (3, 19)


def test_a_host_shuffled_away_sends_its_swarm_home_undefeated(table):
    wendy = table.seat("Wendy Adams", hand=["Close Call"], deck_size=21)
    zoog = table.spawn("Stealthy Zoog", engaged_with=wendy, swarm=1)
    [follower] = zoog.swarm

    wendy.evade(zoog, token=0)
    wendy.decline()  # Her own reaction to the token.
    wendy.play("Close Call")

    assert table.last_test == (True, 4, 3)
    assert zoog.zone is Zone.ENCOUNTER_DECK
    assert (wendy.deck[-1], len(wendy.deck), wendy.resources) == (follower, 21, 3)
    assert not [line for line in table.log if "defeated" in line]
