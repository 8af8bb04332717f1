from collections import Counter

import pytest

from arkham import Game
from arkham.rules.geography import connections
from tests.content.scenarios.zealot import BURNED, CULTISTS, PRIEST_LIVES, STANDING, acting, start

UNIVERSITY, HOSPITAL = "Miskatonic University", "St. Mary's Hospital"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_set_up_posts_an_acolyte_for_each_further_investigator(table, players):
    seats = start(table, "2", players)

    game = table.game
    posts = ["Southside", "Downtown", "Graveyard"][: players - 1]
    assert [(enemy.name, enemy.at.name, enemy.doom) for enemy in game.enemies] == [("Acolyte", p, 1) for p in posts]
    assert ({seat.at.name for seat in seats}, game.record, len(game.locations)) == ({"Rivertown"}, (BURNED,), 8)
    assert Counter(card.facts.encounter_set for card in game.encounter_deck) == {
        "arkham": 5,
        "chilling_cold": 4,
        "nightgaunts": 4,
        "pentagram": 7 - players,
        "locked_doors": 2,
    }


def test_set_up_with_the_house_standing_and_the_priest_alive(table):
    [tommy] = start(table, "2", record=[STANDING, PRIEST_LIVES, "Lita was forced to find others to help her cause"])

    game = table.game
    assert (tommy.at.name, len(game.encounter_deck)) == ("Your House", 22)
    assert table.find("Ghoul Priest") in game.encounter_deck
    assert any("stranger" in line for line in table.log)
    assert {place.name: {other.name for other in connections(place)} for place in game.locations} == {
        "Your House": {"Rivertown"},
        "Rivertown": {"Your House", "Graveyard", "Easttown", "Southside", UNIVERSITY},
        "Graveyard": {"Rivertown"},
        "Easttown": {"Rivertown", "Downtown"},
        "Downtown": {"Easttown", "Northside"},
        "Northside": {"Downtown", UNIVERSITY},
        UNIVERSITY: {"Northside", "Rivertown", "Southside", HOSPITAL},
        HOSPITAL: {UNIVERSITY, "Southside"},
        "Southside": {"Rivertown", UNIVERSITY, HOSPITAL},
    }


def test_the_log_names_the_burned_house_and_keeps_a_titles_own_punctuation(table):
    start(table, "2")

    assert {"Your House is removed from the game.", "Agenda 1: Predator or Prey?"} <= set(table.log)


def test_a_resample_redraws_the_two_districts_and_keeps_cultists_out_of_the_deck(table):
    game = Game.start("2", ["roland-banks"], seed=1)
    game.choose("done")
    seen = set()

    for seed in range(12):
        state = game.resample(seed)._timeline.state
        seen |= {place.code for place in state.locations if place.name in ("Southside", "Downtown")}
        assert not any(card.name in CULTISTS for card in state.encounter_deck)

    assert seen == {"01126", "01127", "01130", "01131"}


@pytest.fixture
def cult(table):
    """Sets up with two Cultists: one next door with 1 doom, and one further off with 2. The agenda has 1."""

    def lay_out(difficulty):
        [tommy] = start(table, "2", difficulty=difficulty)
        near, far = table.spawn("Acolyte", at="Easttown"), table.spawn("Acolyte", at="Northside")
        near.doom, far.doom, table.game.agenda.doom, tommy.clues = 1, 2, 1, 2
        table.spawn("Ghoul Minion", engaged_with=tommy)
        return tommy, near, far

    return lay_out


@pytest.mark.parametrize(
    ("difficulty", "token", "against", "modifier", "doom", "dropped"),
    [
        ("standard", "skull", 9, -2, (1, 2), 0),
        ("hard", "skull", 9, -4, (1, 2), 0),
        ("standard", "cultist", 0, -2, (2, 2), 0),
        ("hard", "cultist", 0, -2, (2, 3), 0),
        ("standard", "tablet", 0, -3, (1, 2), 0),
        ("standard", "tablet", 9, -3, (1, 2), 1),
        ("hard", "tablet", 9, -4, (1, 2), 2),
    ],
)
def test_the_symbols(table, cult, difficulty, token, against, modifier, doom, dropped):
    tommy, near, far = cult(difficulty)

    tommy.test("combat", against, token=token)

    assert (table.last_test[1], (near.doom, far.doom)) == (4 + modifier, doom)
    assert (tommy.clues, tommy.at.clues) == (2 - dropped, 1 + dropped)


@pytest.mark.parametrize(
    ("difficulty", "token", "value"),
    [("standard", "skull", 4), ("standard", "cultist", 2), ("hard", ["cultist", -1], 1)],
)
def test_the_symbols_with_no_cultist_in_play(table, difficulty, token, value):
    [tommy] = start(table, "2", difficulty=difficulty)

    tommy.test("combat", 9, token=token)

    assert table.last_test[1] == value


def test_a_win_from_set_up(table):
    tommy = table.seat("Tommy Muldoon", hand=["Machete"])
    table.set_up("2")

    def go(place, clues=0, blows=0):
        acting(table, tommy).move(place, **({"token": 0} if place == "Graveyard" else {}))
        for _ in range(clues):
            acting(table, tommy).investigate(token=1)
        strike(blows)

    def strike(blows):
        for _ in range(blows):
            acting(table, tommy).use("Machete", token=0)

    tommy.play("Machete")
    tommy.investigate(token=0)
    for stop in [("Graveyard", 2), ("Rivertown", 0), ("Easttown", 1), ("Downtown", 1), ("Northside", 2)]:
        go(*stop)
    go(UNIVERSITY, clues=2)
    go(HOSPITAL, clues=1)
    strike(3)  # The Masked Hunter.
    go("Southside")
    for _ in range(5):
        acting(table, tommy).use("Uncovering the Conspiracy")
    go(HOSPITAL, blows=2)
    go(UNIVERSITY, blows=2)
    go("Northside")
    tommy.use("Victoria Devereux")
    go("Downtown", blows=2)
    for place in ("Easttown", "Rivertown", "Graveyard"):
        go(place)
    tommy.use("Herman Collins")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.score, outcome.rounds) == ("R1", True, 6, 14)
    assert set(outcome.record) == {BURNED, *[f"Cultists We Interrogated: {name}" for name in CULTISTS]}
    assert outcome.investigators[0].experience == 7 + 3  # The cultists; the Graveyard, Northside and the University.
