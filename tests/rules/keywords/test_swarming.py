from arkham.catalog import Keyword
from arkham.rules import do, stats, values
from arkham.rules.declare import after, at, when
from arkham.rules.engagement import engaged_enemies
from arkham.rules.events import Defeated, EnemyAttacks, EntersPlay, Spawned
from arkham.rules.terms import Zone
from tests.rules.props import both_ways_to_lose, constant, enemy, forced, gain, lay_map, names, rule

PACK = enemy("Pack", keywords={Keyword.SWARMING}, swarming=2, health=2, fight=2, evade=2, victory=1)


def test_excess_damage_spills_to_the_next_swarm_card(table):
    tony = table.seat("Tony Morgan", in_play=[".41 Derringer"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=tony, swarm=2)

    tony.use(".41 Derringer", target=zoog.swarm[0], token=0)
    tony.choose(zoog.swarm[0])

    assert zoog.in_play
    assert zoog.swarm == []


def test_the_top_cards_of_the_drawers_deck_go_under_it_unseen(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", deck=["Knife", "Paranoia", "Guts"])
    top = daisy.deck[:2]

    pack = daisy.encounter(PACK)

    assert (pack.swarm, len(roland.deck), daisy.resources) == (top, 20, 5)
    assert "Knife" not in repr(table.view(daisy)) + "".join(table.log)


def test_the_lead_gives_the_cards_when_it_is_unclear_who_should(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    pack = table.spawn(PACK, engaged_with=daisy)

    table.run(lambda: do.add_swarm(pack, 2))

    assert [card.owner for card in pack.swarm] == [roland.card] * 2


def test_a_short_deck_gives_what_it_has_and_is_not_remade(table):
    roland = table.seat("Roland Banks", deck_size=1, discard=["Knife"])

    pack = roland.encounter(PACK)

    assert (len(pack.swarm), roland.horror, names(roland.discard)) == (1, 0, ["Knife"])


def test_swarm_cards_enter_play_but_do_not_spawn(table):
    roland, heard = table.seat("Roland Banks"), []
    rule(table, *[forced(when(kind), lambda _, event: heard.append(type(event))) for kind in (EntersPlay, Spawned)])

    roland.encounter(PACK)

    assert (heard.count(EntersPlay), heard.count(Spawned)) == (3, 1)


def test_each_swarm_card_is_an_engaged_enemy_with_the_hosts_values_and_text(table):
    roland = table.seat("Roland Banks")
    zoog = table.spawn("Furtive Zoog", engaged_with=roland, swarm=2)

    roland.fight(zoog.swarm[0], token=-2)

    assert [(values.fight(card), values.health(card)) for card in engaged_enemies(roland.card)] == [(3, 1)] * 3
    assert roland.damage == 1  # Only the card that was attacked retaliates.


def test_each_attacks_separately_and_then_all_exhaust(table):
    roland, seen = table.seat("Roland Banks"), []
    pack = table.spawn(PACK, engaged_with=roland, swarm=2)
    rule(table, forced(after(EnemyAttacks), lambda *_: seen.append((roland.damage, pack.exhausted))))

    table.phase("enemy")

    assert seen == [(1, False), (2, False), (3, False)]
    assert all(card.exhausted for card in [pack, *pack.swarm])


def test_each_makes_its_own_attack_of_opportunity(table):
    roland = table.seat("Roland Banks")
    table.spawn(PACK, engaged_with=roland, swarm=2)

    roland.gain_resource()

    assert roland.damage == 3


def test_each_keeps_its_own_damage(table):
    roland = table.seat("Roland Banks")
    pack = table.spawn(PACK, engaged_with=roland, swarm=2)

    roland.fight(pack.swarm[1], token=0)

    assert [card.damage for card in [pack, *pack.swarm]] == [0, 0, 1]


def test_not_even_a_card_ability_defeats_a_host_that_has_swarm_cards(table):
    pack = table.spawn(PACK, engaged_with=table.seat("Roland Banks"), swarm=1)

    table.run(lambda: do.defeat(pack))

    assert pack.in_play


def test_excess_damage_may_go_to_the_host(table):
    roland = table.seat("Roland Banks")
    pack = table.spawn(PACK, engaged_with=roland, swarm=2)

    table.run(lambda: do.deal(pack.swarm[0], 3))
    roland.choose(pack)

    assert [card.damage for card in [pack, *pack.swarm]] == [1, 0]


def test_excess_damage_may_be_forgone(table):
    roland = table.seat("Roland Banks")
    pack = table.spawn(PACK, engaged_with=roland, swarm=1)

    table.run(lambda: do.deal(pack.swarm[0], 3))
    roland.decline()

    assert (pack.damage, pack.swarm) == (0, [])


def test_a_blast_fells_host_and_swarm_together_and_only_the_host_scores(table):
    a, b = lay_map(table, "AB")
    roland = table.seat("Roland Banks", at=a)
    pack = table.spawn(PACK, at=b, swarm=2)

    table.run(lambda: do.deal([pack, *pack.swarm], 2))

    assert (table.game.victory_display, len(roland.deck)) == ([pack], 20)


def test_a_swarm_card_goes_under_its_owners_deck_as_itself_and_unseen(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker", deck=["Knife"])
    pack = table.spawn(PACK, engaged_with=daisy, swarm=1)
    pack.swarm[0].damage = 1

    roland.fight(pack.swarm[0], token=0)

    assert (daisy.deck[-1].name, daisy.deck[-1].damage, daisy.discard) == ("Knife", 0, [])
    assert table.view(daisy).investigators[1].known_in_deck == {}


def test_a_swarm_card_whose_owner_is_gone_stays_until_it_leaves_play(table):
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    pack = table.spawn(PACK, engaged_with=daisy, swarm=1)
    [follower] = pack.swarm

    table.run(lambda: do.resign(daisy.card))
    assert follower.engaged is roland.card

    table.run(lambda: do.defeat(follower))
    assert follower.zone is Zone.REMOVED


def test_they_are_engaged_carried_and_readied_as_one(table):
    a, b = lay_map(table, "AB")
    roland = table.seat("Roland Banks", at=a)
    pack = table.spawn(PACK, swarm=2, exhausted=True)

    roland.engage(pack)
    roland.move(b)
    table.phase("upkeep")

    assert [(card.at, card.engaged, card.exhausted) for card in [pack, *pack.swarm]] == [(b, roland.card, False)] * 3


def test_a_card_added_to_an_exhausted_host_is_exhausted(table):
    table.seat("Roland Banks")
    pack = table.spawn(PACK, exhausted=True)

    table.run(lambda: do.add_swarm(pack, 1))

    assert [(card.exhausted, card.engaged) for card in pack.swarm] == [(True, None)]


def test_gained_before_entering_play(table):
    roland = table.seat("Roland Banks")
    gain(table, "Ghoul Minion", Keyword.SWARMING)
    rule(table, constant(stats.SWARMING, lambda *_: 2))

    assert len(roland.encounter("Ghoul Minion").swarm) == 2
    assert roland.encounter("Swarm of Rats").swarm == []


@both_ways_to_lose
def test_lost_before_entering_play(table, strip):
    roland = table.seat("Roland Banks")
    strip(table, "Pack", Keyword.SWARMING)

    assert roland.encounter(PACK).swarm == []


@both_ways_to_lose
def test_lost_afterwards_the_swarm_still_shields_its_host(table, strip):
    pack = table.spawn(PACK, engaged_with=table.seat("Roland Banks"), swarm=2)
    strip(table, "Pack", Keyword.SWARMING)

    table.run(lambda: do.deal(pack, 2))

    assert (pack.in_play, len(pack.swarm)) == (True, 2)


def test_no_damage_spills_to_a_host_that_has_left_play(table):
    table.seat("Roland Banks")
    host = table.spawn(enemy("Hive", health=1), swarm=1, exhausted=True)
    rule(table, forced(at(Defeated), lambda *_: do.discard(host)))

    table.run(lambda: do.deal(host.swarm[0], 3))

    assert (table.prompt, host.in_play) == (None, False)
