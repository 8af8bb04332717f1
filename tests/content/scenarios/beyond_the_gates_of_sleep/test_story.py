from collections import Counter

import pytest

from arkham.rules import do
from arkham.rules.geography import connections
from arkham.rules.terms import Zone
from arkham.testing import Table

STRAYED = "the dreamers strayed from the path"
SAVED = "the investigators were saved by Randolph Carter"


def skulls(table):
    return table.game.bags["chaos"].count("skull")


def quiet_woods(table):
    """The Village of Zoogs or the Stone Trapdoor: each is worth 2, and does nothing as it is entered or left."""
    return next(place for place in table.game.locations if place.code in ("06051", "06053"))


def traumas(table):
    return [(you.physical_trauma, you.mental_trauma) for you in table.outcome.investigators]


@pytest.mark.parametrize("act", [1, 2, 3])
def test_on_the_stairs_the_mythos_phase_brings_two_doom_and_no_card(table, asleep, act):
    asleep(act, players=2)
    [card] = table.stack_encounters("Nothing")

    table.phase("mythos")

    assert table.game.agenda.doom == 2
    assert table.game.encounter_deck == [card]


def test_doom_outside_the_mythos_phase_is_not_added_to(table, asleep):
    asleep()

    table.run(lambda: do.place_doom(table.game.agenda))

    assert table.game.agenda.doom == 1


def test_in_the_woods_the_mythos_phase_brings_one_doom_and_a_card_each(table, asleep):
    asleep(4, players=2)
    cards = table.stack_encounters("Nothing", "Nothing")

    table.phase("mythos")

    assert table.game.agenda.doom == 1
    assert table.game.encounter_discard == cards


def test_entering_the_cavern_brings_out_the_priests(table, asleep):
    tommy, skids = asleep(players=2)
    tommy.at.clues, tommy.clues, skids.clues = 0, 1, 1

    tommy.move("The Cavern of Flame")

    assert table.game.act.facts.stage == 2
    assert {(enemy.name, enemy.at, enemy.engaged) for enemy in table.game.enemies} == {
        ("Nasht", tommy.at, None),
        ("Kaman-Thah", tommy.at, None),
    }
    assert (tommy.clues, skids.clues, skulls(table)) == (0, 0, 1)


def test_passing_both_priests_opens_the_lower_stair(table, asleep):
    [tommy] = asleep(2)
    tommy.clues, table.find("Nasht").damage = 1, 2

    tommy.use("Kaman-Thah", token=0)
    tommy.choose("Willpower")
    assert table.game.act.facts.stage == 2
    tommy.engage("Nasht")
    tommy.fight("Nasht", token=0)

    assert (table.game.act.facts.stage, tommy.clues, skulls(table)) == (3, 0, 2)
    assert table.game.encounter_deck == table.game.encounter_discard == []
    line = ["Seventy Steps", "The Cavern of Flame", "Seven Hundred Steps", "Base of the Steps", "The Enchanted Path"]
    assert [place.name for place in table.game.locations] == line
    for position, place in enumerate(table.game.locations):
        assert {other.name for other in connections(place)} == set(line[max(0, position - 1) : position + 2]) - {
            place.name
        }


def test_the_woods_appear_once_everyone_is_on_the_path(table, asleep):
    tommy, skids = asleep(3, players=2)
    table.put(skids, "The Enchanted Path")
    table.put(tommy, "Base of the Steps")
    detective = table.spawn("Stubborn Detective", at="Seventy Steps")
    tommy.gain_resource()
    assert table.game.act.facts.stage == 3
    skids.clues = 2

    tommy.move("The Enchanted Path")

    path, *woods = table.game.locations
    assert (table.game.act.facts.stage, skids.clues, skulls(table)) == (4, 0, 3)
    assert [(place.name, place.revealed) for place in woods] == [("Enchanted Woods", False)] * 6
    assert set(connections(path)) == set(woods)
    assert detective.zone is Zone.DISCARD
    assert sorted(card.name for card in table.game.set_aside) == ["Laboring Gug", "Randolph Carter"]
    assert Counter(card.facts.encounter_set for card in table.game.encounter_deck) == {
        "beyond_the_gates_of_sleep": 3,
        "agents_of_nyarlathotep": 4,
        "zoogs": 6,
        "dreamers_curse": 6,
        "dreamlands": 4,
        "chilling_cold": 4,
    }


def test_nobody_can_tell_which_woods_are_in_play(table, asleep):
    [tommy] = asleep(4)

    shown = repr(table.view(tommy)) + " ".join(table.log)

    every_wood = [card for card in table.game.cards if card.face.name == "Enchanted Woods"]
    assert len(every_wood) == 7
    for wood in every_wood:
        assert wood.code not in shown
        assert wood.facts.label not in shown


