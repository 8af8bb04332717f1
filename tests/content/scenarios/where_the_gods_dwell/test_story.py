from collections import Counter

import pytest

from arkham.rules import do, values
from arkham.rules.geography import connections
from arkham.rules.terms import Zone

PRIEST = "High Priest Not to Be Described"
RANDOLPH = "06059"
CAT_KNOWS, KEY = "the black cat knows the truth", "the investigators possess the Silver Key"


@pytest.fixture
def advance_agenda(table):
    return lambda: table.run(lambda: do.advance_agenda(table.game))


def test_two_clues_each_open_the_monastery_and_bring_the_priest(table, kadath):
    daisy, roland = kadath(players=2)
    daisy.clues, roland.clues = 2, 1
    assert not daisy.can("use", table.game.act)
    roland.clues = 2

    daisy.use(table.game.act)

    priest = table.find(PRIEST)
    assert (priest.at.name, priest.at.revealed, priest.at.clues) == ("Monastery of Leng", True, 4)
    assert (values.health(priest), table.game.act.code) == (6, "06291")


def test_killing_the_priest_advances_act_two(table, kadath):
    kadath(act=2)
    priest = table.find(PRIEST)

    table.run(lambda: do.deal(priest, 3))

    assert (table.game.victory_display, table.game.act.code) == ([priest], "06292")


@pytest.mark.parametrize("steps", [(PRIEST, "Monastery of Leng"), ("Monastery of Leng", PRIEST)])
def test_a_priest_both_lured_and_stunned_can_be_shoved(table, kadath, steps):
    [daisy] = kadath(act=2)
    priest = table.find(PRIEST)
    table.put(daisy, priest.at)
    priest.exhausted, daisy.clues = True, 2
    for step in steps:
        assert not daisy.can("use", table.game.act)
        daisy.use(step)

    daisy.use(table.game.act)

    assert (table.game.victory_display, table.game.act.code, daisy.actions) == ([priest], "06292", 2)


def test_act_three_needs_everyone_at_the_gates_and_no_clue_there(table, kadath):
    daisy, roland = kadath(act=3, players=2, tallies={"Evidence of Kadath": 11})
    table.put(roland, "Cold Wastes")
    table.put(daisy, "Cold Wastes")
    daisy.move("Onyx Gates")
    daisy.investigate(token=0)
    assert (table.game.act.code, daisy.clues) == ("06292", 1)
    rats, ghoul = table.spawn("Swarm of Rats", engaged_with=daisy), table.spawn("Ghoul Minion", at="Plateau of Leng")

    table.run(lambda: do.move(roland.card, daisy.at))

    assert (table.game.act.code, daisy.clues) == ("06293", 0)
    assert {daisy.at.name, roland.at.name, rats.at.name} == {"The Great Hall"}
    assert (rats.engaged, ghoul.zone) == (daisy.card, Zone.ENCOUNTER_DECK)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_interlude_builds_the_castle_and_its_deck(table, kadath, players):
    kadath(act=4, players=players)

    hall, *towers = table.game.locations
    assert (hall.name, connections(hall), len(towers)) == ("The Great Hall", towers, 4)
    assert all(connections(tower) == [hall] and not tower.revealed for tower in towers)
    deck = Counter(card.name for card in table.game.encounter_deck)
    added = [deck[name] for name in ("Nyarlathotep", "Whispering Chaos", "Myriad Forms", "The Crawling Mist")]
    assert added == [1 + players, 4, 2, 1]
    assert table.game.set_aside == table.game.encounter_discard == []
    assert not any(card.seen_by for card in table.game.cards if card.name in ("Nyarlathotep", "Forsaken Tower"))


