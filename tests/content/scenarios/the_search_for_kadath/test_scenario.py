from collections import Counter

import pytest

from arkham.rules import do, values
from arkham.rules.geography import connections

SAVED = "the investigators were saved by Randolph Carter"
TRIBUTE = "the cats collected their tribute from the Zoogs"
PARLEYED = "the investigators parleyed with the Zoogs"
FORCED = "the investigators forced their way into the temple"
EVIDENCE = "Evidence of Kadath"


@pytest.mark.parametrize(
    ("players", "deck", "lairs"),
    [
        (1, 25, ["Skai River"]),
        (2, 25, ["Skai River"]),
        (3, 24, ["Skai River", "Dylath-Leen"]),
        (4, 24, ["Skai River", "Dylath-Leen"]),
    ],
)
def test_set_up(table, dreamlands, players, deck, lairs):
    seats = dreamlands(players=players)

    game = table.game
    assert {place.name: (place.clues, {other.name for other in connections(place)}) for place in game.locations} == {
        "Ulthar": (players, {"Skai River"}),
        "Skai River": (0, {"Ulthar", "Dylath-Leen"}),
        "Dylath-Leen": (players, {"Skai River"}),
    }
    assert {seat.at.name for seat in seats} == {"Ulthar"}
    assert [card.name for card in seats[0].assets] == ["Virgil Gray"]
    hosts = [enemy for enemy in game.enemies if enemy.host is None]
    assert [(host.name, host.at.name, len(host.swarm)) for host in hosts] == [
        ("Pack of Vooniths", lair, 1) for lair in lairs
    ]
    assert (game.act.code, game.agenda.code, len(game.encounter_deck)) == ("06122", "06120", deck)
    assert Counter(game.bags["chaos"]) == Counter(
        [
            "+1",
            "0",
            "0",
            "-1",
            "-1",
            "-2",
            "-2",
            "-3",
            "-4",
            *["skull"] * 3,
            "cultist",
            "tablet",
            "tablet",
            "auto-fail",
            "elder sign",
        ]
    )


@pytest.mark.parametrize(
    ("entry", "choice", "evidence", "experience", "is_forced"),
    [
        (SAVED, "Leave", 0, 0, False),
        (SAVED, "Force", 1, 0, True),
        (PARLEYED, "Leave", 0, 0, False),
        (PARLEYED, "Force", 2, 2, True),
        (TRIBUTE, None, 1, 0, False),
    ],
)
def test_the_visit_to_atal(table, dreamlands, entry, choice, evidence, experience, is_forced):
    seats = dreamlands(players=2, record=[entry], temple=choice)

    assert table.game.tallies == {EVIDENCE: evidence}
    assert [seat.experience for seat in seats] == [experience] * 2
    assert (FORCED in table.game.record) is is_forced


@pytest.mark.parametrize("record", [[SAVED], [SAVED, "the black cat is at your side"]])
def test_the_black_cat_appears_only_if_it_is_at_your_side(table, dreamlands, record):
    dreamlands(record=record)

    assert any("black cat" in line for line in table.log) is (len(record) == 2)


@pytest.mark.parametrize(
    ("difficulty", "found", "value"), [("easy", 0, 5), ("standard", 3, 2), ("hard", 0, 4), ("expert", 3, 1)]
)
def test_the_skull_counts_the_signs(table, dreamlands, difficulty, found, value):
    (daisy,) = dreamlands(difficulty=difficulty, signs=found)

    daisy.test("intellect", 1, token="skull")

    assert table.last_test == (True, value, 1)


@pytest.mark.parametrize(
    ("difficulty", "second", "shroud"), [("standard", 0, 1), ("standard", "auto-fail", 2), ("hard", "auto-fail", 3)]
)
def test_the_cultist_thickens_the_shroud_for_the_round_after_a_failure(table, dreamlands, difficulty, second, shroud):
    (daisy,) = dreamlands(difficulty=difficulty)

    daisy.investigate(token=["cultist", second])
    assert values.shroud(daisy.at) == shroud
    table.phase("upkeep")

    assert values.shroud(daisy.at) == 1


def test_the_cultist_leaves_the_shroud_alone_in_other_tests(dreamlands):
    (daisy,) = dreamlands()

    daisy.test("intellect", 1, token=["cultist", "auto-fail"])

    assert values.shroud(daisy.at) == 1


@pytest.mark.parametrize(("difficulty", "value"), [("standard", 3), ("hard", 2)])
def test_the_tablet_costs_nothing_on_a_success(table, dreamlands, difficulty, value):
    (daisy,) = dreamlands(difficulty=difficulty)

    daisy.test("intellect", 2, token="tablet")

    assert (table.last_test, table.game.agenda.doom) == ((True, value, 2), 0)


def test_failing_with_the_tablet_costs_harm_or_doom_that_does_not_advance_the_agenda(table, dreamlands):
    (daisy,) = dreamlands()
    table.game.agenda.doom = 6

    daisy.test("intellect", 4, token="tablet")
    daisy.choose("Take", daisy, daisy)
    daisy.test("intellect", 4, token="tablet")
    daisy.choose("doom")

    assert (daisy.damage, daisy.horror, table.game.agenda.code, table.game.agenda.doom) == (1, 1, "06120", 7)


@pytest.mark.parametrize(("difficulty", "value"), [("standard", 7), ("hard", 6)])
def test_the_elder_thing_helps_and_finds_another_clue_in_that_test_alone(table, dreamlands, difficulty, value):
    daisy, *_ = dreamlands(players=4, difficulty=difficulty, bag=["elder thing", "0"])

    daisy.investigate(token="elder thing")
    assert (table.last_test, daisy.clues) == ((True, value, 1), 2)
    daisy.investigate(token=0)

    assert daisy.clues == 3


