import pytest

from arkham.rules.geography import connections

VAULTS, CITY, TOWER, PLAIN = "Vaults of Zin", "City of Gugs", "Tower of Koth", "Plain of the Ghouls"


def test_the_cleared_vaults_can_be_flipped_once_for_a_ghast_with_a_clue(table, underworld):
    [skids] = underworld()
    assert not skids.can("use", VAULTS)

    skids.investigate(token=0)
    skids.use(VAULTS)

    [ghast] = table.game.enemies
    assert (ghast.name, ghast.at, ghast.exhausted, ghast.engaged, ghast.clues) == (
        "Hunting Ghast",
        skids.at,
        True,
        None,
        1,
    )
    assert not skids.can("use", VAULTS)


@pytest.mark.parametrize(("token", "sneaks"), [(-1, True), (-2, False)])
def test_the_first_to_enter_the_city_meets_the_sentinel(table, underworld, token, sneaks):
    skids, tommy = underworld(players=2)
    table.put(tommy, CITY)

    skids.move(CITY, token=token)

    [sentinel] = table.game.enemies
    assert (sentinel.name, sentinel.at.name, sentinel.clues) == ("Gug Sentinel", CITY, 2)
    assert (sentinel.exhausted, sentinel.engaged) == ((True, None) if sneaks else (False, skids.card))


def test_the_city_is_flipped_only_once(table, underworld):
    [skids] = underworld()

    skids.move(CITY, token=0)
    skids.move(TOWER)
    skids.move(CITY)

    assert sum("tests agility" in line for line in table.log) == 1


def test_the_trapdoor_leads_to_the_enchanted_woods(table, underworld):
    _, tommy = underworld(players=2, at=TOWER)
    table.begin_turn(tommy)

    tommy.use(TOWER, token=0)
    assert len(table.game.locations) == 4
    tommy.use(TOWER, token=1)

    woods = table.find("06053")
    assert (woods.revealed, woods.clues, connections(woods)) == (True, 2, [tommy.at])
    assert table.game.record[1:] == ("the investigators found a way out of the Underworld",)
    assert (tommy.can("move", target=woods), tommy.can("use", TOWER)) == (True, False)


def test_a_gug_does_not_follow_you_to_the_plain_though_a_ghoul_does(table, underworld):
    [skids] = underworld()
    gug, ghoul = (table.spawn(name, engaged_with=skids, exhausted=True) for name in ("Lumbering Gug", "Ghoul Minion"))

    skids.move(PLAIN)

    assert (gug.at.name, gug.engaged, ghoul.at.name) == (VAULTS, None, PLAIN)


@pytest.mark.parametrize(
    ("name", "at", "spawns"),
    [("Lumbering Gug", PLAIN, CITY), ("Lumbering Gug", VAULTS, VAULTS), ("Ghoul Minion", PLAIN, PLAIN)],
)
def test_a_gug_drawn_on_the_plain_spawns_in_the_city(underworld, name, at, spawns):
    [skids] = underworld(at=at)

    enemy = skids.encounter(name)

    assert (enemy.at.name, enemy.engaged is skids.card) == (spawns, at == spawns)
