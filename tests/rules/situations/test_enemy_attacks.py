from arkham.catalog import Keyword
from arkham.rules import do, values
from tests.rules.props import names


def test_a_corsair_is_easier_to_evade_once_it_has_lashed_out(table):
    skids = table.seat("01003")
    corsair = table.spawn("Corsair of Leng", engaged_with=skids)

    skids.evade(corsair, token=0)
    assert table.last_test == (False, 4, 5)
    assert (skids.damage, corsair.exhausted) == (1, False)

    skids.evade(corsair, token=-2)
    assert table.last_test == (True, 2, 2)
    assert (skids.damage, skids.actions) == (1, 1)

    table.end_investigation_phase()
    assert values.evade(corsair) == 5


def test_borrowed_retaliate_and_alert_answer_a_miss_only_once(table):
    roland = table.seat("Roland Banks")
    spider = table.spawn("Spider of Leng", engaged_with=roland)
    webs = table.attach("Sickening Webs", roland.at)

    roland.fight(spider, token="auto-fail")
    assert (roland.damage, roland.horror, spider.exhausted) == (1, 1, False)

    table.run(lambda: do.discard(webs))
    assert not values.has_keyword(spider, Keyword.RETALIATE)
    assert not values.has_keyword(spider, Keyword.ALERT)


def test_dodge_spares_one_victim_of_a_massive_enemy(table):
    roland = table.seat("Roland Banks", hand=["Dodge"])
    daisy = table.seat("Daisy Walker")
    mist = table.spawn("The Crawling Mist")

    table.phase("enemy")
    roland.choose(daisy)
    roland.play("Dodge")

    assert (daisy.damage, daisy.horror) == (0, 0)
    assert (roland.damage, roland.horror, roland.resources) == (1, 1, 4)
    assert mist.exhausted


def test_a_dying_guard_dog_bites_once(table):
    roland = table.seat("Roland Banks", in_play=["Guard Dog"])
    ghoul = table.spawn("Icy Ghoul", engaged_with=roland)

    table.phase("enemy")
    roland.choose("Guard Dog", "Guard Dog", "Guard Dog")
    roland.use("Guard Dog")

    assert (ghoul.damage, roland.damage, roland.horror) == (1, 0, 0)
    assert names(roland.discard) == ["Guard Dog"]
