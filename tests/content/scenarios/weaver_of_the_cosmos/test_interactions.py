from arkham.rules import do
from arkham.rules.terms import Zone

RANDOLPH = "Randolph Carter (Chained to the Waking World)"
SURVIVED = "Randolph survived the descent"


def test_randolph_takes_his_icons_with_him_if_he_is_unmasked_during_a_test(table, bridge):
    [roland] = bridge(record=[SURVIVED])
    table.put(roland, table.game.locations[-1])
    randolph = roland.give(RANDOLPH)
    randolph.owner, roland.clues = roland.card, 3

    roland.test("combat", 5, token=0, pause=True)
    roland.commit(randolph)
    roland.use(table.game.act)
    table.resume()

    assert (table.game.act.code, randolph.zone, table.last_test) == ("06338", Zone.REMOVED, (False, 4, 5))


def test_act_1_does_not_wait_for_a_fallen_investigator_but_still_counts_their_clues(table, bridge):
    roland, skids = bridge(players=2)
    skids.take(damage=8)
    table.put(roland, table.game.locations[-1])
    roland.clues = 5
    assert not roland.can("use", table.game.act)
    roland.clues = 6

    roland.use(table.game.act)

    assert (table.game.act.code, len(table.game.locations)) == ("06338", 8)


def test_luke_in_the_dream_gate_leaves_his_web_to_take_the_doom(table, bridge, doom):
    [luke] = bridge(act=3, party=["Luke Robinson"])
    goddess = table.find("06346")
    luke.give("Dream-Gate", Zone.BONDED)
    luke.use(luke.give("Gate Box", Zone.PLAY_AREA))

    table.run(lambda: do.move_enemy(goddess, table.game.locations[1]))

    assert (luke.at.name, luke.damage, doom()) == ("Dream-Gate", 0, [1] + [0] * 8)


def test_atlach_nacha_walks_on_over_the_lead_whom_she_fells(table, bridge, doom):
    roland, skids = bridge(act=3, players=2)
    table.put(skids, table.game.locations[2])
    roland.damage = 7
    table.stack_encounters("Nothing")

    table.phase("mythos", token=-3)

    assert (roland.eliminated, skids.damage, doom()) == (True, 2, [0, 1, 0, 0, 0, 0, 0, 0])
    assert table.find("06346").at is table.game.locations[3]


def test_a_fallen_investigator_shares_in_the_win(table, bridge):
    _, skids = bridge(act=3, players=2)
    skids.take(damage=8)

    table.run(lambda: do.defeat(table.find("06346")))

    assert table.outcome.won
    assert [(you.physical_trauma, you.experience) for you in table.outcome.investigators] == [(2, 10), (3, 10)]
