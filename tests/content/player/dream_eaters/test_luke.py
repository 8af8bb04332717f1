import pytest

from arkham.rules import do, stats
from arkham.rules.geography import connections
from arkham.rules.script import Script
from arkham.rules.setup import prepare_investigators
from arkham.rules.terms import Period, Zone
from tests.rules.props import constant, rule

WONDROUS_JOURNEY = "06015a"
POINTLESS_REALITY = "06015b"


@pytest.fixture
def luke(table):
    """In the Hallway, which connects to the Attic. The Study is in play too, and connects to nothing."""
    for name in ("Hallway", "Attic", "Study"):
        table.location(name)
    return table.seat("Luke Robinson", in_play=["Gate Box"], bonded=[WONDROUS_JOURNEY])


@pytest.fixture
def attic(table, luke):
    return table.find("Attic")


@pytest.fixture
def gate(luke):
    return luke.bonded[0]


def pin(table, seat):
    do.modify(Script(table.game.agenda, seat.card), seat.card, stats.CANNOT_MOVE, until=Period.ROUND)


def test_luke_begins_with_the_gate_box_in_play(table):
    luke = table.seat("Luke Robinson", deck=["Gate Box"])

    table.run(lambda: prepare_investigators(table.game))
    luke.decline()

    assert [(asset.name, asset.uses) for asset in luke.assets] == [("Gate Box", 3)]
    assert (luke.resources, len(luke.hand)) == (5, 5)


def test_lukes_elder_sign_charges_the_gate_box(table, luke):
    luke.test("combat", 3, token="elder sign")

    assert table.last_test == (True, 3, 3)
    assert luke.find("Gate Box").uses == 4


def test_lukes_elder_sign_without_the_gate_box(table):
    luke = table.seat("Luke Robinson", discard=["Gate Box"])

    luke.test("combat", 3, token="elder sign")

    assert table.last_test == (True, 3, 3)
    assert luke.find("Gate Box").uses == 0


# As if elsewhere.


def test_luke_plays_an_event_next_door_without_going_there(luke, attic):
    attic.clues = 2
    luke.give("Working a Hunch")

    luke.play_elsewhere("Working a Hunch")

    assert (luke.clues, attic.clues, luke.resources) == (1, 1, 3)
    assert luke.location.name == "Hallway"
    assert luke.horror == 0  # He has not entered the Attic.


def test_luke_reaches_only_connecting_locations_and_only_with_events(table, luke):
    table.find("Study").clues = 2
    luke.give("Working a Hunch")
    luke.give("Knife")

    assert not luke.can("play elsewhere", "Working a Hunch")
    assert not luke.can("play elsewhere", "Knife")


def test_nobody_else_plays_elsewhere(table, luke, attic):
    roland = table.seat("Roland Banks", hand=["Working a Hunch"])
    attic.clues = 1

    table.begin_turn(roland)

    assert not roland.can("play elsewhere", "Working a Hunch")


def test_luke_plays_elsewhere_once_in_each_turn_whoever_takes_it(table, luke, attic):
    roland = table.seat("Roland Banks", at=attic)
    table.spawn("Swarm of Rats", engaged_with=roland)
    attic.clues = 2
    for name in ("Working a Hunch", "Working a Hunch", "Dodge"):
        luke.give(name)

    luke.play_elsewhere("Working a Hunch")
    assert not luke.can("play elsewhere", "Working a Hunch")

    table.end_turn()
    table.begin_turn(roland)
    roland.gain_resource()
    luke.play_elsewhere("Dodge")
    assert roland.damage == 0


def test_luke_cannot_play_elsewhere_when_it_is_nobodys_turn(table, luke, attic):
    roland = table.seat("Roland Banks", at=attic)
    table.spawn("Swarm of Rats", engaged_with=roland)
    luke.give("Dodge")
    table.end_turn()

    table.phase("enemy")

    assert roland.damage == 1


def test_enemies_next_door_make_attacks_of_opportunity_and_stay_there(table, luke, attic):
    ghoul = table.spawn("Ghoul Minion", at=attic)
    luke.give("Emergency Cache")

    luke.play_elsewhere("Emergency Cache")

    assert (luke.damage, luke.horror, luke.resources, luke.actions) == (1, 1, 8, 2)
    assert (ghoul.at, ghoul.engaged) == (attic, None)


