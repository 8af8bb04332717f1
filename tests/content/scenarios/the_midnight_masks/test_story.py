from arkham.rules import do
from tests.content.scenarios.zealot import BURNED, CULTISTS, MIDNIGHT, PRIEST_LIVES, advance_agenda, got_away, start

ACT = "Uncovering the Conspiracy"


def test_agenda_1_turns_into_the_masked_hunter_who_takes_the_most_clues(table):
    _, skids = start(table, "2", players=2)
    table.put(skids, "Easttown")
    skids.clues = 1

    advance_agenda(table)

    assert (table.find("01121b").engaged, table.game.agenda.code) == (skids.card, "01122")
    assert table.find("Acolyte").doom == 0


def test_the_group_pays_two_clues_each_for_a_cultist(table):
    tommy, skids = start(table, "2", players=2)
    table.put(skids, "Easttown")
    tommy.clues, skids.clues = 0, 3
    assert not tommy.can("use", ACT)

    tommy.clues = 1
    tommy.use(ACT)

    assert (tommy.clues, skids.clues, tommy.actions) == (0, 0, 2)
    assert sum(enemy.name in CULTISTS[:5] for enemy in table.game.enemies) == 1


def test_the_cultist_deck_runs_out_after_five(table):
    [tommy] = start(table, "2")
    tommy.clues, tommy.actions = 12, 6

    for _ in range(5):
        tommy.use(ACT)

    assert {enemy.name for enemy in table.game.enemies} == set(CULTISTS[:5])
    assert not tommy.can("use", ACT)


def test_resigning_at_once_lets_all_six_get_away(table):
    [tommy] = start(table, "2", record=[BURNED, PRIEST_LIVES])

    tommy.use("01121a")

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.score) == ("no resolution", False, 0)
    assert set(outcome.record) == {BURNED, PRIEST_LIVES, *got_away(*CULTISTS)}


def test_agenda_2_offers_resigning_too(table):
    [tommy] = start(table, "2")
    advance_agenda(table)

    tommy.use("01122")

    assert set(table.outcome.record) == {BURNED, *got_away(*CULTISTS)}


def test_midnight_counts_only_the_named_cultists_and_crosses_out_a_slain_priest(table):
    [tommy] = start(table, "2", record=[BURNED, PRIEST_LIVES])
    advance_agenda(table)
    tommy.encounter("Ghoul Priest")
    table.run(lambda: do.deal(list(table.game.enemies), 6))

    advance_agenda(table)

    outcome = table.outcome
    assert (outcome.resolution, outcome.won, outcome.score) == ("R2", False, 1)
    interrogated = "Cultists We Interrogated: The Masked Hunter"
    assert set(outcome.record) == {BURNED, MIDNIGHT, interrogated, *got_away(*CULTISTS[:5])}
    assert outcome.investigators[0].experience == 2 + 2
