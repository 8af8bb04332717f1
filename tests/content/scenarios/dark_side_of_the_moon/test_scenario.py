from collections import Counter

import pytest

from arkham import Game
from arkham.game.background import Background
from arkham.rules import do, values
from arkham.rules.geography import connections
from arkham.rules.terms import Token, Zone

CITY, TEMPLE, FOREST, CRATER = "City of the Moon-Beasts", "Temple of the Moon Lizard", "Moon-Forest", "The Dark Crater"
RANDOLPH, VIRGIL, FALSE_AWAKENING = "06059", "06224", "06233"


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, alarms, players):
    seats = [table.seat(name) for name in ("Tommy Muldoon", "Wendy Adams", "Daisy Walker", "Agnes Baker")[:players]]

    table.set_up("3a")

    game = table.game
    assert {place.name: {other.name for other in connections(place)} for place in game.locations} == {
        CITY: {TEMPLE, CRATER},
        TEMPLE: {CITY, FOREST},
        FOREST: {TEMPLE, CRATER},
        CRATER: {FOREST, CITY},
    }
    assert [(place.name, place.clues) for place in game.locations if place.revealed] == [(FOREST, players)]
    assert {seat.at.name for seat in seats} == {FOREST}
    assert (alarms(), values.doom_in_play(game)) == ([1] * players, 0)
    assert (game.act.code, game.agenda.code, game.scenario_card.code) == ("06210", "06207", "06206")
    assert len(game.encounter_deck) == 28
    assert Counter(card.facts.encounter_set for card in game.encounter_deck)["dark_side_of_the_moon"] == 15
    assert game.bags["chaos"].count("skull") == 3


@pytest.mark.parametrize(("captured", "clues"), [(1, 3), (2, 5), (3, 7)])
def test_the_captured_begin_on_the_galley(table, moon, captured, clues):
    seats = moon(1, 1, 1, captured=captured)

    galley = table.find("Moon-Beast Galley")
    assert [seat.at.name for seat in seats] == [galley.name] * captured + [FOREST] * (3 - captured)
    assert (galley.clues, connections(galley), table.find(FOREST).revealed) == (clues, [], captured < 3)


@pytest.mark.parametrize("zone", ["deck", "hand"])
def test_a_captured_randolph_is_set_aside_until_the_rescue(table, zone):
    table.seat("Tommy Muldoon")
    daisy = table.seat("Daisy Walker")
    randolph = daisy.give(RANDOLPH, zone)
    randolph.owner, held = daisy.card, len(daisy.hand)

    table.set_up("3a", background=Background(record=["Randolph was captured"]))
    assert (randolph.zone, len(daisy.hand)) == (Zone.SET_ASIDE, held)

    table.run(lambda: do.advance_act(table.game))
    assert randolph in daisy.hand


def test_a_free_randolph_stays_in_his_deck(table):
    tommy = table.seat("Tommy Muldoon")
    randolph = tommy.give(RANDOLPH, "deck")
    randolph.owner = tommy.card

    table.set_up("3a")
    table.run(lambda: do.advance_act(table.game))

    assert randolph in tommy.deck


@pytest.mark.parametrize(
    ("difficulty", "token", "alarm", "value"),
    [
        ("easy", "skull", 0, 4),
        ("standard", "skull", 2, 3),
        ("standard", "skull", 3, 2),
        ("hard", "skull", 3, 1),
        ("standard", "tablet", 1, 3),
        ("expert", "tablet", 1, 2),
        ("standard", "elder thing", 1, 5),
        ("hard", "elder thing", 1, 4),
    ],
)
def test_token_modifiers(table, moon, alarms, difficulty, token, alarm, value):
    tommy, _ = moon(alarm, 9, difficulty=difficulty)
    do.add_to_chaos_bag(table.game, Token(token))

    tommy.test("combat", 1, token=token)

    assert (table.last_test, alarms()) == ((True, value, 1), [alarm, 9])


def test_failing_with_a_tablet_raises_your_alarm_level(moon, alarms):
    tommy, _ = moon(1, 1)

    tommy.test("combat", 4, token="tablet")

    assert alarms() == [2, 1]


@pytest.mark.parametrize(
    ("alarm", "second", "difficulty", "draws"),
    [(3, 0, 3, True), (2, 0, 3, False), (3, 0, 2, False), (1, "auto-fail", 1, True), (1, "tablet", 3, False)],
)
def test_the_cultist_draws_an_encounter_if_you_fail_below_your_alarm(table, moon, alarm, second, difficulty, draws):
    (tommy,) = moon(alarm)
    (patrol,) = table.stack_encounters("Lunar Patrol")

    tommy.test("agility", difficulty, token=["cultist", second])

    assert patrol.in_play == draws


def test_the_cultists_encounter_goes_to_whoever_bears_the_failure(table, moon):
    tommy, skids = moon(3, 3)
    sacrifice = skids.give("Self-Sacrifice")
    (cats,) = table.stack_encounters("Cats from Saturn")

    tommy.test("agility", 3, token=["cultist", 0], pause=True)
    skids.commit(sacrifice)
    table.resume(pause=False)
    skids.choose(tommy)

    assert cats.engaged is skids.card