@pytest.mark.parametrize("zone", ["deck", "hand", "play_area"])
@pytest.mark.parametrize("survived", [True, False])
def test_the_randolph_who_survived_the_voyage_leaves_his_deck(table, kadath, zone, survived):
    daisy = table.seat("Daisy Walker")
    randolph = daisy.give(RANDOLPH, zone)
    randolph.owner = daisy.card

    kadath(act=4, record=["Randolph survived the voyage"] * survived)
    assert (randolph.zone is Zone.REMOVED) is survived
    table.run(lambda: do.defeat_investigator(daisy.card))

    assert (RANDOLPH in table.outcome.investigators[0].deck) is not survived


@pytest.mark.parametrize("is_there", [True, False])
def test_the_black_cat_watches_if_it_is_at_your_side(table, kadath, is_there):
    kadath(act=4, record=["the black cat is at your side"] * is_there)

    assert any("black cat looks on" in line for line in table.log) is is_there


def test_a_clue_draws_the_hidden_cards_among_the_top_three(table, kadath):
    daisy, roland = kadath(act=4, players=2)
    avatar, liar, law, fourth = table.stack_encounters("06306", "Liar with No Face", "06087", "06314")
    roland.clues = 1
    assert not daisy.can("use", table.game.act)
    daisy.clues = 1

    daisy.use(table.game.act)

    assert (daisy.hand, table.game.encounter_discard, table.game.encounter_deck[0]) == ([avatar, law], [liar], fourth)
    assert (daisy.clues, daisy.actions) == (0, 2)
    assert [held.code for held in table.view(roland).investigators[0].hand] == [None, None]


@pytest.mark.parametrize("record", [[], [CAT_KNOWS], [KEY]])
def test_without_both_entries_enough_copies_end_in_resolution_one(table, kadath, expose, record):
    daisy, _ = kadath(act=4, players=2, record=record)
    expose("06306", "06307")
    assert table.game.act.code == "06293"

    expose("06308")
    daisy.choose("Wake up")

    assert table.outcome.resolution == "R1"


def test_with_both_entries_the_true_shape_appears_and_the_clues_start_afresh(table, kadath, expose):
    [daisy] = kadath(act=4, record=[CAT_KNOWS, KEY])
    hall, *towers = table.game.locations
    table.put(daisy, towers[0])
    daisy.clues, towers[0].clues = 3, 0

    expose("06306", "06307")

    assert [(enemy.name, enemy.at) for enemy in table.game.enemies] == [("Nyarlathotep", hall)]
    assert (table.game.act.code, table.game.victory_display, daisy.clues) == ("06294", [], 0)
    assert [tower.clues for tower in towers] == [1, 0, 0, 0]


def test_everyones_clues_weaken_the_true_shape_alone(table, true_shape):
    shape, daisy, roland = true_shape("06306", "06307", "06308")
    liar = table.spawn("Liar with No Face", at=shape.at)

    daisy.clues, roland.clues = 2, 3

    assert (values.health(shape), values.health(liar)) == (12 - 5, 4)


def test_a_clue_that_lowers_its_health_to_its_damage_banishes_the_true_shape(table, true_shape):
    shape, daisy = true_shape("06306", "06307")
    shape.damage, daisy.clues = 5, 2

    daisy.investigate(token=0)
    daisy.choose("Stay")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.victory_points) == ("R2", True, 4)
    assert outcome.record[2:] == ("the dreamers banished Nyarlathotep", "the dreamers stayed in the Dreamlands forever")
    assert [(you.experience, you.mental_trauma) for you in outcome.investigators] == [(4 + 5, 2)]


def test_the_first_two_agendas_do_nothing_before_act_four(table, kadath, advance_agenda):
    [daisy] = kadath(act=3)

    advance_agenda()
    advance_agenda()

    assert (table.game.agenda.code, daisy.damage, daisy.horror) == ("06289", 0, 0)


def test_the_agendas_do_nothing_in_act_five(true_shape, advance_agenda):
    _, daisy = true_shape("06306", "06307")
    daisy.at.clues = 0

    advance_agenda()

    assert (daisy.at.clues, daisy.damage, daisy.horror) == (0, 0, 0)


