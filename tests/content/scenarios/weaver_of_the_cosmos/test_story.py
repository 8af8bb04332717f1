from collections import Counter

import pytest

from arkham.rules import do, stats, values
from arkham.rules.geography import connections
from arkham.rules.terms import Zone
from tests.rules.props import modify

RANDOLPH = "Randolph Carter (Chained to the Waking World)"
SURVIVED = "Randolph survived the descent"
TRAPPED = "the investigators are trapped in Atlach-Nacha's realm"


def advance_agenda(table):
    table.run(lambda: do.advance_agenda(table.game))


@pytest.mark.parametrize(("players", "thresholds"), [(1, [9, 11, 13]), (4, [15, 17, 19])])
def test_doom_thresholds_grow_with_the_party(table, bridge, players, thresholds):
    bridge(players=players)

    for threshold in thresholds:
        assert values.doom_threshold(table.game.agenda) == threshold
        advance_agenda(table)


@pytest.mark.parametrize("stage", [1, 2])
def test_doom_on_locations_counts_and_outlasts_the_agenda(table, bridge, stage):
    [roland] = bridge()
    game = table.game
    if stage == 2:
        advance_agenda(table)
    weaver = table.spawn("Grey Weaver", at=game.locations[2])
    roland.at.doom, weaver.doom = 5 + 2 * stage, 1

    roland.encounter("Obscuring Fog")
    table.run(lambda: do.discard(roland.at.attachments[0]))
    evils = roland.encounter("Ancient Evils")

    assert (game.agenda.facts.stage, roland.at.doom, weaver.doom, game.agenda.doom) == (stage + 1, 5 + 2 * stage, 0, 0)
    assert game.encounter_discard == [evils]


def test_the_last_agenda_drives_everyone_insane(table, bridge):
    bridge(act=3, players=2)

    for _ in range(3):
        advance_agenda(table)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.record[-1]) == ("R2", False, "the bridge was completed")
    assert [(you.lost, you.experience) for you in outcome.investigators] == [("insane", 0)] * 2


def test_act_1_needs_everyone_at_the_bottom_and_3_clues_each(table, bridge):
    roland, skids = bridge(players=2)
    act, bottom = table.game.act, table.game.locations[-1]
    table.put(roland, bottom)
    roland.clues = 6
    assert not roland.can("use", act)
    table.put(skids, bottom)
    roland.clues = 5
    assert not roland.can("use", act)
    skids.clues = 1

    roland.use(act)

    assert (table.game.act.code, roland.clues, skids.clues) == ("06338", 0, 0)


def test_the_bottom_of_the_column_becomes_the_top_of_a_ring(table, bridge):
    [roland] = bridge(tallies={"Steps of the Bridge": 6})
    game = table.game
    *above, bottom = game.locations
    above[0].doom = 1
    weaver = table.spawn("Grey Weaver", at=above[1])
    table.put(roland, bottom)

    table.run(lambda: do.advance_act(game))

    ring = game.locations
    assert {place.zone for place in above} == {Zone.REMOVED}
    assert (ring[0], bottom.doom, bottom.clues, values.doom_in_play(game)) == (bottom, 2, 2, 2)
    assert [place.revealed for place in ring] == [True] + [False] * 7
    assert [set(connections(place)) for place in ring] == [{ring[n - 1], ring[(n + 1) % 8]} for n in range(8)]
    assert {leg.code: ring.index(leg.at) for leg in game.enemies} == {"06348": 1, "06350": 3, "06349": 5, "06347": 7}
    assert (weaver.zone, game.encounter_discard) == (Zone.ENCOUNTER_DECK, [])
    assert Counter(card.name for card in game.encounter_deck)["The Spinner in Darkness"] == 2


@pytest.mark.parametrize(
    ("record", "difficulty", "added", "stays"),
    [
        ([SURVIVED], "easy", ["-3"], False),
        ([SURVIVED], "standard", ["-4"], False),
        ([SURVIVED], "hard", ["-5"], False),
        ([SURVIVED], "expert", ["-7"], False),
        ([SURVIVED, "the black cat knows the truth"], "standard", [], False),
        (["the black cat knows the truth"], "standard", [], True),
    ],
)
def test_the_interlude_unmasks_randolph_if_he_lives(table, bridge, record, difficulty, added, stays):
    [roland] = bridge(difficulty=difficulty, record=record, bag=["0"])
    randolph = roland.give(RANDOLPH, Zone.PLAY_AREA)
    randolph.owner = roland.card
    table.put(roland, table.game.locations[-1])

    table.run(lambda: do.advance_act(table.game))

    assert (list(table.game.bags["chaos"]), TRAPPED in table.game.record) == (["0", *added], bool(added))
    assert randolph.in_play is stays
    table.run(lambda: do.defeat_investigator(roland.card))
    assert ("06079" in table.outcome.investigators[0].deck) is stays


def test_a_clue_deals_3_damage_to_an_ancient_one_here_and_nothing_else(table, bridge):
    roland, skids = bridge(act=2, players=2)
    act, leg = table.game.act, table.find("06348")
    roland.clues, skids.clues = 1, 1
    table.spawn("Web-Spinner")
    assert not roland.can("use", act)
    table.put(roland, leg.at)

    roland.use(act, target=leg)

    assert (leg.damage, leg.in_play, roland.clues, roland.actions) == (3, True, 0, 2)
    assert not roland.can("use", act)


def test_one_who_cannot_spend_clues_cannot_use_the_act(table, bridge):
    [roland] = bridge(act=3)
    roland.clues = 1
    assert roland.can("use", table.game.act)

    modify(table, roland.card, stats.CANNOT_SPEND_CLUES)

    assert not roland.can("use", table.game.act)


def test_the_last_leg_brings_atlach_nacha_to_the_most_doom(table, bridge):
    [roland] = bridge(act=2)
    game, last = table.game, table.find("06347")
    for leg in game.enemies[:3]:
        table.run(lambda leg=leg: do.defeat(leg))
    assert game.act.code == "06338"
    table.put(roland, last.at)
    roland.clues, game.locations[2].doom, game.locations[4].doom = 1, 3, 1

    roland.use(game.act, target=last)
    roland.decline()

    [goddess] = game.enemies
    assert (roland.damage, len(game.victory_display), game.act.code) == (0, 4, "06339")
    assert (goddess.code, goddess.at, values.health(goddess)) == ("06346", game.locations[2], 4)
