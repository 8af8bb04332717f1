from collections import Counter

import pytest

from arkham.rules import do
from arkham.rules.geography import connections
from arkham.rules.terms import Token, Zone

VAULTS, CITY, TOWER, PLAIN = "Vaults of Zin", "City of Gugs", "Tower of Koth", "Plain of the Ghouls"


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, underworld, players):
    seats = underworld(players=players)

    game = table.game
    assert {place.name: (place.clues, {other.name for other in connections(place)}) for place in game.locations} == {
        VAULTS: (players, {CITY, PLAIN}),
        CITY: (players, {VAULTS, PLAIN, TOWER}),
        TOWER: (0, {CITY}),
        PLAIN: (players, {VAULTS, CITY}),
    }
    assert {seat.at.name for seat in seats} == {VAULTS}
    assert Counter(card.facts.encounter_set for card in game.encounter_deck) == {
        "point_of_no_return": 6,
        "creatures_of_the_underworld": 4,
        "whispers_of_hypnos": 3,
        "ancient_evils": 3,
        "ghouls": 7,
        "striking_fear": 7,
    }
    assert {"06053", "06266", "06267", "06275"} <= {card.code for card in game.set_aside}
    assert (game.record, game.bags["chaos"].count("skull")) == (("Randolph did not survive the descent",), 3)


@pytest.mark.parametrize(("randolph", "first_act"), [(False, "06250"), (True, "06251")])
def test_randolphs_fate_picks_the_first_act(table, underworld, randolph, first_act):
    underworld(randolph=randolph)

    assert [act.code for act in (table.game.act, *table.game.piles[Zone.ACT_DECK])] == [first_act, "06252", "06253"]


@pytest.mark.parametrize(("steps", "damage"), [(0, 0), (1, 1), (4, 1), (5, 2), (9, 2)])
@pytest.mark.parametrize(("difficulty", "extra"), [("standard", 0), ("hard", 1)])
def test_earlier_steps_set_the_distortion_and_the_skull(table, underworld, steps, damage, difficulty, extra):
    [skids] = underworld(steps=steps, difficulty=difficulty)

    skids.test("agility", 9, token="skull")

    assert (table.game.scenario_card.damage, table.last_test) == (damage, (False, 4 - damage - extra, 9))


@pytest.mark.parametrize(("difficulty", "enemies"), [(3, []), (4, ["Ghoul Minion"])])
def test_failing_with_the_cultist_draws_an_encounter_card(table, underworld, difficulty, enemies):
    [skids] = underworld()
    table.stack_encounters("Ghoul Minion")

    skids.test("agility", difficulty, token=["cultist", -1])

    assert [enemy.name for enemy in table.game.enemies] == enemies


def test_the_tablet_draws_a_card_for_a_successful_investigation(table, underworld):
    [skids] = underworld()
    do.add_to_chaos_bag(table.game, Token.TABLET)

    skids.test("intellect", 3, token="tablet")
    assert (table.last_test, len(skids.hand)) == ((True, 4, 3), 0)
    skids.investigate(token="tablet")
    skids.choose("Discover")
    assert (skids.clues, len(skids.hand)) == (1, 1)


def test_on_hard_the_tablet_adds_nothing(table, underworld):
    [skids] = underworld(at=PLAIN, difficulty="expert")
    do.add_to_chaos_bag(table.game, Token.TABLET)

    skids.investigate(token="tablet")

    assert (table.last_test, len(skids.hand)) == ((False, 3, 4), 0)


@pytest.mark.parametrize(
    ("difficulty", "at", "exhausted", "attacks"),
    [
        ("standard", CITY, False, False),
        ("hard", CITY, False, True),
        ("hard", CITY, True, False),
        ("hard", TOWER, False, False),
    ],
)
def test_failing_by_2_with_the_elder_thing_brings_a_ready_neighbour(
    table, underworld, difficulty, at, exhausted, attacks
):
    [skids] = underworld(difficulty=difficulty)
    ghoul = table.spawn("Ghoul Minion", at=at, exhausted=exhausted)

    skids.test("agility", 2, token="elder thing")

    assert table.last_test == (False, 1 if difficulty == "standard" else 0, 2)
    assert (ghoul.engaged is skids.card, skids.damage, skids.horror) == (attacks, attacks, attacks)


def test_the_elder_thing_takes_an_enemy_from_a_companion_but_brings_no_gug_to_the_plain(table, underworld):
    skids, tommy = underworld(players=2, at=PLAIN)
    ghoul, gug = table.spawn("Ghoul Minion", engaged_with=tommy), table.spawn("Lumbering Gug", at=CITY)

    skids.test("agility", 3, token="elder thing")

    assert (ghoul.engaged, ghoul.exhausted, gug.at.name, skids.damage) == (skids.card, False, CITY, 1)


def test_total_defeat_is_resolution_2_and_the_last_lead_earns_false_awakening(table, underworld):
    skids, tommy = underworld(players=2, steps=5)

    skids.take(damage=8)
    tommy.take(horror=6)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies) == ("R2", False, {"Steps of the Bridge": 5 + 2})
    assert [(you.deck.get("06275", 0), you.physical_trauma, you.mental_trauma) for you in outcome.investigators] == [
        (0, 1, 0),
        (1, 0, 1),
    ]


def test_a_win_from_set_up(table):
    daisy = table.seat("Daisy Walker")
    table.set_up("3b")

    def next_round():
        table.end_turn()
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")
        # Only the deck's order is rigged. With no discard pile to shuffle in, an agenda's back leaves it so.
        do.shuffle_in(table.game, table.game.encounter_discard)
        table.stack_encounters("Nothing", "Nothing")
        table.phase("mythos")
        table.begin_turn(daisy)

    daisy.investigate(token=0)
    daisy.move(PLAIN)
    daisy.investigate(token=0)
    next_round()
    daisy.move(CITY, token=1)
    daisy.investigate(token=0)
    daisy.move(PLAIN)
    daisy.use(PLAIN)
    next_round()
    daisy.move("Crag of the Ghouls")
    daisy.investigate(token=0)
    daisy.investigate(token=0)
    next_round()
    daisy.move("Vale of Pnath")
    daisy.investigate(token=0)
    daisy.use("Vale of Pnath")
    daisy.move(table.find("06262"))
    next_round()
    daisy.investigate(token=0)
    daisy.move(table.find("06263"))
    daisy.investigate(token=0)
    next_round()
    daisy.move(table.find("06265"))
    daisy.investigate(token=0)
    daisy.use(daisy.at)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds) == ("R1", True, 6)
    assert outcome.tallies == {"Steps of the Bridge": 1}  # Agenda 1 advanced in round 6.
    assert outcome.investigators[0].experience == 5  # The Vaults, the City, the Plain, the Crag and the Vale.
    assert "06275" not in outcome.investigators[0].deck
