"""Rules that only scenario cards call on."""

from arkham.rules import do, stats
from arkham.rules.declare import after, back, prey
from arkham.rules.events import Moved
from arkham.rules.pools import has_discovered_this_turn
from tests.rules.props import action, asset, constant, earn, enemy, forced, lay_map, make, rule


@back("Once more.")
async def repeat(this):
    """Reset the deck to this agenda."""
    do.start_over(this.card)


def test_an_agenda_can_reset_its_deck_to_itself(table):
    table.seat("Roland Banks")
    agenda = table.on_table(make("agenda", "Treadmill", repeat, doom=1))

    table.phase("mythos")

    assert (table.game.agenda, agenda.revealed, agenda.doom) == (agenda, True, 0)


def test_only_prey_still_prefers_the_highest_score(table):
    table.seat("Roland Banks", clues=1)
    daisy = table.seat("Daisy Walker", clues=2)
    thief = table.spawn(enemy("Clue Thief", prey("Most clues only.", lambda _, you: you.clues, only=True)))

    table.run(lambda: None)

    assert thief.engaged is daisy.card


def test_a_move_names_the_enemies_that_came_along(table):
    _, there = lay_map(table, "AB")
    roland = table.seat("Roland Banks")
    follower = table.spawn("Swarm of Rats", engaged_with=roland)
    table.spawn("Ghoul Minion", at=there)
    carried = []
    rule(table, forced(after(Moved), lambda _, event: carried.extend(event.carried)))

    roland.move(there)

    assert carried == [follower]


def test_discovering_can_be_forbidden(table):
    roland = table.seat("Roland Banks", hand=["Working a Hunch"])
    roland.at.clues = 1
    rule(table, constant(stats.CANNOT_DISCOVER_AT, lambda *_: True))

    roland.investigate(token=1)

    assert (table.last_test[0], roland.clues, roland.can("play", "Working a Hunch")) == (True, 0, False)


def test_a_discovery_is_remembered_for_the_turn(table):
    here, there = lay_map(table, "AB")
    roland, daisy = table.seat("Roland Banks"), table.seat("Daisy Walker")
    here.clues = 1

    roland.investigate(token=0)

    assert has_discovered_this_turn(roland.card, here)
    assert not has_discovered_this_turn(roland.card, there)
    assert not has_discovered_this_turn(daisy.card, here)
    table.end_turn()
    assert not has_discovered_this_turn(roland.card, here)


def test_an_asset_that_nobody_controls_is_used_from_its_location(table):
    _, there = lay_map(table, "AB")
    roland = table.seat("Roland Banks")
    well = table.attach(asset("Wishing Well", action(earn), encounter_set="practice"), there)
    assert not roland.can("use", well)

    roland.move(there)
    roland.use(well)

    assert roland.resources == 6
