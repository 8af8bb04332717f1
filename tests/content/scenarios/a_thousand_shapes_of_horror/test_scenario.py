from collections import Counter

import pytest

from arkham.game.background import Background
from arkham.rules import do, piles
from arkham.rules.geography import connections
from arkham.rules.terms import ENCOUNTER_DECK, Token
from arkham.testing import Table

SURVIVED = "Randolph survived the descent"


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, house, players):
    seats = house(players)

    game = table.game
    assert sorted((place.name, sorted(other.name for other in connections(place))) for place in game.locations) == [
        ("Burial Ground", ["Front Porch"]),
        *[("Downstairs Doorway", ["Front Porch"])] * 2,
        ("Front Porch", ["Burial Ground", "Downstairs Doorway", "Downstairs Doorway", "Upstairs Hallway"]),
        *[("Upstairs Doorway", ["Upstairs Hallway"])] * 2,
        ("Upstairs Hallway", ["Front Porch", "Upstairs Doorway", "Upstairs Doorway"]),
    ]
    assert [(place.name, place.clues) for place in game.locations if place.revealed] == [("Burial Ground", players)]
    assert {seat.at.name for seat in seats} == {"Burial Ground"}
    assert (game.act.code, game.agenda.code, game.scenario_card.code) == ("06172", "06169a", "06168")
    assert Counter(card.facts.encounter_set for card in game.encounter_deck[8:]) == {
        "a_thousand_shapes_of_horror": 8,
        "creatures_of_the_underworld": 4,
        "merging_realities": 6,
        "chilling_cold": 4,
        "ghouls": 7,
        "locked_doors": 2,
        "rats": 3,
    }


def test_the_doorways_hide_their_rooms_in_any_order():
    orders = set()
    for seed in range(24):
        table = Table(seed)
        table.seat("Daisy Walker")
        table.set_up("2b")
        orders.add(tuple(place.code for place in table.game.locations if "Doorway" in place.name))

    assert len(orders) == 4


@pytest.mark.parametrize("record", [[], ["the black cat is at your side"]])
def test_the_cat_speaks_only_if_it_came(table, house, record):
    house(background=Background(record=record))

    assert sum("black cat" in line for line in table.log) == len(record)


@pytest.mark.parametrize(
    ("difficulty", "at", "value"),
    [
        ("easy", "Entryway", 4),
        ("standard", "Burial Ground", 2),
        ("hard", "Entryway", 3),
        ("expert", "Burial Ground", 1),
    ],
)
def test_the_skull_is_worse_among_graves(table, house, difficulty, at, value):
    [daisy] = house(difficulty=difficulty, at=at)

    daisy.test("intellect", 9, token="skull")

    assert table.last_test == (False, value, 9)


@pytest.mark.parametrize(("agenda", "difficulty", "harm"), [(1, 5, 0), (2, 4, 0), (2, 5, 2)])
def test_failing_on_the_cultist_brings_an_attack_from_afar(table, house, agenda, difficulty, harm):
    [daisy] = house(agenda=agenda)

    daisy.test("intellect", difficulty, token=["cultist", -1])

    assert (daisy.damage, daisy.horror) == (harm, harm)


@pytest.mark.parametrize(
    ("level", "difficulty", "value", "evaded"),
    [("standard", 5, 7, True), ("standard", 6, 7, False), ("hard", 4, 6, True), ("hard", 7, 6, False)],
)
def test_the_tablet_evades_an_enemy_within_the_margin(table, house, level, difficulty, value, evaded):
    [daisy] = house(agenda=2, difficulty=level)
    ghoul = table.spawn("Ghoul Minion", at="Entryway")
    do.add_to_chaos_bag(table.game, Token.TABLET)

    daisy.test("intellect", difficulty, token="tablet")

    assert (table.last_test[1], ghoul.exhausted, table.find("06169b").exhausted) == (value, evaded, False)


