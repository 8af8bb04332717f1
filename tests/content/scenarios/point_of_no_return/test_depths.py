import pytest

from arkham.game.resampling import deal_afresh
from arkham.rules import do, values
from arkham.testing import Table

SPIDERS, STILL, PITS, CENTER = "06262", "06263", "06264", "06265"


def seas(table):
    return table.game.locations[8:]


def as_seen(table, seat):
    return [(sea.name, sea.code) for sea in table.view(seat).locations[8:]]


@pytest.mark.parametrize(("steps", "shroud"), [(0, 0), (5, 2)])
def test_a_seas_shroud_is_the_distortion(table, underworld, steps, shroud):
    underworld(act=3, steps=steps)

    assert [values.shroud(sea) for sea in seas(table)] == [shroud] * 4


def test_the_center_can_be_any_of_the_four():
    def position_of_the_center(seed):
        table = Table(seed)
        table.seat("Skids O'Toole")
        table.set_up("3b")
        for _ in range(2):
            table.run(lambda: do.advance_act(table.game))
        return sorted(seas(table), key=lambda sea: sea.handle).index(table.find(CENTER))

    assert {position_of_the_center(seed) for seed in range(30)} == {0, 1, 2, 3}


def test_only_the_seas_whose_backs_were_seen_are_known_and_kept_by_a_new_deal(table, underworld, unveil):
    [skids] = underworld(act=3, at=STILL)
    still, center = skids.at, table.find(CENTER)
    assert as_seen(table, skids) == [("Sea of Pitch", None)] * 4

    unveil(skids)
    assert table.labels == ["Sea of Pitch"] * 3
    skids.choose(center)

    known = {still: ("Sea of Pitch (Still Surface)", STILL), center: ("Sea of Pitch (Center of the Sea)", CENTER)}
    assert as_seen(table, skids) == [known.get(sea, ("Sea of Pitch", None)) for sea in seas(table)]
    deals = set()
    for seed in range(20):
        deal_afresh(table.game, 0, seed)
        deals.add(tuple(sea.code for sea in [still, center, *[sea for sea in seas(table) if sea not in known]]))
    assert deals == {(STILL, CENTER, SPIDERS, PITS), (STILL, CENTER, PITS, SPIDERS)}


def test_the_infested_waters_spawn_the_first_spider_with_clues_on_the_host(table, underworld, unveil):
    skids, tommy = underworld(act=3, players=2, at=SPIDERS, steps=1)
    table.put(tommy, CENTER)
    rats, spider, weaver = table.stack_encounters("Swarm of Rats", "Pitch Spider", "Grey Weaver")

    unveil(skids)

    assert (spider.engaged, spider.clues, [card.clues for card in spider.swarm]) == (skids.card, 2, [0])
    assert (table.game.encounter_discard, table.game.encounter_deck[0]) == ([rats], weaver)


def test_the_infested_waters_find_a_spider_that_was_discarded(table, underworld, unveil):
    [skids] = underworld(act=3, at=SPIDERS)
    for spider in [card for card in table.game.encounter_deck if "Spider" in card.facts.traits]:
        table.run(lambda spider=spider: do.discard(spider))

    unveil(skids)

    assert [(enemy.at, enemy.clues) for enemy in table.game.enemies] == [(skids.at, 1)]


def test_the_rolling_pits_wipe_and_shuffle_the_seas_and_share_out_their_clues(table, underworld, unveil):
    skids, tommy = underworld(act=3, players=2, at=STILL)
    still, pits, center = skids.at, table.find(PITS), table.find(CENTER)
    unveil(skids)
    skids.choose(center)
    center.clues, center.doom = 3, 1
    tunnel, rats = table.attach("Dhole Tunnel", center), table.spawn("Swarm of Rats", at=center)
    table.put(skids, pits)

    unveil(skids)
    skids.choose(center)

    assert [sea.clues for sea in seas(table)] == [2 if sea is center else 1 for sea in seas(table)]
    assert (skids.at, tommy.at, rats.at, center.doom, table.game.encounter_discard) == (
        pits,
        still,
        center,
        0,
        [tunnel],
    )
    assert as_seen(table, skids) == [("Sea of Pitch", None)] * 4
    pits.clues = still.clues = 0
    assert (skids.can("use", pits), tommy.can("use", still)) == (True, True)


def test_the_rolling_pits_can_leave_the_center_anywhere(table, underworld, unveil):
    [skids] = underworld(act=3)
    for sea in seas(table):
        sea.clues = 0
    positions = set()

    for _ in range(30):
        table.put(skids, table.find(PITS))
        unveil(skids)
        positions.add(seas(table).index(table.find(CENTER)))

    assert positions == {0, 1, 2, 3}


def test_the_rolling_pits_forget_which_sea_asked_for_clues(table, underworld, unveil):
    [skids] = underworld(act=3, at=CENTER)
    for sea in seas(table):
        sea.clues = 0
    center = skids.at
    unveil(skids)
    table.put(skids, table.find(PITS))

    unveil(skids)

    table.put(skids, center)
    assert (skids.can("use", center), [sea.counters for sea in seas(table)]) == (True, [{}] * 4)


def test_the_offer_to_flip_a_sea_does_not_tell_which_it_is(table, underworld):
    [skids] = underworld(act=3, at=CENTER)
    skids.at.clues = 0

    skids.test("agility", 1, token=0, pause=True)

    offers = [str(option) for option in table.prompt.options if "Sea of Pitch" in option.label]
    assert [("Center" in offer, CENTER in offer) for offer in offers] == [(False, False)]
    table.resume()
