import pytest

from arkham.rules import stats, values
from arkham.rules.terms import Skill, Zone
from tests.rules.props import modify

SPINNER = "The Spinner in Darkness"


def test_web_spinner_spawns_at_an_empty_location(table, bridge):
    [roland] = bridge()
    places = table.game.locations
    table.spawn("Grey Weaver", at=places[1])

    spinner = roland.encounter("Web-Spinner")
    assert {option.target for option in table.prompt.options} == {places[2].handle, places[3].handle}
    roland.choose(places[3])

    assert spinner.at is places[3]


@pytest.mark.parametrize(("stays_exhausted", "placed"), [(False, 1), (True, 0)])
def test_a_ready_web_spinner_dooms_its_location_as_the_round_ends(table, bridge, doom, stays_exhausted, placed):
    bridge()
    spinner = table.spawn("Web-Spinner", at=table.game.locations[2], exhausted=True)
    if stays_exhausted:
        modify(table, spinner, stats.CANNOT_READY)

    table.phase("upkeep")

    assert doom() == [0, 0, placed, 0]


def test_the_spinner_in_darkness_strengthens_the_nearest_ancient_one(table, bridge):
    [roland] = bridge(act=2)
    table.spawn("Web-Spinner")
    left, right = table.find("06347"), table.find("06348")

    roland.encounter(SPINNER)
    assert {option.target for option in table.prompt.options} == {left.handle, right.handle}
    roland.choose(left)

    assert [(values.enemy_damage(leg), values.enemy_horror(leg)) for leg in (left, right)] == [(2, 2), (1, 1)]


def test_the_lead_breaks_a_tie_for_the_spinner_in_darkness(table, bridge):
    roland, skids = bridge(act=2, players=2)

    power = skids.encounter(SPINNER)
    roland.choose(table.find("06347"))

    assert power.host is table.find("06347")


@pytest.mark.parametrize(("token", "zone"), [(+1, Zone.ENCOUNTER_DISCARD), (0, Zone.ATTACHED)])
def test_any_skill_at_its_location_can_dispel_the_spinner_in_darkness(table, bridge, token, zone):
    [roland] = bridge(act=2)
    leg = table.find("06348")
    power = table.attach(SPINNER, leg)
    assert not roland.can("use", power)
    roland.move(leg.at)

    roland.use(power, token=token)
    assert table.labels == ["Willpower", "Intellect", "Combat", "Agility"]
    roland.choose("Combat")

    assert power.zone is zone


def test_caught_in_a_web_slows_only_its_victim_until_it_is_torn_off(table, bridge):
    roland, skids = bridge(players=2)
    first, second = table.game.locations[:2]
    web = roland.encounter("Caught in a Web")
    assert [values.skill(seat.card, Skill.AGILITY) for seat in (roland, skids)] == [1, 4]

    roland.move(second)
    assert not roland.can("move")
    roland.use(web, token=-1)
    roland.move(first)

    assert (web.zone, roland.at) == (Zone.ENCOUNTER_DISCARD, first)


def test_caught_in_a_web_allows_another_move_next_round(table, bridge):
    [roland] = bridge()
    web = roland.encounter("Caught in a Web")
    roland.move(table.game.locations[1])
    roland.use(web, token=-2)

    table.phase("upkeep")
    table.begin_turn(roland)

    assert web.in_play
    assert roland.can("move")


def test_endless_weaving_has_a_whole_swarm_attack(table, bridge, doom):
    roland, skids = bridge(players=2)
    table.spawn("Swarm of Spiders", engaged_with=skids, swarm=2)

    roland.encounter("Endless Weaving")

    assert (roland.damage, skids.damage, sum(doom())) == (0, 3, 0)


def test_endless_weaving_dooms_the_location_of_an_unengaged_spider(table, bridge, doom):
    [roland] = bridge(act=2)

    roland.encounter("Endless Weaving")
    roland.choose(table.find("06350"))

    assert doom() == [0, 0, 0, 1, 0, 0, 0, 0]


def test_endless_weaving_has_a_massive_spider_attack_one_investigator_whom_the_lead_picks(bridge):
    roland, skids = bridge(act=3, players=2)

    skids.encounter("Endless Weaving")
    roland.choose(skids)

    assert (roland.damage, skids.damage) == (0, 2)


@pytest.mark.parametrize(("players", "damage"), [(1, [0]), (2, [0, 2])])
def test_endless_weaving_passes_over_an_investigator_whom_the_spider_cannot_attack(
    table, bridge, doom, players, damage
):
    seats = bridge(act=3, players=players)
    roland = seats[0]
    roland.evade(table.find("06346"), token=0, commit=[roland.give("Unexpected Courage")])
    if players > 1:
        roland.choose(roland)

    roland.encounter("Endless Weaving")

    assert ([seat.damage for seat in seats], sum(doom())) == (damage, 0)


def test_endless_weaving_finds_a_spider_if_none_is_in_play(table, bridge):
    [roland] = bridge()
    table.spawn("Ghoul Minion", engaged_with=roland)

    roland.encounter("Endless Weaving")
    assert sorted(table.labels) == ["Grey Weaver", "Spider of Leng", "Swarm of Spiders", "Web-Spinner"]
    roland.choose("Grey Weaver")

    assert (table.find("Grey Weaver").engaged, roland.damage, len(table.game.encounter_deck)) == (roland.card, 0, 25)