@pytest.mark.parametrize(
    ("level", "clues", "answer", "after"),
    [("standard", 1, "clue", (3, 0, 2, 0)), ("hard", 1, "damage", (2, 1, 1, 1)), ("easy", 0, None, (3, 0, 1, 1))],
)
def test_failing_on_the_elder_thing_costs_a_clue_or_damage(table, house, level, clues, answer, after):
    [daisy] = house(difficulty=level)
    daisy.clues = clues

    daisy.test("intellect", 4, token="elder thing")
    if answer:
        daisy.choose(answer)

    assert (table.last_test[1], daisy.clues, daisy.at.clues, daisy.damage) == after


@pytest.mark.parametrize("ending", ["doom", "defeat"])
@pytest.mark.parametrize("has_key", [True, False])
def test_after_a_loss_randolph_survives_only_if_the_key_was_found(table, house, ending, has_key):
    [daisy] = house(agenda=3, at="06181" if has_key else None)
    daisy.give("06079", "deck").owner = daisy.card
    if has_key:
        daisy.clues = 1
        daisy.use("Attic")

    if ending == "doom":
        table.run(lambda: do.advance_agenda(table.game))
    else:
        daisy.take(damage=5)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.story_asset) == ("R3" if has_key else "R4", False, None)
    assert outcome.record == (SURVIVED if has_key else "Randolph did not survive the descent",)
    assert outcome.chaos_bag.count("skull") == 2 + has_key
    assert ("06079" in outcome.investigators[0].deck) == has_key
    assert outcome.investigators[0].physical_trauma == (ending == "defeat")


def test_a_whole_game_is_won(table, rig_stairs):
    daisy = table.seat("Daisy Walker", deck=["Unexpected Courage", "Unexpected Courage", "Guts"])
    table.set_up("2b")
    game = table.game

    def next_round(encounter, *answers, **step):
        table.end_turn()
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")
        piles.place(next(card for card in game.encounter_deck if card.name == encounter), ENCOUNTER_DECK)
        table.phase("mythos", **step)
        daisy.choose(*answers)
        table.begin_turn(daisy)

    daisy.investigate(token=0)
    daisy.move("Front Porch")
    daisy.investigate(token=0)
    daisy.use("Entryway")

    next_round("Night Terrors")
    daisy.move("Upstairs Hallway")
    daisy.use("Upstairs Hallway")
    daisy.move("Attic")
    daisy.investigate(token=0)
    daisy.use("Attic")

    next_round("Night Terrors")
    daisy.move("Upstairs Hallway")
    daisy.move(table.find("Library"))
    daisy.investigate(token=0)
    daisy.choose("horror")
    daisy.use("Library")

    next_round("Secrets in the Attic", token=0)
    daisy.move("Upstairs Hallway")
    daisy.move("Entryway")
    next_round("Secrets in the Attic", token=0)
    daisy.move("Burial Ground")

    next_round("Crypt Chill", "Attic", token=1)
    daisy.move("Unmarked Tomb")
    daisy.investigate(token=0)

    rig_stairs("06187", "06184", "06186", "06188", "06183")
    next_round("Crypt Chill", token=[1, 0])
    column, creature = list(game.locations), table.find("06169b")
    daisy.engage(creature)
    daisy.fight(creature, token=1, commit=["Unexpected Courage"])
    daisy.evade(creature, token=1, commit=["Unexpected Courage"])

    next_round("Obscuring Fog", token=0)
    daisy.move(column[1])
    daisy.investigate(token=0)
    daisy.move(column[2])

    next_round("Obscuring Fog")
    daisy.use(column[2], token=0)
    daisy.choose("Combat")
    daisy.move(column[3])

    next_round("Glimpse of the Underworld")
    daisy.move(column[4])
    daisy.choose("No more")
    daisy.use(column[4])

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.story_asset, outcome.rounds) == ("R1", True, "06189", 10)
    assert outcome.record == (SURVIVED, "the investigators possess the Silver Key")
    assert outcome.chaos_bag.count("skull") == 3
    # The Burial Ground, the Attic, the Library and the Tomb.
    assert outcome.investigators[0].experience == 4
