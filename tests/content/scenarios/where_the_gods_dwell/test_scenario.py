from collections import Counter

import pytest

from arkham.rules import do, piles
from arkham.rules.geography import connections
from arkham.rules.terms import Zone

ESCAPED = "the dreamers escaped from Nyarlathotep's grasp"
ANOTHER_PATH = "the dreamers know of another path"


@pytest.mark.parametrize("players", [1, 4])
def test_set_up(table, kadath, players):
    seats = kadath(players=players)

    game = table.game
    assert {place.name: {other.name for other in connections(place)} for place in game.locations} == {
        "Plateau of Leng": {"Cold Wastes"},
        "Cold Wastes": {"Plateau of Leng", "Monastery of Leng", "Onyx Gates"},
        "Monastery of Leng": {"Cold Wastes"},
        "Onyx Gates": {"Cold Wastes", "The Onyx Castle"},
        "The Onyx Castle": {"Onyx Gates"},
    }
    assert [(place.name, place.clues) for place in game.locations if place.revealed] == [("Plateau of Leng", players)]
    assert {seat.at.name for seat in seats} == {"Plateau of Leng"}
    assert (game.act.code, game.agenda.code, game.scenario_card.code) == ("06290", "06287", "06286")
    assert len(game.encounter_deck) == 27
    assert Counter(card.face.name for card in game.set_aside) == {
        "Forsaken Tower": 6,
        "Nyarlathotep": 5,
        "Whispering Chaos": 4,
        "Myriad Forms": 2,
        "The Crawling Mist": 1,
        "High Priest Not to Be Described": 1,
    }
    assert game.bags["chaos"].count("skull") == 3
    assert game.record == ("the investigators traveled to the Cold Wastes", "Randolph survived the voyage")


@pytest.mark.parametrize(("how", "is_by_ship"), [("traveled", True), ("were carried", False)])
def test_the_opening_tells_how_you_came(table, kadath, how, is_by_ship):
    kadath(record=[f"the investigators {how} to the Cold Wastes"])

    story = " ".join(table.log)
    assert ("White Ship" in story, "winged" in story) == (is_by_ship, not is_by_ship)


@pytest.mark.parametrize(
    ("difficulty", "act", "token", "modifier"),
    [
        ("easy", 1, "skull", -1),
        ("standard", 3, "skull", -3),
        ("hard", 1, "skull", -3),
        ("expert", 3, "skull", -5),
        ("standard", 1, "tablet", -4),
        ("hard", 1, "tablet", -6),
        ("standard", 1, "elder thing", 0),
        ("hard", 1, "elder thing", -1),
    ],
)
def test_the_symbols_modifiers_during_agenda_two(table, kadath, difficulty, act, token, modifier):
    [daisy] = kadath(act=act, difficulty=difficulty, bag=[token])
    table.run(lambda: do.advance_agenda(table.game))
    daisy.give("Unexpected Courage")

    daisy.test("intellect", 0, token=token, commit=["Unexpected Courage"])

    assert table.last_test == (True, 7 + modifier, 0)


@pytest.mark.parametrize(
    ("difficulty", "second", "agenda", "doom"),
    [("standard", 0, "06287", 6), ("standard", -1, "06287", 7), ("hard", 0, "06287", 6), ("hard", -1, "06288", 0)],
)
def test_failing_with_the_cultist_adds_doom_that_advances_only_on_hard(table, kadath, difficulty, second, agenda, doom):
    [daisy] = kadath(difficulty=difficulty)
    table.game.agenda.doom = 6

    daisy.test("intellect", 5, token=["cultist", second])

    assert (table.game.agenda.code, table.game.agenda.doom) == (agenda, doom)


def test_failing_with_the_tablet_looses_one_chosen_copy(table, kadath):
    [daisy] = kadath(act=4)
    kept, loosed = daisy.give("06306"), daisy.give("06310")

    daisy.test("intellect", 1, token="tablet")
    assert daisy.hand == [kept, loosed]
    daisy.test("intellect", 2, token="tablet")
    daisy.choose("Stalker Among the Stars")

    assert (daisy.damage, daisy.horror, daisy.hand, loosed.zone) == (1, 1, [kept], Zone.ENCOUNTER_DECK)
    assert kept.visible_to == 1


