import pytest


@pytest.mark.parametrize("damage", [0, 3])
def test_a_pitch_spider_takes_an_empty_sea_and_swarms_by_the_distortion(table, damage):
    seas = [table.location(code) for code in ("06262", "06263", "06264")]
    skids = table.seat("Skids O'Toole")
    table.spawn("Pitch Spider", at=seas[1], swarm=1)
    table.game.scenario_card.damage = damage

    spider = skids.encounter("Pitch Spider")

    assert (spider.at, len(spider.swarm)) == (seas[2], damage)


def test_with_no_empty_sea_a_pitch_spider_takes_any(table):
    skids = table.seat("Skids O'Toole", at="06262")
    table.location("Vale of Pnath")

    assert skids.encounter("Pitch Spider").engaged is skids.card


def test_each_pitch_spider_deals_damage_or_horror(table):
    skids = table.seat("Skids O'Toole")
    table.spawn("Pitch Spider", engaged_with=skids, swarm=2)

    table.phase("enemy")
    skids.choose("Damage", "Horror", "Damage")

    assert (skids.damage, skids.horror) == (2, 1)


@pytest.mark.parametrize(("damage", "harm"), [(0, 0), (2, 1)])
def test_the_shadow_is_harder_by_the_distortion(table, damage, harm):
    skids = table.seat("Skids O'Toole")
    table.game.scenario_card.damage = damage

    skids.encounter("Shadow of Atlach-Nacha", token=0)

    assert (table.last_test, skids.damage, skids.horror) == ((not harm, 2, 2 + damage), harm, harm)
