"""Positions in which the goals should leave a bot in no doubt."""

from arkham import Game
from arkham.rules import do
from arkham.sim.bots import Situation, hint, make_bot


def test_a_spinner_comes_before_the_clues_at_hand(table, bridge):
    [roland] = bridge(act=2)
    roland.give("Machete", "play_area")
    table.spawn("Web-Spinner", at=table.game.locations[1])

    assert hint(table.as_game()).option.target == table.game.locations[1].handle


def test_the_last_action_leaves_a_tangled_web(table, bridge):
    bridge(act=2, column=("Vast Web", "Vast Web", "Tangled Web", "Tangled Web"), ring=("Web-Woven Island",))
    table.game.lead.actions = 1

    assert hint(table.as_game()).option.kind == "move"


def test_it_bears_her_blows_to_finish_her(table, bridge):
    bridge(act=3)
    table.game.lead.clues = 2
    game, bot = table.as_game(), make_bot("greedy")
    while game.decision is not None and game.view(0).investigators[0].actions:
        game.choose(bot(Situation(game)))

    # Two clues deal 6 to her 4 health, and her two attacks leave Roland 1 sanity.
    assert game.outcome.won


def test_an_investigator_off_the_web_still_has_goals():
    game = Game.start("4b", ["luke-robinson"], seed=1)
    while game.decision.kind != "action":
        game.choose(game.decision.options[-1])
    game.choose(next(option for option in game.decision.options if "Gate Box" in option.label))
    view = game.view(0)
    [here] = [place for place in view.locations if place.handle == view.investigators[0].card.location]
    assert here.name.startswith("Dream-Gate")

    assert hint(game).option in game.decision.options


def test_a_new_spinner_is_put_where_it_can_be_reached(table, bridge):
    [roland] = bridge(act=2)
    ring = table.game.locations
    table.put(roland, ring[4])
    table.run(lambda: do.defeat(next(leg for leg in table.game.enemies if leg.at is ring[5])))
    table.stack_encounters("Web-Spinner")
    game, bot = table.as_game(), make_bot("greedy")
    game.rig("0")
    game.choose("end turn")
    while not (spinners := [enemy for enemy in game.view(0).enemies if enemy.name == "Web-Spinner"]):
        game.choose(bot(Situation(game)))

    assert spinners[0].location == ring[5].handle
