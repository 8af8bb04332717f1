import pytest

from arkham.rules import do, values
from arkham.rules.terms import Zone

VAULTS, CITY, TOWER, PLAIN = "Vaults of Zin", "City of Gugs", "Tower of Koth", "Plain of the Ghouls"
PICKMAN, AMBUSH = "Richard Upton Pickman", "Unexpected Ambush"


def test_pickman_recruits_only_ghouls_at_your_location(table, underworld):
    [skids] = underworld(act=2, randolph=True)
    ghoul, far, rats = table.spawn("Ghoul Minion"), table.spawn("Ghoul Minion", at=CITY), table.spawn("Swarm of Rats")
    assert [skids.can("use", PICKMAN, enemy, "recruit") for enemy in (ghoul, far, rats)] == [True, False, False]

    skids.use(PICKMAN, ghoul, "recruit")

    pickman = table.find(PICKMAN)
    assert (pickman.beneath, pickman.exhausted, skids.actions, table.game.enemies) == ([ghoul], True, 3, [far, rats])


@pytest.mark.parametrize("ghouls", [0, 1, 3])
def test_pickman_fights_at_5_and_deals_a_damage_per_ghoul(table, underworld, ghouls):
    [skids] = underworld(act=2, randolph=True)
    pickman, gug = table.find(PICKMAN), table.spawn("Lumbering Gug", engaged_with=skids)
    for _ in range(ghouls):
        skids.use(pickman, table.spawn("Ghoul Minion"), "recruit")
        pickman.exhausted = False

    skids.use(pickman, gug, token=-1)

    assert (table.last_test, gug.damage, pickman.exhausted) == ((True, 4, 4), ghouls, True)


def test_pickman_leaves_the_game_when_he_leaves_play_and_his_ghouls_are_discarded(table, underworld):
    [skids] = underworld(act=2, randolph=True)
    pickman, ghoul = table.find(PICKMAN), table.spawn("Ghoul Minion")
    skids.use(pickman, ghoul, "recruit")

    table.run(lambda: do.deal(pickman, 3))

    assert (pickman.zone, table.game.encounter_discard) == (Zone.REMOVED, [ghoul])


@pytest.mark.parametrize(("players", "health"), [(1, 4), (3, 8)])
def test_the_sentinels_health_grows_with_the_party(table, underworld, players, health):
    underworld(players=players)

    assert [values.health(table.spawn(name)) for name in ("Gug Sentinel", "Ghoul Minion")] == [health, 2]


@pytest.mark.parametrize(("exhausted", "horror"), [(True, [1, 1, 0]), (False, [0, 0, 0])])
def test_the_sentinel_horrifies_those_present_as_it_readies(table, underworld, exhausted, horror):
    skids, _, daisy = seats = underworld(players=3)
    table.put(daisy, PLAIN)
    table.spawn("Gug Sentinel", engaged_with=skids, exhausted=exhausted)

    table.phase("upkeep")

    assert [seat.horror for seat in seats] == horror


def test_the_sentinel_horrifies_when_a_ghast_wakes_it(table, underworld):
    [skids] = underworld()
    table.spawn("Gug Sentinel", exhausted=True)

    skids.encounter("Hunting Ghast")

    assert skids.horror == 1


def test_lifeblood_takes_a_chosen_price_for_each_point(table, underworld):
    [skids] = underworld()
    near, far = table.spawn("Swarm of Rats", at=CITY), table.spawn("Swarm of Rats", at=TOWER)
    skids.clues = 2

    skids.encounter("Taste of Lifeblood", token=-2)
    skids.choose("your location", "nearest enemy")

    assert (skids.at.clues, near.clues, far.clues, skids.clues, skids.damage) == (2, 1, 0, 0, 1)


def test_lifeblood_offers_no_enemy_when_there_is_none_and_nothing_on_a_success(table, underworld):
    [skids] = underworld()
    skids.clues = 1

    skids.encounter("Taste of Lifeblood", token=1)
    skids.encounter("Taste of Lifeblood", token=0)
    assert table.labels == ["Take 1 damage", "Put a clue on your location"]
    skids.choose("damage")

    assert (skids.clues, skids.damage) == (1, 1)


def test_death_fire_costs_more_the_deeper_you_are(table, underworld):
    skids, tommy, daisy = seats = underworld(act=3, players=3)
    table.put(tommy, "Sea of Bones")
    table.put(daisy, "06262")
    for seat in seats:
        seat.give("Knife")

    skids.encounter("Lit by Death-Fire")

    assert [(seat.resources, len(seat.hand), seat.actions) for seat in seats] == [(4, 1, 3), (4, 0, 3), (4, 0, 2)]


def test_an_ambush_with_no_enemy_in_play_hurts(underworld):
    [skids] = underworld()

    skids.encounter(AMBUSH)

    assert (skids.damage, skids.horror) == (1, 1)


@pytest.mark.parametrize(
    ("skill", "token", "comes", "attacks"),
    [("Agility", 0, False, 0), ("Agility", -2, True, 0), ("Intellect", -2, True, 1)],
)
def test_an_ambush_brings_the_nearest_enemy_past_everyone_else(table, underworld, skill, token, comes, attacks):
    skids, tommy, daisy = underworld(act=2, players=3)
    table.put(tommy, CITY)
    ghoul, far = table.spawn("Ghoul Minion", at=TOWER, exhausted=True), table.spawn("Ghoul Minion", at="Peaks of Thok")

    skids.encounter(AMBUSH, token=token)
    skids.choose(skill)

    assert (ghoul.engaged is skids.card, ghoul.exhausted, far.at.name) == (comes, not comes, "Peaks of Thok")
    assert (f"Ghoul Minion moves to {CITY}." in table.log, skids.damage, daisy.damage) == (comes, attacks, 0)


def test_an_ambushing_gug_stops_short_of_the_plain_and_does_not_attack(table, underworld):
    [skids] = underworld(at=PLAIN)
    gug = table.spawn("Lumbering Gug", at=TOWER)

    skids.encounter(AMBUSH, token=-4)
    skids.choose("Agility")

    assert (gug.at.name, gug.engaged, skids.damage) == (CITY, None, 0)


def test_an_ambushing_sentinel_horrifies_where_it_wakes(table, underworld):
    skids, tommy = underworld(players=2)
    table.put(tommy, CITY)
    sentinel = table.spawn("Gug Sentinel", at=CITY, exhausted=True)

    skids.encounter(AMBUSH, token=-1)
    skids.choose("Agility")

    assert (sentinel.engaged, skids.horror, tommy.horror) == (skids.card, 0, 1)


def test_the_lead_breaks_lifebloods_tie_for_the_nearest_enemy(table, underworld):
    skids, tommy = underworld(players=2)
    first, second = (table.spawn("Swarm of Rats", at=place) for place in (CITY, PLAIN))
    tommy.clues = 1

    tommy.encounter("Taste of Lifeblood", token=-1)
    tommy.choose("nearest enemy")
    skids.choose(second)

    assert (first.clues, second.clues, tommy.clues) == (0, 1, 0)
