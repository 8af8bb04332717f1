from collections import Counter

import pytest

from arkham.rules.terms import Fate
from tests.content.scenarios.zealot import BURNED, LITA, acting, finish_round, quiet_mythos, start


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, players):
    seats = start(table, "1", players)

    game = table.game
    assert [(place.name, place.clues) for place in game.locations] == [("Study", 2 * players)]
    assert {seat.at.name for seat in seats} == {"Study"}
    assert (game.act.code, game.agenda.code) == ("01108", "01105")
    assert Counter(card.facts.encounter_set for card in game.encounter_deck) == {
        "torch": 2,
        "rats": 3,
        "ghouls": 7,
        "striking_fear": 7,
        "ancient_evils": 3,
        "chilling_cold": 4,
    }


@pytest.mark.parametrize(
    ("difficulty", "numbers"),
    [
        ("easy", "+1 +1 0 0 0 -1 -1 -1 -2 -2"),
        ("standard", "+1 0 0 -1 -1 -1 -2 -2 -3 -4"),
        ("hard", "0 0 0 -1 -1 -2 -2 -3 -3 -4 -5"),
        ("expert", "0 -1 -1 -2 -2 -3 -3 -4 -4 -5 -6 -8"),
    ],
)
def test_the_chaos_bag(table, difficulty, numbers):
    start(table, "1", difficulty=difficulty)

    symbols = ["skull", "skull", "cultist", "tablet", "auto-fail", "elder sign"]
    assert sorted(table.game.bags["chaos"]) == sorted(numbers.split() + symbols)


@pytest.mark.parametrize(
    ("difficulty", "token", "ghouls", "against", "modifier", "harm"),
    [
        ("standard", "skull", 0, 9, 0, (0, 0)),
        ("standard", "skull", 2, 9, -2, (0, 0)),
        ("hard", "skull", 3, 0, -2, (0, 0)),
        ("standard", "cultist", 0, 0, -1, (0, 0)),
        ("easy", "cultist", 0, 9, -1, (0, 1)),
        ("hard", ["cultist", -2], 0, 9, -2, (0, 2)),
        ("standard", "tablet", 0, 9, -2, (0, 0)),
        ("standard", "tablet", 2, 0, -2, (1, 0)),
        ("hard", "tablet", 0, 9, -4, (0, 0)),
        ("expert", "tablet", 1, 0, -4, (1, 1)),
    ],
)
def test_the_symbols(table, difficulty, token, ghouls, against, modifier, harm):
    [tommy] = start(table, "1", difficulty=difficulty)
    table.spawn("Ghoul Minion", at="Hallway")
    for name in ["Swarm of Rats"] + ["Ghoul Minion"] * ghouls:
        table.spawn(name, engaged_with=tommy)

    tommy.test("combat", against, token=token)

    assert (table.last_test[1], (tommy.damage, tommy.horror)) == (4 + modifier, harm)


def test_a_hard_skull_brings_a_ghoul_after_a_failure(table):
    [tommy] = start(table, "1", difficulty="hard")

    tommy.test("combat", 3, token="skull")
    assert set(table.labels) == {"Flesh-Eater", "Icy Ghoul", "Ghoul Minion", "Ravenous Ghoul"}
    tommy.choose("Ravenous Ghoul")

    assert table.find("Ravenous Ghoul").engaged is tommy.card


def test_a_tablet_can_defeat_an_attacker_before_the_blow_lands(table):
    tommy, _ = start(table, "1", players=2)
    tommy.damage = 7
    ghoul = table.spawn("Ghoul Minion", engaged_with=tommy)

    tommy.fight(ghoul, token="tablet")

    assert (tommy.fate, ghoul.damage, table.game.bags["chaos"].count("tablet")) == (Fate.DEFEATED, 0, 1)


def test_a_win_from_set_up(table):
    tony = table.seat("Tony Morgan")
    table.set_up("1")

    tony.investigate(token=0)
    tony.investigate(token=0)
    tony.use("Trapped")
    tony.move("Attic")
    acting(table, tony).investigate(token=0)
    tony.investigate(token=0)
    tony.move("Hallway")
    acting(table, tony).move("Cellar")
    tony.investigate(token=1)
    tony.move("Hallway")
    finish_round(table)
    tony.use("The Barrier")
    quiet_mythos(table)
    tony.choose("discards")
    table.begin_turn(tony)
    for _ in range(5):
        acting(table, tony).fight("Ghoul Priest", token=0)
    tony.choose("Burn")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds) == ("R1", True, 5)
    assert (outcome.record, outcome.story_asset) == ((BURNED,), LITA)
    assert outcome.investigators[0].experience == 2 + 1 + 2  # The Priest, the Attic and the bonus.
    assert outcome.investigators[0].mental_trauma == 1
