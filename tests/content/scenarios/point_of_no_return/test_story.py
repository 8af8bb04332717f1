from collections import Counter

import pytest

from arkham.rules import do
from arkham.rules.geography import connections
from arkham.rules.terms import Zone

CRAG, BONES, PEAKS, VALE = "Crag of the Ghouls", "Sea of Bones", "Peaks of Thok", "Vale of Pnath"


def sets_in_deck(table):
    return Counter(card.facts.encounter_set for card in table.game.encounter_deck)


def advance_agenda(table):
    table.run(lambda: do.advance_agenda(table.game))


def test_the_first_agenda_adds_distortion_and_recycles_the_discards(table, underworld):
    underworld()
    game = table.game
    table.run(lambda: do.discard(game.encounter_deck[0]))

    advance_agenda(table)

    assert (game.agenda.code, game.scenario_card.damage, len(game.encounter_deck)) == ("06249", 1, 30)


def test_the_second_agenda_takes_a_toll_and_begins_again(table, underworld):
    skids, tommy, daisy, agnes = seats = underworld(players=4)
    game = table.game
    advance_agenda(table)
    table.run(lambda: do.discard(game.encounter_deck[0]))
    for seat in (skids, tommy):
        seat.give("Knife")
    tommy.resources, daisy.resources, agnes.resources, game.agenda.doom = 0, 1, 0, 4

    advance_agenda(table)
    skids.choose("Lose 2")

    assert [(seat.resources, len(seat.hand)) for seat in seats] == [(3, 1), (0, 0), (0, 0), (0, 0)]
    assert (game.agenda.code, game.agenda.revealed, game.agenda.doom) == ("06249", True, 0)
    assert (game.scenario_card.damage, len(game.encounter_deck)) == (2, 30)


@pytest.mark.parametrize(("steps", "advances"), [(0, 5), (5, 3)])
def test_the_fifth_damage_is_resolution_2(table, underworld, steps, advances):
    underworld(steps=steps)
    for _ in range(advances - 1):
        advance_agenda(table)
    assert table.outcome is None

    advance_agenda(table)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.tallies) == ("R2", False, {"Steps of the Bridge": steps + 5})
    assert [(you.deck["06275"], you.physical_trauma, you.mental_trauma) for you in outcome.investigators] == [(1, 0, 0)]


@pytest.mark.parametrize(("act", "randolph"), [(1, False), (1, True), (2, False), (3, False)])
def test_whoever_defeats_an_enemy_takes_its_clues(table, underworld, act, randolph):
    skids, tommy = underworld(act=act, players=2, randolph=randolph)
    rats = table.spawn("Swarm of Rats", engaged_with=tommy)
    rats.clues = 2
    table.begin_turn(tommy)

    tommy.fight(rats, token=0)

    assert (skids.clues, tommy.clues) == (0, 2)


def test_the_lead_takes_the_clues_of_an_enemy_that_nobody_defeats_and_a_discard_gives_none(table, underworld):
    skids, tommy = underworld(players=2)
    first, second = (table.spawn("Swarm of Rats", engaged_with=tommy) for _ in range(2))
    first.clues, second.clues = 1, 2

    table.run(lambda: do.deal(first, 1))
    table.run(lambda: do.discard(second))

    assert (skids.clues, tommy.clues) == (1, 0)


def test_without_randolph_the_ghouls_and_the_fear_leave_from_everywhere(table, underworld):
    [skids] = underworld(players=1)
    game = table.game
    ghoul, fear = table.spawn("Ghoul Minion", engaged_with=skids), skids.encounter("Frozen in Fear")
    for name in ("Grasping Hands", "Ancient Evils"):
        table.run(lambda name=name: do.discard(table.find(name)))

    table.run(lambda: do.advance_act(game))

    assert (ghoul.zone, fear.zone, game.encounter_discard, skids.assets) == (Zone.REMOVED, Zone.REMOVED, [], [])
    assert sets_in_deck(table) == {
        "point_of_no_return": 6,
        "creatures_of_the_underworld": 4,
        "whispers_of_hypnos": 3,
        "ancient_evils": 3,
        "terror_of_the_vale": 4,
        "nightgaunts": 4,
    }
    assert {place.name: (place.clues, {to.name for to in connections(place)}) for place in game.locations[4:]} == {
        CRAG: (2, {"Plain of the Ghouls", BONES, VALE}),
        BONES: (1, {CRAG, PEAKS, VALE}),
        PEAKS: (0, {BONES, VALE}),
        VALE: (1, {CRAG, BONES, PEAKS}),
    }


def test_with_randolph_pickman_joins_and_the_ghouls_stay(table, underworld):
    skids, tommy = underworld(players=2, randolph=True)

    table.run(lambda: do.advance_act(table.game))
    skids.choose(tommy)

    deck = sets_in_deck(table)
    assert [asset.name for asset in tommy.assets] == ["Richard Upton Pickman"]
    assert (deck["ghouls"], deck["striking_fear"], deck.total(), table.game.act.code) == (7, 0, 31, "06252")


def test_the_second_act_opens_the_depths(table, underworld):
    underworld(act=3, players=2)

    seas, deck = table.game.locations[8:], sets_in_deck(table)
    assert [(sea.name, sea.clues) for sea in seas] == [("Sea of Pitch", 2)] * 4
    for sea in seas:
        assert set(connections(sea)) == {table.find(VALE), *seas} - {sea}
    assert (deck["descent_into_the_pitch"], deck["agents_of_atlach_nacha"], deck.total()) == (4, 4, 32)


@pytest.mark.parametrize(("act", "place"), [(1, "Plain of the Ghouls"), (2, VALE), (3, "06265")])
def test_each_acts_story_waits_for_3_clues_per_investigator(table, underworld, unveil, act, place):
    skids, tommy = underworld(act=act, players=2, at=place, steps=4)
    skids.clues, tommy.clues = 2, 3

    unveil(skids)
    assert (table.game.act.facts.stage, skids.clues, tommy.clues) == (act, 2, 3)
    assert not skids.can("use", skids.at)  # A second flip could change nothing.

    tommy.clues = 5
    unveil(skids)
    skids.choose(2)
    assert (skids.clues, tommy.clues) == (0, 1)
    if act < 3:
        assert (table.game.act.facts.stage, skids.can("use", place)) == (act + 1, False)
    else:
        assert (table.outcome.resolution, table.outcome.tallies) == ("R1", {"Steps of the Bridge": 4 + 1})