def test_the_woods_are_dealt_at_random():
    def dealt(seed):
        table = Table(seed)
        tommy = table.seat("Tommy Muldoon")
        table.set_up("1a")
        tommy.choose("First neutral")
        for _ in range(2):
            table.run(lambda: do.advance_act(table.game))
        table.put(tommy, "The Enchanted Path")
        tommy.gain_resource()
        return [place.code for place in table.game.locations[1:]]

    deals = [dealt(seed) for seed in range(8)]

    assert len({frozenset(deal) for deal in deals}) > 1
    assert any(deal != sorted(deal) for deal in deals)


def test_straying_is_recorded_once_and_only_for_an_investigator(table, asleep):
    [tommy] = asleep(4)
    woods = quiet_woods(table)
    ghoul = table.spawn("Ghoul Minion", exhausted=True)
    table.run(lambda: do.move_enemy(ghoul, woods))
    assert table.game.record == ()

    tommy.move(woods)
    tommy.move("The Enchanted Path")
    tommy.move(woods)

    assert table.game.record == (STRAYED,)


def test_only_clues_on_the_path_count_toward_five_per_investigator(table, asleep):
    tommy, skids = asleep(4, players=2)
    tommy.clues, skids.clues = 9, 1
    table.put(skids, quiet_woods(table))
    assert not tommy.can("use", table.game.act)

    table.put(skids, "The Enchanted Path")

    assert tommy.can("use", table.game.act)


@pytest.mark.parametrize(
    ("choice", "resolution", "entry"),
    [
        ("cats", "R1", "the cats collected their tribute from the Zoogs"),
        ("yourselves", "R2", "the investigators parleyed with the Zoogs"),
    ],
)
def test_the_two_winning_resolutions(table, asleep, choice, resolution, entry):
    tommy, skids = asleep(4, players=2)
    woods = quiet_woods(table)
    tommy.move(woods)
    woods.clues, skids.clues = 0, 10

    tommy.use(table.game.act)
    tommy.choose(choice)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.record) == (resolution, True, (STRAYED, entry))
    assert (outcome.story_asset, outcome.record_for_other_side, outcome.tallies) == ("06059", (), {})
    assert [(you.fate, you.experience) for you in outcome.investigators] == [(None, 2)] * 2
    assert traumas(table) == [(0, 0)] * 2


def test_the_agenda_holds_until_nineteen_doom(table, asleep):
    asleep()
    table.game.agenda.doom = 16

    table.phase("mythos")

    assert (table.game.agenda.doom, table.outcome) == (18, None)


@pytest.mark.parametrize("act", [1, 2, 3])
def test_time_running_out_on_the_stairs_defeats_everyone(table, asleep, act):
    tommy, skids, daisy = asleep(act, players=3)
    table.game.agenda.doom = 17

    table.phase("mythos", token=[0, 0])
    tommy.choose("Yes")
    skids.choose("Yes")
    daisy.choose("No")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.record) == ("no resolution", False, (SAVED,))
    assert traumas(table) == [(0, 1), (1, 0), (1, 0)]
    assert {you.fate for you in outcome.investigators} == {"defeated"}
    assert (outcome.story_asset, outcome.chaos_bag.count("skull")) == ("06059", act - 1)


@pytest.mark.parametrize("arrived", [0, 1])
def test_time_running_out_does_not_leave_a_survivor_on_the_path_to_advance_the_act(table, asleep, arrived):
    seats = asleep(3, players=2)
    table.put(seats[arrived], "The Enchanted Path")
    table.game.agenda.doom = 17

    table.phase("mythos")
    for seat in seats:
        seat.choose("No")

    assert table.outcome.chaos_bag.count("skull") == 2


def test_time_running_out_in_the_woods_is_straying(table, asleep):
    _, skids, _ = asleep(4, players=3)
    skids.take(damage=8)
    table.game.agenda.doom = 18

    table.phase("mythos")

    assert (table.outcome.resolution, table.outcome.record) == ("no resolution", (STRAYED, SAVED))
    assert traumas(table) == [(0, 1), (1, 0), (0, 1)]


def test_defeat_on_the_path_is_not_straying(table, asleep):
    [tommy] = asleep(4)

    tommy.take(horror=6)

    assert (table.outcome.resolution, table.outcome.record) == ("no resolution", (SAVED,))


def test_the_last_one_on_the_stairs_falling_lets_the_others_go_on(table, asleep):
    tommy, skids = asleep(3, players=2)
    table.put(tommy, "The Enchanted Path")

    skids.take(damage=8)

    assert table.game.act.facts.stage == 4
    assert len(table.game.encounter_deck) == 27
