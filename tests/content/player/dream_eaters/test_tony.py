import pytest

from arkham.rules import do
from arkham.rules.setup import prepare_investigators

COLT = "Tony's .38 Long Colt"


def wanted(enemy, bounties=1):
    enemy.counters = {"bounties": bounties}
    return enemy


def test_tonys_first_fight_against_a_bounty_is_his_additional_action(table):
    tony = table.seat("Tony Morgan")
    priest = wanted(table.spawn("Ghoul Priest", engaged_with=tony))

    tony.fight(priest, token=0)
    assert tony.actions == 3

    tony.fight(priest, token=0)
    assert tony.actions == 2


def test_tonys_additional_action_engages_or_fights_a_bounty_and_nothing_else(table):
    tony = table.seat("Tony Morgan", in_play=["Machete"])
    minion = wanted(table.spawn("Ghoul Minion", engaged_with=tony))
    rats = table.spawn("Swarm of Rats", engaged_with=tony)
    priest = wanted(table.spawn("Ghoul Priest", exhausted=True))
    ghoul = table.spawn("Icy Ghoul", exhausted=True)
    tony.actions = 0

    assert tony.can("fight", target=minion)
    assert tony.can("use", "Machete", target=minion)
    assert tony.can("engage", target=priest)
    assert not tony.can("fight", target=rats)
    assert not tony.can("engage", target=ghoul)
    assert not tony.can("evade", target=minion)
    assert not tony.can("resource")


def test_tonys_additional_action_returns_each_round(table):
    tony = table.seat("Tony Morgan")
    priest = wanted(table.spawn("Ghoul Priest", engaged_with=tony))
    tony.fight(priest, token=0)

    table.phase("upkeep")
    table.begin_turn(tony)
    tony.fight(priest, token=0)

    assert tony.actions == 3


def test_a_bounty_gives_nobody_else_an_action(table):
    roland = table.seat("Roland Banks")
    table.seat("Tony Morgan")
    priest = wanted(table.spawn("Ghoul Priest", engaged_with=roland))

    roland.fight(priest, token=0)

    assert roland.actions == 2


def test_only_the_swarm_card_with_the_bounty_can_be_fought_for_free(table):
    tony = table.seat("Tony Morgan")
    zoog = table.spawn("Stealthy Zoog", engaged_with=tony, swarm=2)
    marked, unmarked = zoog.swarm
    wanted(marked)
    tony.actions = 0

    assert [tony.can("fight", target=card) for card in (marked, unmarked, zoog)] == [True, False, False]


def test_engaging_a_swarm_engages_the_card_with_the_bounty(table):
    tony = table.seat("Tony Morgan")
    zoog = table.spawn("Stealthy Zoog", swarm=1, exhausted=True)
    wanted(zoog.swarm[0])

    tony.engage(zoog)

    assert tony.actions == 3


def test_tonys_elder_sign_adds_a_bounty_to_the_contracts(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])

    tony.test("willpower", 4, token="elder sign")

    assert table.last_test == (True, 4, 4)
    assert tony.find("Bounty Contracts").uses == 7


def test_the_contracts_begin_in_play_with_six_bounties(table):
    tony = table.seat("Tony Morgan", deck=["Bounty Contracts"])

    table.run(lambda: prepare_investigators(table.game))
    tony.decline()

    assert [(asset.name, asset.uses) for asset in tony.assets] == [("Bounty Contracts", 6)]


def test_the_contracts_cannot_be_discarded(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])

    tony.encounter("Crypt Chill", token=0)

    assert tony.find("Bounty Contracts").in_play
    assert tony.damage == 2


@pytest.mark.parametrize(
    ("enemy", "stock", "most"), [("Ghoul Priest", 6, 3), ("Ghoul Minion", 6, 2), ("Ghoul Priest", 2, 2)]
)
def test_bounties_are_capped_by_three_the_enemys_health_and_the_stock(table, enemy, stock, most):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    contracts = tony.find("Bounty Contracts")
    contracts.uses = stock

    drawn = tony.encounter(enemy)
    tony.use(contracts)

    assert table.labels == [str(amount) for amount in range(1, most + 1)]
    tony.choose(most)
    assert (drawn.count("bounties"), contracts.uses) == (most, stock - most)


def test_a_bounty_can_go_on_an_enemy_that_appears_far_away(table):
    tony = table.seat("Tony Morgan", at="Study", in_play=["Bounty Contracts"])
    roland = table.seat("Roland Banks", at="Hallway")

    rats = roland.encounter("Swarm of Rats")
    tony.use("Bounty Contracts")

    assert rats.count("bounties") == 1


@pytest.mark.parametrize(("drawn", "stock"), [("Swarm of Rats", 0), ("Suspicious Orderly", 6), ("Dissonant Voices", 6)])
def test_no_bounty_without_stock_or_an_enemy_with_health(table, drawn, stock):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    tony.find("Bounty Contracts").uses = stock

    assert tony.encounter(drawn).in_play
    assert table.prompt is None