def test_failing_with_the_tablet_and_no_copy_costs_nothing(kadath):
    [daisy] = kadath(act=4)

    daisy.test("intellect", 2, token="tablet")

    assert (daisy.damage, daisy.horror) == (0, 0)


@pytest.mark.parametrize(
    ("choice", "entry"),
    [
        ("Wake up", "the dreamers awoke"),
        ("Stay", "the dreamers stayed in the Dreamlands forever"),
        ("Underworld", "the dreamers traveled beneath the monastery"),
    ],
)
def test_the_dreamers_choose_their_fate(table, kadath, expose, choice, entry):
    daisy, _ = kadath(act=4, players=2, record=[ANOTHER_PATH])

    expose("06306", "06307", "06308")
    daisy.choose(choice)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.record) == ("R1", True, (ANOTHER_PATH, ESCAPED, entry))
    assert [(you.experience, you.mental_trauma) for you in outcome.investigators] == [(6, 2), (6, 2)]


def test_when_all_are_defeated_the_invasion_begins_and_no_experience_is_earned(table, kadath, expose):
    [daisy] = kadath(act=4, record=[])
    expose("06306")

    daisy.take(damage=5)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won) == ("no resolution", False)
    assert outcome.record == ("Nyarlathotep's invasion has begun",)
    assert [(you.experience, you.physical_trauma, you.lost) for you in outcome.investigators] == [(0, 1, None)]


def test_a_whole_game_won_by_legal_choices(table, kadath):
    game, courage = table.game, "Unexpected Courage"
    daisy = table.seat("Daisy Walker", hand=[courage, courage])
    kadath(tallies={"Evidence of Kadath": 10})

    def stack(*cards):
        for card in reversed(cards):
            piles.place(card, Zone.ENCOUNTER_DECK)

    def in_deck(name):
        return [card for card in game.encounter_deck if name in card.facts.label]

    def next_round(encounter, **step):
        table.end_turn()
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")
        while table.prompt is not None:
            daisy.choose("Filler")
        stack(in_deck(encounter)[0])
        table.phase("mythos", **step)
        table.begin_turn(daisy)

    daisy.investigate(token=0)
    daisy.move("Cold Wastes")
    daisy.investigate(token=0)
    daisy.use(game.act)
    next_round("Abandoned by the Gods", token=0)
    daisy.move("Monastery of Leng")
    daisy.investigate(token=0)
    daisy.investigate(token=0)
    daisy.use("Monastery of Leng")
    next_round("Abandoned by the Gods", token=0)
    daisy.evade("06311", token=1)
    daisy.use("06311")
    daisy.use(game.act)
    daisy.move("Cold Wastes")
    next_round("Somniphobia", token=1)
    daisy.move("Onyx Gates")
    daisy.investigate(token=0)
    daisy.investigate(token=0)
    assert game.act.name == "Truth and Lies"

    # Any two of the towers that ask for a fight or an evasion. With the skill card she reaches 5 in every skill.
    sides = dict(zip(game.locations[1:], ("North", "East", "South", "West"), strict=True))
    first, second, *_ = [tower for tower in sides if tower.code not in ("06300", "06305")]
    next_round(f"Whispering Chaos ({sides[second]})")
    daisy.move(first)
    daisy.investigate(token=0)
    one, other = in_deck("Nyarlathotep")
    stack(one, other, *in_deck(f"Whispering Chaos ({sides[first]})"))
    daisy.use(game.act)
    next_round("Somniphobia", token=1)
    daisy.use(first, one, token=1, commit=[courage])
    daisy.move("The Great Hall")
    daisy.move(second)
    next_round("Dreamer's Curse", token=1)
    daisy.use(second, other, token=1, commit=[courage])
    assert table.labels == ["Wake up", "Stay in the Dreamlands"]
    daisy.choose("Wake up")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds, outcome.victory_points) == ("R1", True, 7, 6)
    assert outcome.record[-2:] == (ESCAPED, "the dreamers awoke")
