from collections import Counter

import pytest

from arkham.content.scenarios.waking_nightmare.infestation import BAG, SET_ASIDE, make_infestation_test
from arkham.rules import do

WARD = "Experimental Therapies Ward"
FULL_BAG = {"skull": 1, "tablet": 4, "cultist": 2}


def reveal(table, seat, *tokens):
    table.rig(tokens, BAG)
    table.run(lambda: make_infestation_test(seat.card))


@pytest.mark.parametrize(
    ("players", "expected"),
    [(1, {WARD}), (2, {WARD}), (3, {WARD, "Records Office"}), (4, {WARD, "Records Office"})],
)
def test_the_infestation_begins_where_the_most_clues_are(table, hospital, infested, players, expected):
    hospital(players=players)
    table.find(WARD).clues, table.find("Records Office").clues = 6, 5

    table.run(lambda: do.advance_agenda(table.game))

    assert infested() == expected
    assert Counter(table.game.bags[BAG]) == FULL_BAG


def test_one_who_has_resigned_no_longer_counts_toward_a_second_location(table, hospital, infested):
    *_, daisy = hospital(players=3)
    table.find(WARD).clues, table.find("Records Office").clues = 6, 5
    table.run(lambda: do.resign(daisy.card))

    table.run(lambda: do.advance_agenda(table.game))

    assert infested() == {WARD}


def test_the_lead_breaks_a_tie_and_a_location_stays_infested_when_it_is_revealed(table, hospital, infested):
    tommy, _ = hospital(players=2)
    tommy.at.clues = 0

    table.run(lambda: do.advance_agenda(table.game))
    assert len(table.labels) == 4
    tommy.choose("Records Office")
    tommy.move("Records Office")

    assert infested() == {"Records Office"}


def test_a_tablet_is_only_set_aside(table, hospital, infested):
    [tommy] = hospital(agenda=2)
    chaos_bag = table.game.bags["chaos"]

    reveal(table, tommy, "tablet")

    assert (table.game.bags[SET_ASIDE], len(table.game.bags[BAG])) == (("tablet",), 6)
    assert (infested(), table.game.enemies, table.game.bags["chaos"]) == ({"Waiting Room"}, [], chaos_bag)


def test_a_skull_spawns_a_spider_at_the_infested_location_nearest_to_anyone(table, hospital):
    tommy, skids = hospital(act=2, players=2)
    table.put(tommy, table.find("Morgue"))
    table.put(skids, "Records Office")
    table.find(WARD).damage = 1

    reveal(table, tommy, "skull")
    assert len(table.labels) == 2
    tommy.choose("Spider of Leng")

    assert table.find("Spider of Leng").at.name == "Waiting Room"
    assert table.game.bags[SET_ASIDE] == ("skull",)


def test_a_skull_brings_a_whole_swarm_which_engages(table, hospital):
    [tommy] = hospital(agenda=2)

    reveal(table, tommy, "skull")
    tommy.choose("Swarm of Spiders")

    assert [enemy.engaged for enemy in table.game.enemies] == [tommy.card] * 3


def test_a_skull_finds_the_later_spiders_too(table, hospital):
    [tommy] = hospital(agenda=3)

    reveal(table, tommy, "skull")
    assert len(table.labels) == 4
    tommy.choose("Corrupted Orderly")

    assert [enemy.name for enemy in table.game.enemies] == ["Corrupted Orderly"]


def test_cultists_spread_along_connections_and_the_second_refills_the_bag(table, hospital, infested):
    [tommy] = hospital(act=2)
    reveal(table, tommy, "tablet")

    reveal(table, tommy, "cultist")
    assert len(table.labels) == 3
    assert not any("Stairwell" in label for label in table.labels)
    tommy.choose(WARD)
    assert len(table.game.bags[SET_ASIDE]) == 2
    reveal(table, tommy, "cultist")
    assert len(table.labels) == 3
    tommy.choose("Stairwell")

    assert infested() == {"Waiting Room", WARD, "Stairwell"}
    assert (Counter(table.game.bags[BAG]), table.game.bags[SET_ASIDE]) == (FULL_BAG, ())


def test_a_sealed_location_is_never_infested_and_the_bag_still_refills(table, hospital, infested):
    [tommy] = hospital(act=3)
    table.find("Records Office").damage = 1
    tommy.use(table.game.act, token=0)

    reveal(table, tommy, "cultist")
    reveal(table, tommy, "cultist")

    assert infested() == {"Records Office"}
    assert Counter(table.game.bags[BAG]) == FULL_BAG


def test_an_infestation_token_is_no_chaos_token(table):
    wendy = table.seat("Wendy Adams", hand=["Knife"], in_play=["Randolph Carter (Expert Dreamer)"])
    table.set_up("1b")
    wendy.choose("stays")
    table.run(lambda: do.advance_agenda(table.game))

    reveal(table, wendy, "tablet")

    assert table.prompt is None


def test_a_skull_with_no_spider_left_to_find_spawns_nothing(table, hospital):
    [tommy] = hospital(agenda=2)
    for spider in [card for card in table.game.encounter_deck if card.facts.encounter_set == "spiders"]:
        table.run(lambda spider=spider: do.remove_from_game(spider))

    reveal(table, tommy, "skull")

    assert (table.game.enemies, table.game.bags[SET_ASIDE]) == ([], ("skull",))