def test_luke_evades_an_enemy_next_door(table, luke, attic):
    ghoul = table.spawn("Ghoul Minion", at=attic)
    luke.give("01066")

    luke.play_elsewhere("01066", token=0)

    assert (ghoul.exhausted, ghoul.damage, ghoul.at) == (True, 1, attic)


def test_luke_counts_as_engaged_with_an_aloof_enemy_next_door(table, luke, attic):
    nasht = table.spawn("06058", at=attic)
    luke.give("Backstab")

    luke.play_elsewhere("Backstab", token=0)

    assert not nasht.in_play


def test_a_massive_enemy_at_home_makes_no_attack_of_opportunity(table, luke):
    table.spawn("The Crawling Mist")
    luke.give("Emergency Cache")

    luke.play_elsewhere("Emergency Cache")

    assert (luke.damage, luke.resources) == (0, 8)


def test_an_enemy_in_lukes_threat_area_still_attacks_and_has_not_moved(table, luke):
    rats = table.spawn("Swarm of Rats", engaged_with=luke)
    luke.give("Emergency Cache")

    luke.play_elsewhere("Emergency Cache")

    assert luke.damage == 1
    assert (rats.at.name, rats.engaged) == ("Hallway", luke.card)


def test_an_enemy_that_luke_shakes_off_while_elsewhere_is_left_there(table, luke, attic):
    ghoul = table.spawn("Ghoul Minion", engaged_with=luke)
    luke.give("01066")

    luke.play_elsewhere("01066", token=0)

    assert (ghoul.at, ghoul.exhausted, luke.location.name) == (attic, True, "Hallway")


def test_those_next_door_commit_to_lukes_test_and_those_at_home_do_not(table, luke, attic):
    roland = table.seat("Roland Banks", hand=["Guts"])
    daisy = table.seat("Daisy Walker", at=attic, hand=["Unexpected Courage"])
    table.spawn("Ghoul Minion", engaged_with=daisy)
    luke.give("01066")

    luke.play_elsewhere("01066", token=0, pause=True)
    daisy.commit("Unexpected Courage")
    asked = set()
    while table.prompt is not None:
        asked.add(table.prompt.seat)
        table.seats[table.prompt.seat].decline()

    assert table.last_test == (True, 4 + 2, 2)
    assert roland.card.seat not in asked


def test_a_fast_event_inside_the_first_is_played_next_door_too(table, luke, attic):
    attic.clues = 1
    table.spawn("Ghoul Minion", at=attic)
    luke.give("01066")
    luke.give("Working a Hunch")

    luke.play_elsewhere("01066", token=0, pause=True)
    luke.play("Working a Hunch")
    table.resume()

    assert (luke.clues, attic.clues) == (1, 0)


def test_an_event_attaches_next_door(luke, attic):
    barricade = luke.give("Barricade")

    luke.play_elsewhere("Barricade")

    assert barricade.host is attic


def test_a_move_made_as_if_elsewhere_is_a_real_move(table, luke):
    luke.give("Elusive")

    luke.play_elsewhere("Elusive")
    luke.choose("Study")

    assert luke.location.name == "Study"


def test_luke_defeated_while_elsewhere_drops_his_clues_at_home(table, luke, attic):
    table.seat("Roland Banks", at="Study")
    table.spawn("Swarm of Rats", at=attic)
    luke.damage, luke.clues = 4, 2
    luke.give("Emergency Cache")

    luke.play_elsewhere("Emergency Cache")

    assert luke.eliminated
    assert (table.find("Hallway").clues, attic.clues) == (2, 0)


def test_an_enemy_drawn_from_the_gate_stays_where_luke_pretended_to_be(table, luke, attic, gate):
    attic.clues = 2
    (ghoul,) = table.stack_encounters("Ghoul Minion")
    luke.give("Drawn to the Flame")
    luke.use("Gate Box")

    luke.play_elsewhere("Drawn to the Flame")
    luke.choose(attic)

    assert (luke.clues, luke.location) == (2, gate)
    assert (ghoul.at, ghoul.engaged) == (attic, None)


# Gate Box and Wondrous Journey.


