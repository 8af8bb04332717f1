"""Positions in which the goals should leave a bot in no doubt."""

from arkham.content.scenarios.a_thousand_shapes_of_horror.codes import KEY, TOMB, UPSTAIRS_HALLWAY
from arkham.content.scenarios.a_thousand_shapes_of_horror.searching import share_out
from arkham.content.scenarios.base import aside
from arkham.content.scenarios.goals import places
from arkham.rules import do
from arkham.sim.bots import hint


def find_the_key_and_the_tomb(table):
    game = table.game
    table.run(lambda: do.reveal_location(places(game, UPSTAIRS_HALLWAY)[0], game.lead))
    table.run(lambda: do.put_location_into_play(aside(game, TOMB)[0]))
    do.remember(game, KEY)


def test_two_investigators_take_one_search_each(table, house):
    house(players=2, at="Upstairs Hallway")

    assert [len(share.sites) for share in share_out(table.game).values()] == [1, 1]


def test_the_slack_is_the_actions_left_less_the_way_to_the_tomb(table, house):
    house(at="Upstairs Hallway")
    find_the_key_and_the_tomb(table)
    table.game.agenda.doom = 3

    # This round and the next give 6 actions. The Entryway, the Burial Ground and the tomb take 3.
    assert share_out(table.game)[table.game.lead].slack == 3


def test_in_the_last_round_of_the_race_it_runs_past_an_enemy(table, house):
    [daisy] = house()
    find_the_key_and_the_tomb(table)
    table.spawn("Ghoul Minion", engaged_with=daisy)
    table.game.agenda.doom, table.game.lead.actions = 4, 1

    assert hint(table.as_game()).option.label == "Move to Unmarked Tomb"
