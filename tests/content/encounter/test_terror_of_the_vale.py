import pytest

from arkham.rules import do

DHOLE, TUNNEL = "Slithering Dhole", "Dhole Tunnel"


@pytest.fixture
def trail(table):
    """Five locations in a row."""
    names = ("Tower of Koth", "City of Gugs", "Plain of the Ghouls", "Crag of the Ghouls", "Sea of Bones")
    return [table.location(name) for name in names]


def test_the_dhole_spawns_at_the_nearest_tunnel(table, trail):
    skids = table.seat("Skids O'Toole", at=trail[3])
    for place in (trail[0], trail[4]):
        table.attach(TUNNEL, place)

    assert skids.encounter(DHOLE).at is trail[4]


def test_with_no_tunnel_the_dhole_goes_back_and_surges(table):
    skids = table.seat("Skids O'Toole")

    dhole = skids.encounter(DHOLE)

    assert dhole in table.game.encounter_deck
    assert [card.name for card in table.game.encounter_discard] == ["Nothing"]


def test_only_the_dhole_travels_by_tunnel(table, trail):
    skids = table.seat("Skids O'Toole", at=trail[3])
    for place in (trail[0], trail[4]):
        table.attach(TUNNEL, place)
    dhole, nightgaunt = (table.spawn(name, at=trail[0]) for name in (DHOLE, "Hunting Nightgaunt"))

    table.phase("enemy")
    assert (dhole.at, nightgaunt.at) == (trail[4], trail[1])

    table.put(skids, trail[0])
    table.begin_turn(skids)
    assert (skids.can("move", target=trail[1]), skids.can("move", target=trail[4])) == (True, False)


def test_the_first_tunnel_opens_at_your_location_and_the_next_at_least_2_away(table, trail):
    skids = table.seat("Skids O'Toole", at=trail[1])

    first, second = skids.encounter(TUNNEL), skids.encounter(TUNNEL)
    assert table.labels == ["Crag of the Ghouls", "Sea of Bones"]
    skids.choose(trail[3])
    third = skids.encounter(TUNNEL)

    assert [tunnel.host for tunnel in (first, second, third)] == [trail[1], trail[3], trail[1]]


def test_a_new_tunnel_brings_the_slain_dhole_back_exhausted(table, trail):
    skids = table.seat("Skids O'Toole", at=trail[1])
    dhole = table.spawn(DHOLE)
    table.run(lambda: do.deal(dhole, 5))

    skids.encounter(TUNNEL)

    assert (dhole.at, dhole.exhausted, dhole.damage, table.game.victory_display) == (trail[1], True, 0, [])


def test_a_tunnel_makes_a_dhole_in_play_hunt_attack_everyone_and_exhaust(table, trail):
    skids, tommy = (table.seat(name, at=trail[1]) for name in ("Skids O'Toole", "Tommy Muldoon"))
    dhole, rats = table.spawn(DHOLE, at=trail[0]), table.spawn("Swarm of Rats", engaged_with=skids)

    tunnel = skids.encounter(TUNNEL)
    skids.choose(tommy)

    assert [(seat.damage, seat.horror) for seat in (skids, tommy)] == [(1, 1), (1, 1)]
    assert (dhole.exhausted, rats.exhausted, table.game.encounter_discard) == (True, False, [tunnel])


@pytest.mark.parametrize(("exhausted", "ends_at"), [(True, 0), (False, 1)])
def test_a_dhole_that_reaches_nobody_stays_as_ready_as_it_was(table, trail, exhausted, ends_at):
    skids = table.seat("Skids O'Toole", at=trail[2])
    dhole = table.spawn(DHOLE, at=trail[0], exhausted=exhausted)

    skids.encounter(TUNNEL)

    assert (dhole.at, dhole.exhausted, skids.damage) == (trail[ends_at], exhausted, 0)


def test_the_lead_picks_among_the_sites_for_a_tunnel(table, trail):
    skids, tommy = (table.seat(name, at=trail[1]) for name in ("Skids O'Toole", "Tommy Muldoon"))
    table.attach(TUNNEL, trail[1])

    tunnel = tommy.encounter(TUNNEL)
    skids.choose(trail[4])

    assert tunnel.host is trail[4]