def test_the_gate_box_takes_luke_away_from_his_enemies(table, luke, gate):
    ghoul = table.spawn("Ghoul Minion", engaged_with=luke)
    box = luke.find("Gate Box")

    luke.use(box)

    assert (luke.location, gate.code) == (gate, WONDROUS_JOURNEY)
    assert (box.uses, box.exhausted, luke.actions, luke.damage) == (2, True, 3, 0)
    assert (ghoul.at.name, ghoul.engaged, ghoul.exhausted) == ("Hallway", None, False)


@pytest.mark.parametrize(("uses", "exhausted"), [(0, False), (3, True)])
def test_the_gate_box_must_be_ready_and_charged(luke, uses, exhausted):
    box = luke.find("Gate Box")
    box.uses, box.exhausted = uses, exhausted

    assert not luke.can("use", box)


def test_the_enemies_that_luke_leaves_engage_whoever_remains(table, luke):
    roland = table.seat("Roland Banks")
    ghoul = table.spawn("Ghoul Minion", engaged_with=luke)

    luke.use("Gate Box")

    assert ghoul.engaged is roland.card


def test_luke_slips_away_before_enemies_attack(table, luke, gate):
    table.spawn("Ghoul Minion", engaged_with=luke)

    table.phase("enemy", pause=True)
    luke.use("Gate Box")
    table.resume()

    assert (luke.location, luke.damage) == (gate, 0)


def test_the_gate_connects_both_ways_with_revealed_locations(table, luke, gate):
    cellar = table.location("Cellar", revealed=False)

    luke.use("Gate Box")

    assert sorted(place.name for place in connections(gate)) == ["Attic", "Hallway", "Study"]
    assert gate not in connections(cellar)
    luke.move("Study")
    luke.move(gate)
    assert luke.location is gate


def test_no_other_investigator_enters_the_gate(table, luke, gate):
    roland = table.seat("Roland Banks")
    luke.use("Gate Box")

    table.begin_turn(roland)

    assert roland.can("move", target="Attic")
    assert not roland.can("move", target=gate)


def test_an_engaged_enemy_does_not_follow_luke_into_the_gate(table, luke, gate):
    luke.use("Gate Box")
    luke.move("Study")
    rats = table.spawn("Swarm of Rats", engaged_with=luke)

    luke.move(gate)

    assert (luke.location, luke.damage) == (gate, 1)
    assert (rats.at.name, rats.engaged, rats.exhausted) == ("Study", None, False)


def test_an_enemy_that_would_spawn_in_the_gate_is_discarded(table, luke):
    luke.use("Gate Box")

    ghoul = luke.encounter("Ghoul Minion")

    assert table.game.encounter_discard == [ghoul]


def test_a_hunter_ignores_luke_in_the_gate(table, luke, attic):
    roland = table.seat("Roland Banks", at="Cellar")
    rats = table.spawn("Swarm of Rats", at=attic)
    luke.use("Gate Box")

    table.phase("enemy")
    assert rats.at.name == "Hallway"

    table.phase("enemy")
    assert rats.engaged is roland.card


def test_the_gate_closes_as_the_investigation_phase_ends(table, luke, attic, gate):
    table.location("Cellar", revealed=False)
    luke.use("Gate Box")

    table.end_investigation_phase()
    assert len(table.labels) == 3
    luke.choose(attic)

    assert (luke.location, luke.bonded) == (attic, [gate])
    assert luke.horror == 1  # From the Attic, which he has entered.


def test_the_gate_closes_without_luke(table, luke, gate):
    luke.use("Gate Box")
    luke.move("Study")

    table.end_investigation_phase()

    assert (luke.location.name, luke.bonded) == ("Study", [gate])


def test_the_gate_stays_open_through_the_other_phases(table, luke, gate):
    luke.use("Gate Box")

    for phase in ("enemy", "upkeep", "mythos"):
        table.phase(phase)

    assert luke.location is gate
    assert not luke.can("use", "Gate Box")  # There is no gate to fetch, and no enemy to leave.


def test_luke_leaves_the_closing_gate_even_if_he_cannot_move(table, luke):
    luke.use("Gate Box")
    pin(table, luke)

    table.end_investigation_phase()
    luke.choose("Study")

    assert luke.location.name == "Study"