@pytest.mark.parametrize("agenda", ["06287", "06288"])
def test_in_act_four_an_agenda_refills_the_towers_and_torments_everyone(table, kadath, advance_agenda, agenda):
    daisy, roland, agnes = kadath(act=4, players=3)
    table.on_table(agenda)
    _, north, east, *unrevealed = table.game.locations
    table.put(daisy, north)
    table.put(agnes, east)
    north.clues, east.clues = 1, 4
    kept, loosed = roland.give("06307"), roland.give("06306")

    advance_agenda()
    assert [held.code for held in table.view(daisy).investigators[1].hand] == ["06307", "06306"]
    daisy.choose("horror")
    agnes.choose("damage")
    roland.choose(kept, "three times", "once")

    assert [(seat.damage, seat.horror) for seat in (daisy, roland, agnes)] == [(0, 1), (3, 1), (1, 0)]
    assert (roland.hand, loosed.zone) == ([kept], Zone.ENCOUNTER_DECK)
    assert [tower.clues for tower in (north, east, *unrevealed)] == [3, 4, 0, 0]


def test_the_torment_goes_on_for_the_others_when_one_falls(table, kadath, advance_agenda):
    daisy, roland = kadath(act=4, players=2)
    copies = [daisy.give("06307"), daisy.give("06306")]
    roland.give("06309")
    daisy.damage = 4

    advance_agenda()
    daisy.choose(copies[0], "three times")
    roland.choose("once")

    assert (daisy.eliminated, roland.damage, table.game.encounter_discard) == (True, 1, copies)


def test_the_last_agenda_drives_those_who_remain_insane(table, kadath, advance_agenda):
    _, roland, _ = kadath(players=3)
    roland.take(damage=9)

    for _ in range(3):
        advance_agenda()

    assert table.outcome.resolution == "no resolution"
    assert [(you.fate, you.lost, you.mental_trauma) for you in table.outcome.investigators] == [
        ("defeated", "insane", 0),
        ("defeated", None, 0),
        ("defeated", "insane", 0),
    ]


def test_a_dream_gate_left_open_is_removed_with_leng(table, kadath):
    luke = table.seat("Luke Robinson", in_play=["Gate Box"], bonded=["06015a"])
    kadath(act=3)
    table.put(luke, "Onyx Gates")
    gates = luke.at
    luke.use("Gate Box")
    dream_gate, gates.clues = luke.at, 0

    luke.move(gates)
    table.end_investigation_phase()
    table.phase("upkeep")
    table.begin_turn(luke)

    assert (luke.at.name, dream_gate.zone) == ("The Great Hall", Zone.REMOVED)
    assert luke.can("use", "Gate Box") is False


def test_an_enemy_waiting_in_the_castle_has_the_whole_party_to_choose_from(table, kadath):
    daisy, roland = kadath(act=3, players=2)
    acolyte = table.spawn("Acolyte", at=table.game.locations[-1])

    table.run(lambda: do.advance_act(table.game))
    daisy.choose(roland)

    assert (acolyte.engaged, acolyte.at.name) == (roland.card, "The Great Hall")


def test_those_who_hold_no_copy_suffer_before_any_copy_attacks(table, kadath, advance_agenda):
    daisy, roland = kadath(act=4, players=2)
    daisy.give("06307")

    advance_agenda()
    roland.choose("horror")
    assert (daisy.damage, roland.horror) == (0, 1)
    daisy.choose("once")

    assert daisy.damage == 1


def test_the_last_agenda_asks_for_no_new_lead_and_opens_no_gate(table, kadath, advance_agenda):
    daisy, _, agnes = kadath(act=3, players=3, tallies={"Evidence of Kadath": 12})
    for seat in (daisy, agnes):
        table.put(seat, "Onyx Gates")
    daisy.at.clues = 0

    for _ in range(3):
        advance_agenda()

    assert [you.lost for you in table.outcome.investigators] == ["insane"] * 3
    assert "06293" not in table.outcome.stages