@pytest.mark.parametrize("agenda", [1, 2])
def test_resigning_needs_a_port_and_leaves_randolph_free_but_is_no_win(table, dreamlands, agenda):
    (daisy,) = dreamlands(signs=2, temple="Force")
    if agenda == 2:
        table.run(lambda: do.advance_agenda(table.game))
    assert not daisy.can("use", table.game.agenda)
    table.put(daisy, "Dylath-Leen")

    daisy.use(table.game.agenda)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.score, outcome.tallies) == (
        "no resolution",
        False,
        2,
        {EVIDENCE: 3},
    )
    assert outcome.record == (SAVED, FORCED, "Virgil was captured", "Randolph eluded capture")


def test_the_last_agenda_captures_everyone_with_no_trauma(table, dreamlands):
    daisy, _ = dreamlands(players=2, signs=1, discard=["06059"])
    daisy.find("06059").owner = daisy.card

    for _ in range(2):
        table.run(lambda: do.advance_agenda(table.game))

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies) == ("R2", False, {EVIDENCE: 1})
    assert outcome.record[1:] == (
        "Daisy Walker was captured",
        '"Skids" O\'Toole was captured',
        "Virgil was captured",
        "Randolph was captured",
    )
    assert {(one.fate, one.physical_trauma, one.mental_trauma) for one in outcome.investigators} == {("defeated", 0, 0)}
    assert "06059" in outcome.investigators[0].deck


def test_a_captives_randolph_goes_to_someone_who_resigned(table, dreamlands):
    daisy, skids, tommy = dreamlands(players=3, discard=["06059"])
    daisy.find("06059").owner = daisy.card
    for seat in (skids, tommy):
        table.run(lambda seat=seat: do.resign(seat.card))

    table.run(lambda: do.advance_agenda(table.game))
    table.run(lambda: do.advance_agenda(table.game))
    daisy.choose("Tommy")

    outcome = table.outcome
    assert outcome.record[1:] == ("Daisy Walker was captured", "Virgil was captured", "Randolph eluded capture")
    assert ["06059" in one.deck for one in outcome.investigators] == [False, False, True]


def test_a_voyage_round_every_region_wins(table, dreamlands):
    (daisy,) = dreamlands()
    game = table.game

    def read_the_story():
        daisy.investigate(token=0)
        daisy.use(daisy.at, ability="unveil")

    def thank_virgil():
        daisy.use("Virgil Gray")
        daisy.choose("resource")

    def end_the_round():
        table.end_turn()
        table.end_investigation_phase()
        table.phase("enemy")
        table.phase("upkeep")

    def begin_a_round():
        table.stack_encounters("Nothing")
        table.phase("mythos")
        table.begin_turn(daisy)

    def sail(*region):
        end_the_round()
        daisy.use(game.act)
        daisy.choose(*region)
        begin_a_round()

    vooniths = table.find("Pack of Vooniths")
    daisy.investigate(token=0)
    daisy.move("Skai River")
    daisy.evade(vooniths, token=0)
    end_the_round()
    begin_a_round()
    daisy.evade(vooniths, token=0)
    daisy.move("Dylath-Leen", token=0)
    daisy.choose("Willpower")
    read_the_story()
    thank_virgil()
    sail("Mnar")
    read_the_story()
    thank_virgil()
    sail("Timeless")
    read_the_story()
    daisy.move("Serannian")
    read_the_story()
    thank_virgil()
    sail("Oriab")
    sail()
    end_the_round()
    daisy.use(game.act)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.rounds, outcome.score) == ("R1", True, 6, 3)
    assert outcome.stages == ("06120", "06122", "06124", "06126", "06123", "06125")
    assert (outcome.victory_points, outcome.investigators[0].experience, outcome.tallies) == (2, 2, {EVIDENCE: 3})
    assert outcome.record == (SAVED, "Virgil was captured", "Randolph eluded capture")


def test_randolph_goes_to_one_who_resigned_before_one_who_sailed_on(table, dreamlands, unveil):
    daisy, skids, tommy = dreamlands("Mnar", players=3, signs=9)
    skids.give("06059").owner = skids.card
    table.run(lambda: do.defeat_investigator(skids.card))
    table.run(lambda: do.resign(tommy.card))

    unveil(daisy, "Kadatheron")

    assert ["06059" in one.deck for one in table.outcome.investigators] == [False, False, True]


def test_with_nobody_resigned_randolph_goes_to_one_who_finished_the_search(table, dreamlands, unveil):
    daisy, skids = dreamlands("Mnar", players=2, signs=9)
    skids.give("06059").owner = skids.card
    table.run(lambda: do.defeat_investigator(skids.card))

    unveil(daisy, "Kadatheron")

    assert ["06059" in one.deck for one in table.outcome.investigators] == [True, False]


def test_resigning_gives_a_campaign_all_that_resolution_1_would(table, dreamlands, unveil):
    daisy, skids = dreamlands("Oriab", players=2, signs=3, record=[PARLEYED], temple="Force")
    unveil(daisy, "Baharna")
    table.run(lambda: do.defeat_investigator(skids.card))

    daisy.use(table.game.agenda)

    outcome = table.outcome
    assert (outcome.won, outcome.tallies) == (False, {EVIDENCE: 2 + 3})
    assert [(one.fate, one.experience) for one in outcome.investigators] == [("resigned", 2 + 1), ("defeated", 2 + 1)]
    assert outcome.record[2:] == ('"Skids" O\'Toole was captured', "Virgil was captured", "Randolph eluded capture")
    resolutions = table.game.scenario.facts.resolutions
    effects = [resolutions[name].model_dump(exclude={"summary", "wins"}) for name in ("no resolution", "R1")]
    assert effects[0] == effects[1]