def test_the_elder_thing_hurts_an_enemy_that_you_evade(table, moon, alarms):
    (tommy,) = moon(2)
    do.add_to_chaos_bag(table.game, Token.ELDER_THING)
    beast = table.spawn("Moon-Beast", engaged_with=tommy, damage=3)

    tommy.evade(beast, token="elder thing")
    tommy.choose("Evade the enemy")

    assert (beast.zone, alarms()) == (Zone.VICTORY, [1])


def test_the_elder_thing_adds_nothing_to_an_attack(table, moon):
    (tommy,) = moon()
    do.add_to_chaos_bag(table.game, Token.ELDER_THING)
    beast = table.spawn("Moon-Beast", engaged_with=tommy)

    tommy.fight(beast, token="elder thing")

    assert beast.damage == 1


def test_if_all_are_defeated_randolph_is_lost_and_the_lead_gains_a_weakness(table, moon):
    tommy, skids = moon(1, 1)
    tommy.give(RANDOLPH, "deck").owner = tommy.card
    table.find(FOREST).clues = 0

    table.run(lambda: do.deal([tommy.card, skids.card], 9))

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies) == ("no resolution", False, {"Evidence of Kadath": 0})
    assert outcome.record == (
        "the investigators were carried to the Cold Wastes",
        "Randolph Carter did not survive the voyage",
    )
    # Tommy falls first, which leaves Skids as the lead.
    assert [(RANDOLPH in you.deck, FALSE_AWAKENING in you.deck, you.experience) for you in outcome.investigators] == [
        (False, False, 1),
        (False, True, 1),
    ]


def test_the_campaign_log_is_read_by_a_real_game():
    record = ["Roland Banks was captured", "Randolph was captured"]

    game = Game.start("3a", ["roland-banks"], seed=1, background=Background(record=record, story_cards={RANDOLPH: 0}))
    while game.decision.kind == "mulligan":
        game.choose("done")

    view = game.view(0)
    you = view.investigators[0]
    assert [place.name for place in view.locations if place.handle == you.card.location] == ["Moon-Beast Galley"]
    assert (you.card.tokens["alarm"], len(you.hand)) == (1, 5)


def test_the_weakness_earned_here_begins_a_later_game_in_play():
    game = Game.start("1a", ["roland-banks"], seed=1, background=Background(story_cards={FALSE_AWAKENING: 0}))

    assert [card.tokens for card in game.view(0).table if card.name == "False Awakening"] == [{"doom": 1}]


def test_a_whole_game_from_set_up_to_the_white_ship(table, alarms):
    daisy = table.seat("Daisy Walker")
    table.set_up("3a", background=Background(tallies={"Evidence of Kadath": 4}))
    game = table.game

    def stack(name):
        game.encounter_deck.sort(key=lambda card: card.name != name)

    def next_round(encounter="Forced into Hiding", **step):
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")
        stack(encounter)
        table.phase("mythos", **step)

    daisy.investigate(token=0)
    daisy.move(CRATER)
    daisy.investigate(token=0)
    table.end_turn(token=0)

    next_round(token=0)
    table.begin_turn(daisy)
    daisy.move(CITY)
    daisy.investigate(token=0)
    daisy.use(game.act)
    daisy.move(TEMPLE)
    table.end_turn()

    next_round(token=0)
    table.begin_turn(daisy)
    daisy.investigate(token=0)
    daisy.choose("Discard")
    daisy.use(game.act)
    daisy.move(FOREST)
    daisy.move("06219")
    table.end_turn()

    next_round(token=0)
    table.begin_turn(daisy)
    daisy.investigate(token=1)
    daisy.move("The Black Core")
    daisy.evade("Moon Lizard", token=0)
    table.end_turn()

    next_round(token=0)
    table.begin_turn(daisy)
    daisy.evade("Moon Lizard", token=0)
    daisy.investigate(token=1)
    daisy.move("06221")
    table.end_turn()

    next_round()
    stack("Forced into Hiding")  # The agenda has just shuffled the deck.
    daisy.use(VIRGIL, token=0)
    daisy.choose("resource")
    table.begin_turn(daisy)
    daisy.investigate(token=1)
    daisy.move("Light Side of the Moon")
    daisy.move("The White Ship")
    table.end_turn()

    next_round(token=0)
    table.begin_turn(daisy)
    assert alarms() == [2]
    daisy.use("The Captain", token=0)
    daisy.choose("Intellect")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds) == ("R1", True, 7)
    assert outcome.record == ("the investigators traveled to the Cold Wastes", "Randolph survived the voyage")
    assert (outcome.tallies, outcome.investigators[0].experience) == ({"Evidence of Kadath": 7}, 4)
    assert FALSE_AWAKENING not in outcome.investigators[0].deck
