from arkham.catalog import Keyword
from arkham.rules import declare, do, stats
from arkham.rules.declare import after
from arkham.rules.events import Moved
from tests.rules.props import TEXT, both_ways_to_lose, constant, enemy, forced, gain, lay_map, rule


def test_it_steps_toward_the_nearest_investigator(table):
    a, b, c, _, _, f = lay_map(table, "ABCDEF")
    table.seat("Roland Banks", at=f)
    table.seat("Daisy Walker", at=a)
    rats = table.spawn("Swarm of Rats", at=c)

    table.phase("enemy")

    assert rats.at is b


def test_it_attacks_in_the_phase_in_which_it_arrives(table):
    a, b = lay_map(table, "AB")
    roland = table.seat("Roland Banks", at=a)
    rats = table.spawn("Swarm of Rats", at=b)

    table.phase("enemy")

    assert (rats.engaged, roland.damage) == (roland.card, 1)


def test_an_exhausted_hunter_and_an_ordinary_enemy_stay(table):
    a, b = lay_map(table, "AB")
    table.seat("Roland Banks", at=a)
    idle = [table.spawn("Swarm of Rats", at=b, exhausted=True), table.spawn("Ghoul Minion", at=b)]

    table.phase("enemy")

    assert [card.at for card in idle] == [b, b]


def test_an_aloof_hunter_stays_where_an_investigator_is(table):
    a, b = lay_map(table, "AB")
    table.seat("Daisy Walker", at=a)
    table.seat("Roland Banks", at=b)
    gain(table, "Ghoul Priest", Keyword.ALOOF)
    priest = table.spawn("Ghoul Priest", at=a)

    table.phase("enemy")

    assert priest.at is a


def test_prey_decides_between_investigators_equally_near(table):
    a, b, c = lay_map(table, "ABC")
    table.seat("Daisy Walker", at=a)
    table.seat("Roland Banks", at=c)
    priest = table.spawn("Ghoul Priest", at=b)

    table.phase("enemy")

    assert priest.at is c


def test_prey_does_not_outweigh_nearness(table):
    a, b, _, d = lay_map(table, "ABCD")
    table.seat("Daisy Walker", at=a)
    table.seat("Roland Banks", at=d)
    priest = table.spawn("Ghoul Priest", at=b)

    table.phase("enemy")

    assert priest.at is a


def test_the_lead_picks_between_equal_paths(table):
    a, _, c, d = lay_map(table, "ABD", "ACD")
    roland = table.seat("Roland Banks", at=a)
    rats = table.spawn("Swarm of Rats", at=d)

    table.phase("enemy")
    assert table.labels == ["Room B", "Room C"]
    roland.choose(c)

    assert rats.at is c


def test_a_blocked_hunter_waits_and_takes_no_longer_way(table):
    a, b, c, _, _ = lay_map(table, "ABC", "ADEC")
    table.seat("Roland Banks", at=a)
    rats = table.spawn("Swarm of Rats", at=c)
    rule(table, constant(stats.CANNOT_ENTER, lambda _, mover, place: place is b))

    table.phase("enemy")

    assert rats.at is c


def test_with_no_path_it_stays(table):
    table.seat("Roland Banks", at="Study")
    a, _ = lay_map(table, "AB")
    rats = table.spawn("Swarm of Rats", at=a)

    table.phase("enemy")

    assert rats.at is a


def test_it_leaves_an_unrevealed_location_unrevealed(table):
    table.seat("Roland Banks", at="Cellar")
    hallway = table.location("Hallway", revealed=False)
    rats = table.spawn("Swarm of Rats", at="Attic")

    table.phase("enemy")

    assert (rats.at, hallway.revealed) == (hallway, False)


def test_gained(table):
    a, b, c = lay_map(table, "ABC")
    table.seat("Roland Banks", at=a)
    ghoul = table.spawn("Ghoul Minion", at=c)
    gain(table, ghoul.name, Keyword.HUNTER)

    table.phase("enemy")

    assert ghoul.at is b


@both_ways_to_lose
def test_lost(table, strip):
    a, b = lay_map(table, "AB")
    table.seat("Roland Banks", at=a)
    rats = table.spawn("Swarm of Rats", at=b)
    strip(table, rats.name, Keyword.HUNTER)

    table.phase("enemy")

    assert rats.at is b


def test_a_hunter_that_leaves_play_before_its_step_does_not_take_it(table):
    a, b, c = lay_map(table, "ABC")
    table.seat("Roland Banks", at=a)
    first, second = table.spawn("Swarm of Rats", at=c), table.spawn("Swarm of Rats", at=c)
    rule(table, forced(after(Moved), lambda *_: do.discard(second)))

    table.phase("enemy")

    assert (first.at, second.in_play) == (b, False)


def test_engaged_with_someone_else_it_does_not_go_after_its_only_prey(table):
    a, b = lay_map(table, "AB")
    roland, daisy = table.seat("Roland Banks", at=a), table.seat("Daisy Walker", at=b)
    only_daisy = declare.prey(TEXT, lambda _, you: you is daisy.card, only=True)
    stalker = table.spawn(enemy("Stalker", only_daisy, keywords={Keyword.HUNTER}), engaged_with=roland)

    table.phase("enemy")

    assert (stalker.at, roland.damage, daisy.damage) == (a, 1, 0)