def test_the_closing_gate_does_not_put_luke_where_he_cannot_enter(table, luke, attic):
    luke.use("Gate Box")
    rule(table, constant(stats.CANNOT_ENTER, lambda _, mover, place: place is attic))

    table.end_investigation_phase()

    assert sorted(table.labels) == ["Hallway", "Study"]
    luke.choose("Study")


def test_luke_is_defeated_if_no_revealed_location_is_left(table, luke):
    luke.use("Gate Box")
    for name in ("Hallway", "Attic", "Study"):
        table.run(lambda name=name: do.remove_from_game(table.find(name)))
    table.location("Cellar", revealed=False)

    table.end_investigation_phase()

    assert luke.fate == "defeated"


def test_the_gate_outlives_luke_until_it_closes(table, luke, gate):
    table.seat("Roland Banks")
    luke.use("Gate Box")

    luke.take(damage=5)
    assert gate.in_play

    table.end_investigation_phase()
    assert gate.zone is Zone.REMOVED


# Detached from Reality and Pointless Reality.


def test_detached_from_reality_strands_luke(table, luke, gate):
    ghoul = table.spawn("Ghoul Minion", engaged_with=luke)

    detached = luke.draw_card("Detached from Reality")

    assert (luke.location, gate.code, luke.discard) == (gate, POINTLESS_REALITY, [detached])
    assert (ghoul.at.name, ghoul.engaged) == ("Hallway", None)
    assert not luke.can("move")


@pytest.mark.parametrize("has_left", [False, True])
def test_detached_from_reality_flips_an_open_gate(luke, gate, has_left):
    luke.use("Gate Box")
    if has_left:
        luke.move("Study")

    luke.draw_card("Detached from Reality")

    assert (luke.location, gate.code) == (gate, POINTLESS_REALITY)


def test_a_second_detachment_does_not_flip_the_gate_back(luke, gate):
    luke.draw_card("Detached from Reality")

    luke.draw_card("Detached from Reality")

    assert gate.code == POINTLESS_REALITY


def test_luke_who_cannot_move_is_not_detached(table, luke, gate):
    pin(table, luke)

    luke.draw_card("Detached from Reality")

    assert (luke.location.name, gate.in_play) == ("Hallway", True)


def test_pointless_reality_admits_no_enemy(table, luke):
    luke.draw_card("Detached from Reality")

    ghoul = luke.encounter("Ghoul Minion")

    assert table.game.encounter_discard == [ghoul]


def test_pointless_reality_costs_two_horror_and_comes_back_as_the_journey(table, luke, gate):
    luke.draw_card("Detached from Reality")

    table.end_investigation_phase()
    luke.choose("Study")
    assert (luke.location.name, luke.horror) == ("Study", 2)

    luke.use("Gate Box")
    assert gate.code == WONDROUS_JOURNEY


def test_investigating_pointless_reality_flips_it(table, luke, gate):
    luke.draw_card("Detached from Reality")
    luke.give("Unexpected Courage")

    luke.investigate(token=1, commit=["Unexpected Courage"])
    luke.use(gate)

    assert table.last_test == (True, 6, 6)
    assert gate.code == WONDROUS_JOURNEY
    table.end_investigation_phase()
    luke.choose("Study")
    assert luke.horror == 0


def test_a_failed_investigation_or_another_test_does_not_flip_it(table, luke, gate):
    luke.draw_card("Detached from Reality")

    luke.investigate(token=1)
    luke.test("intellect", 1, token=0)

    assert table.prompt is None
    assert gate.code == POINTLESS_REALITY


def test_an_open_gate_leads_luke_out_of_pointless_reality_and_nobody_else_in(table, luke, gate):
    roland = table.seat("Roland Banks", at="Study")
    luke.draw_card("Detached from Reality")
    for place in (gate, roland.location):
        table.attach("Open Gate", place, owner=luke)

    assert luke.can("move", target="Study")
    table.begin_turn(roland)
    assert not roland.can("move")


def test_luke_detached_in_the_middle_of_an_event_elsewhere_stays_in_the_gate(table, luke, attic, gate):
    rats = table.spawn("Swarm of Rats", at=attic)
    luke.give("Detached from Reality", Zone.DECK)
    luke.give("Easy Mark")

    luke.play_elsewhere("Easy Mark")

    assert (luke.location, rats.at, rats.engaged) == (gate, attic, None)
