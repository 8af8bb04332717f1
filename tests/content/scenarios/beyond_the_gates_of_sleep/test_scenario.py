import pytest

from arkham.rules.geography import connections
from arkham.rules.terms import Difficulty

SCENARIO_CARD = "06039"


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, asleep, players):
    seats = asleep(players=players)

    steps, cavern = table.game.locations
    assert (steps.name, steps.revealed, steps.clues) == ("Seventy Steps", True, players)
    assert (cavern.name, cavern.revealed) == ("The Cavern of Flame", False)
    assert connections(steps) == [cavern]
    assert all(seat.at is steps for seat in seats)
    assert (table.game.act.code, table.game.agenda.code, table.game.scenario_card.code) == ("06041", "06040", "06039")
    assert table.game.encounter_deck == table.game.enemies == []


def test_a_card_that_needs_the_encounter_deck_cannot_be_played_before_there_is_one(table, asleep):
    [tommy] = asleep()
    tommy.give("Drawn to the Flame")

    assert not tommy.can("play", "Drawn to the Flame")


@pytest.mark.parametrize(
    ("difficulty", "held", "modifier"),
    [("easy", 0, 0), ("standard", 1, -1), ("standard", 4, -2), ("standard", 5, -3), ("hard", 3, -3), ("expert", 4, -4)],
)
def test_the_skull_counts_the_cards_in_your_hand(table, difficulty, held, modifier):
    tony = table.seat("Tony Morgan", hand=["Filler"] * held + ["Knife"])
    table.on_table(SCENARIO_CARD)
    table.game.difficulty = Difficulty(difficulty)

    tony.test("combat", 9, token="skull", commit=["Knife"])

    assert table.last_test == (False, 5 + 1 + modifier, 9)


@pytest.mark.parametrize(("difficulty", "modifier"), [("standard", -2), ("hard", -3)])
def test_the_cultist_counts_revealed_woods(table, difficulty, modifier):
    tony = table.seat("Tony Morgan", at="The Enchanted Path")
    table.location("Enchanted Woods (Lost Woods)")
    table.location("Enchanted Woods (The Moon-Tree)")
    table.location("Enchanted Woods (Fungal Forest)", revealed=False)
    table.location("Seventy Steps")
    table.on_table(SCENARIO_CARD)
    table.game.difficulty = Difficulty(difficulty)

    tony.test("combat", 9, token="cultist")

    assert table.last_test == (False, 5 + modifier, 9)


@pytest.mark.parametrize(
    ("difficulty", "enemy", "attempt", "succeeds", "swarm"),
    [
        ("standard", "Furtive Zoog", "fight", False, 1),
        ("standard", "Stealthy Zoog", "evade", False, 1),
        ("standard", "Furtive Zoog", "evade", True, 0),
        ("hard", "Furtive Zoog", "evade", True, 1),
        ("hard", "Furtive Zoog", "fight", False, 1),
        ("standard", "Ghoul Minion", "fight", False, 0),
        ("hard", "Ghoul Minion", "fight", False, 0),
    ],
)
def test_the_tablet_grows_a_swarm(table, difficulty, enemy, attempt, succeeds, swarm):
    skids = table.seat("Skids O'Toole")
    foe = table.spawn(enemy, engaged_with=skids)
    table.on_table(SCENARIO_CARD)
    table.game.difficulty = Difficulty(difficulty)

    getattr(skids, attempt)(foe, token="tablet")

    assert table.last_test[:2] == (succeeds, {"fight": 3, "evade": 4}[attempt] - 2)
    assert len(foe.swarm) == swarm


def test_the_hard_tablet_shields_a_lone_host_from_the_blow(table):
    tony = table.seat("Tony Morgan")
    zoog = table.spawn("Stealthy Zoog", engaged_with=tony)
    table.on_table(SCENARIO_CARD)
    table.game.difficulty = Difficulty.HARD

    tony.fight(zoog, token="tablet")

    assert (zoog.in_play, zoog.damage, len(zoog.swarm)) == (True, 1, 1)


def test_the_tablet_is_only_minus_two_in_other_tests(table):
    tony = table.seat("Tony Morgan")
    zoog = table.spawn("Stealthy Zoog", engaged_with=tony)
    table.on_table(SCENARIO_CARD)

    tony.test("combat", 4, token="tablet")

    assert table.last_test == (False, 3, 4)
    assert zoog.swarm == []


def test_a_win_from_set_up_that_never_leaves_the_path(table):
    tommy = table.seat("Tommy Muldoon", deck=["Magnifying Glass (1)"])
    table.set_up("1a")
    tommy.choose("Second neutral")
    tommy.play("Magnifying Glass (1)")

    def next_round():
        table.end_turn()
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")
        if table.game.encounter_deck:
            table.stack_encounters("Nothing")
        table.phase("mythos")
        table.begin_turn(tommy)

    tommy.investigate(token=0)
    tommy.move("The Cavern of Flame")
    tommy.use("Nasht", token=0)
    tommy.choose("Combat")
    next_round()
    tommy.use("Kaman-Thah", token=0)
    tommy.choose("Willpower")
    tommy.move("Seven Hundred Steps")
    tommy.investigate(token=0)
    next_round()
    tommy.move("Base of the Steps", token=0)
    tommy.investigate(token=0)
    tommy.move("The Enchanted Path")
    assert (table.game.agenda.doom, tommy.damage, tommy.clues) == (4, 1, 0)

    for _ in range(5):
        next_round()
        tommy.use("The Enchanted Path")
    # Shroud 2 + 6 is out of reach of a skill of 4, so two cards help with each clue.
    for clue in range(5):
        if clue % 3 == 0:
            next_round()
        cards = [tommy.give("Unexpected Courage"), tommy.give("Evidence!")]
        tommy.investigate(token=0, commit=cards)
    tommy.use(table.game.act)
    tommy.choose("cats")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds, outcome.victory_points) == ("R1", True, 10, 0)
    assert outcome.record == ("the cats collected their tribute from the Zoogs",)
    assert outcome.chaos_bag.count("skull") == 3