def test_no_bounty_is_posted_during_set_up(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    rats = table.set_aside("Swarm of Rats")
    table.game.round = 0

    table.run(lambda: do.spawn(rats, tony.card))

    assert rats.in_play
    assert table.prompt is None


def test_a_host_and_each_swarm_card_can_have_a_bounty(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])

    zoog = tony.encounter("Stealthy Zoog")
    tony.choose(table.labels[0])
    tony.use("Bounty Contracts")

    assert [card.count("bounties") for card in (zoog, *zoog.swarm)] == [1, 1]
    assert tony.find("Bounty Contracts").uses == 4


def test_tony_collects_the_bounties_of_an_enemy_that_he_defeats(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    ghoul = wanted(table.spawn("Ghoul Minion", engaged_with=tony, damage=1), 2)

    tony.fight(ghoul, token=0)

    assert (tony.resources, tony.find("Bounty Contracts").uses) == (7, 6)


def test_tony_collects_without_an_attack(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts", "01018"])
    rats = wanted(table.spawn("Swarm of Rats", engaged_with=tony))

    tony.use("01018", target=rats)

    assert tony.resources == 6


def test_bounties_are_lost_when_another_defeats_the_enemy(table):
    tommy = table.seat("Tommy Muldoon")
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])
    rats = wanted(table.spawn("Swarm of Rats", engaged_with=tommy))

    tommy.fight(rats, token=0)

    assert not rats.in_play
    assert (tommy.resources, tony.resources) == (5, 5)


def test_one_colt_brings_the_other_for_nothing(table):
    tony = table.seat("Tony Morgan", hand=[COLT, COLT], resources=3)
    table.spawn("Swarm of Rats", engaged_with=tony)

    tony.play(COLT)
    tony.use(COLT)

    assert [(asset.name, asset.uses) for asset in tony.assets] == [(COLT, 3), (COLT, 3)]
    assert (tony.resources, tony.actions) == (0, 2)
    assert tony.damage == 1  # One action, so one attack of opportunity.


def test_a_colt_in_play_does_not_answer_other_cards(table):
    tony = table.seat("Tony Morgan", in_play=[COLT], hand=["Emergency Cache", COLT])

    tony.play("Emergency Cache")

    assert table.prompt is None


@pytest.mark.parametrize("bounties", [0, 2])
def test_the_colt_has_a_combat_per_bounty_and_deals_two(table, bounties):
    tony = table.seat("Tony Morgan", in_play=[COLT, "Bounty Contracts"])
    priest = table.spawn("Ghoul Priest", engaged_with=tony)
    do.add_counters(priest, "bounties", bounties)

    tony.use(COLT, target=priest, token=0)

    assert table.last_test == (True, 5 + bounties, 4)
    assert (priest.damage, tony.find(COLT).uses, tony.find("Bounty Contracts").uses) == (2, 2, 6)


@pytest.mark.parametrize(("bounties", "stock"), [(0, 6), (2, 7)])
def test_the_colt_earns_a_bounty_for_a_wanted_enemy_only(table, bounties, stock):
    tony = table.seat("Tony Morgan", in_play=[COLT, "Bounty Contracts"])
    ghoul = table.spawn("Ghoul Minion", engaged_with=tony)
    do.add_counters(ghoul, "bounties", bounties)

    tony.use(COLT, target=ghoul, token=0)

    assert (tony.find("Bounty Contracts").uses, tony.resources) == (stock, 5 + bounties)


def test_one_shot_through_two_wanted_swarm_cards_pays_twice_and_restocks_once(table):
    tony = table.seat("Tony Morgan", in_play=[COLT, "Bounty Contracts"])
    zoog = table.spawn("Stealthy Zoog", engaged_with=tony, swarm=2)
    first, second = map(wanted, zoog.swarm)

    tony.use(COLT, target=first, token=0)
    tony.choose(second)

    assert table.last_test == (True, 6, 1)
    assert (tony.resources, tony.find("Bounty Contracts").uses) == (7, 7)


def test_the_quarry_spawns_farthest_from_tony_with_a_doom_and_a_bounty(table):
    tony = table.seat("Tony Morgan", at="Attic")
    table.location("Hallway")
    cellar = table.location("Cellar", revealed=False)

    quarry = tony.draw_card("Tony's Quarry")

    assert (quarry.at, quarry.doom, quarry.count("bounties")) == (cellar, 1, 1)


def test_tony_picks_among_the_farthest_locations(table):
    tony = table.seat("Tony Morgan", at="Hallway")
    attic, _ = table.location("Attic"), table.location("Cellar")

    quarry = tony.draw_card("Tony's Quarry")
    assert len(table.labels) == 2
    tony.choose(attic)

    assert quarry.at is attic


def test_the_quarry_is_aloof_and_takes_more_bounties_on_top_of_its_own(table):
    tony = table.seat("Tony Morgan", in_play=["Bounty Contracts"])

    quarry = tony.draw_card("Tony's Quarry")
    tony.use("Bounty Contracts")
    tony.choose(3)

    assert (quarry.count("bounties"), tony.find("Bounty Contracts").uses) == (4, 3)
    assert quarry.engaged is None
    assert not tony.can("fight", target=quarry)


def test_the_quarry_leaves_the_game_with_tony(table):
    table.seat("Roland Banks")
    tony = table.seat("Tony Morgan")
    quarry = tony.draw_card("Tony's Quarry")

    tony.take(horror=5)

    assert quarry.zone == "removed"
