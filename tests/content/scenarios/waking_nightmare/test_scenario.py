from collections import Counter

import pytest

from arkham.rules.geography import connections

DOCTOR = "Dr. Shivani Maheswaran"
WARD = "Experimental Therapies Ward"


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, hospital, players):
    seats = hospital(players=players)

    game = table.game
    assert {place.name: {other.name for other in connections(place)} for place in game.locations} == {
        "Waiting Room": {"Emergency Room", WARD, "Records Office"},
        "Emergency Room": {"Waiting Room", WARD},
        WARD: {"Waiting Room", "Emergency Room"},
        "Records Office": {"Waiting Room"},
    }
    assert [(place.name, place.clues) for place in game.locations if place.revealed] == [("Waiting Room", players)]
    assert {seat.at.name for seat in seats} == {"Waiting Room"}
    assert (game.act.code, game.agenda.code, game.scenario_card.code) == ("06067", "06064", "06063")
    assert Counter(card.facts.encounter_set for card in game.encounter_deck) == {
        "waking_nightmare": 2,
        "merging_realities": 6,
        "whispers_of_hypnos": 3,
        "locked_doors": 2,
        "striking_fear": 7,
    }


def test_the_doctor_may_join_the_lead_investigator(table, hospital):
    tommy, skids = hospital(players=2, doctor=True)

    assert ([card.name for card in tommy.assets], skids.assets) == ([DOCTOR], [])
    assert table.game.record == ("Dr. Maheswaran joined the investigation",)


def test_the_doctor_may_stay_with_her_patients(table, hospital):
    hospital()

    assert table.find(DOCTOR) in table.game.set_aside
    assert table.game.record == ("Dr. Maheswaran stayed with her patients",)


@pytest.mark.parametrize(
    ("difficulty", "enemy", "is_engaged", "modifier"),
    [
        ("easy", "Ghoul Minion", True, -1),
        ("standard", "Suspicious Orderly", False, -1),
        ("standard", "Suspicious Orderly", True, -3),
        ("hard", "Corrupted Orderly", False, -2),
        ("expert", "Corrupted Orderly", True, -4),
    ],
)
def test_the_skull_is_worse_while_engaged_with_staff(table, hospital, difficulty, enemy, is_engaged, modifier):
    tommy, skids = hospital(players=2, difficulty=difficulty)
    table.spawn(enemy, engaged_with=tommy if is_engaged else skids)

    tommy.test("combat", 9, token="skull", commit=[tommy.give("Knife")])

    assert table.last_test == (False, 5 + modifier, 9)


@pytest.mark.parametrize(
    ("difficulty", "agenda", "succeeds", "tests"),
    [
        ("standard", 1, False, 0),
        ("standard", 2, False, 1),
        ("standard", 3, False, 1),
        ("standard", 2, True, 0),
        ("hard", 1, False, 0),
        ("hard", 2, True, 1),
        ("hard", 3, False, 1),
    ],
)
def test_the_cultist_draws_again_and_may_bring_an_infestation_test(
    table, hospital, difficulty, agenda, succeeds, tests
):
    [tommy] = hospital(agenda=agenda, difficulty=difficulty)
    if tests:
        table.rig("tablet", "infestation")

    tommy.test("combat", 3 if succeeds else 4, token=["cultist", -1])

    assert table.last_test[:2] == (succeeds, 3)
    assert sum(line.startswith("Infestation test") for line in table.log) == tests


@pytest.mark.parametrize(
    ("difficulty", "count", "modifier"), [("standard", 0, 0), ("standard", 2, -2), ("hard", 0, -1), ("hard", 2, -3)]
)
def test_the_elder_thing_counts_infested_locations(table, hospital, difficulty, count, modifier):
    [tommy] = hospital(difficulty=difficulty)
    for place in table.game.locations[:count]:
        place.damage = 1

    tommy.test("combat", 9, token="elder thing")

    assert table.last_test == (False, 4 + modifier, 9)


def test_resigning_before_the_infestation_leaves_the_doctors_fate_unknown(table, hospital):
    [tommy] = hospital()

    tommy.use("Waiting Room")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies) == ("no resolution", False, {"Steps of the Bridge": 0})
    assert outcome.record[1:] == ("Dr. Maheswaran's fate is unknown", "Randolph escaped the hospital on his own")
    assert (outcome.story_asset, outcome.record_for_other_side) == ("06079", ())
    assert [(you.fate, you.mental_trauma) for you in outcome.investigators] == [("resigned", 0)]


def test_one_resignation_is_enough_to_avoid_the_worst_ending(table, hospital):
    tommy, skids = hospital(players=2)
    table.find("Records Office").damage = table.find(WARD).damage = 1

    tommy.use("Waiting Room")
    skids.take(damage=8)

    assert (table.outcome.resolution, table.outcome.tallies) == ("no resolution", {"Steps of the Bridge": 2})


def test_total_defeat_is_resolution_4_with_a_step_per_infested_location(table, hospital):
    [tommy] = hospital(agenda=2)

    tommy.take(damage=8)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies) == ("R4", False, {"Steps of the Bridge": 1})
    assert outcome.record[1:] == ("Dr. Maheswaran is missing", "Randolph escaped the hospital on his own")
    assert [(you.physical_trauma, you.mental_trauma) for you in outcome.investigators] == [(1, 1)]


def test_a_win_from_set_up(table, infested):
    daisy = table.seat("Daisy Walker")
    table.set_up("1b")
    daisy.choose("stays")

    def next_round(infestation=None):
        table.end_turn()
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")
        table.stack_encounters("Nothing")
        if infestation:
            table.rig(infestation, "infestation")
        table.phase("mythos")
        table.begin_turn(daisy)

    daisy.investigate(token=0)
    daisy.move("Records Office")
    daisy.investigate(token=0)
    next_round()
    daisy.investigate(token=0)
    daisy.move("Waiting Room")
    daisy.move(WARD)
    daisy.give("Working a Hunch")
    daisy.play("Working a Hunch")
    daisy.use(table.game.act)
    assert (table.game.act.facts.stage, table.game.agenda.facts.stage, infested()) == (2, 2, {WARD})

    next_round("tablet")
    daisy.investigate(token=0)
    daisy.decline()
    daisy.move("Stairwell")
    daisy.decline()
    daisy.investigate(token=0)
    next_round("tablet")
    daisy.move(table.find("Private Room"))
    daisy.use("Private Room", token=[0, 0])
    daisy.choose(daisy)
    daisy.move("Stairwell")
    next_round("tablet")
    daisy.move(WARD)
    daisy.use(table.game.act)
    daisy.choose("Yes")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds) == ("R3", True, 5)
    assert outcome.investigators[0].experience == 2 + 2 + 1  # The Records Office, the Ward and the Stairwell.
    assert "06079" not in outcome.investigators[0].deck
