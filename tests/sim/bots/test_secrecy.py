"""Changing what a seat cannot know must not change what a bot makes of its decision."""

import pytest

from arkham import Game
from arkham.content.scenarios.base import playable_scenarios
from arkham.game.starting import starting_state
from arkham.game.timeline import Timeline
from arkham.sim.bots import Search, Situation, search
from arkham.sim.bots.greedy import position_of
from arkham.sim.bots.weighing.judging import Judge
from arkham.sim.bots.weighing.ranking import rank
from random_games import Job, eager_bot, plan_for

SCENARIOS = [scenario.name for scenario in playable_scenarios()]


def positions(scenario, every, players=2):
    """Pairs of games that look alike to the deciding seat. The investigators are strong, so as to see the late acts."""
    seed = players - 1
    game = Game(Timeline.begin(starting_state(plan_for(Job(scenario, seed), eager=True), seed)))
    bot = eager_bot(seed)
    for count in range(500):
        if game.decision is None:
            return
        if count % every == every // 2:
            yield game, game.resample(count)
        game.choose(bot(Situation(game)))


def valuations(game):
    """Far more telling than the choice: a peek shows here even if it does not change which option is best."""
    return [(verdict.option.key, verdict.value) for verdict in rank(Judge(position_of(Situation(game), 0)))]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_greedy_does_not_peek(scenario):
    compared = 0
    for game, twin in positions(scenario, every=17):
        assert valuations(game) == valuations(twin), game.decision.prompt
        compared += 1

    assert compared


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_search_does_not_peek(scenario):
    game, twin = next(pair for pair in positions(scenario, every=11, players=1) if pair[0].decision.kind == "action")

    assert Search(0, playouts=3)(Situation(game)) == Search(0, playouts=3)(Situation(twin))


def test_the_playouts_of_a_search_do_not_depend_on_the_real_deal(monkeypatch):
    scores, play_out = [], search.play_out
    monkeypatch.setattr(search, "play_out", lambda *details: scores.append(play_out(*details)) or scores[-1])
    game = Game.start("the-gathering", ["roland-banks"], seed=3, weaknesses=["Paranoia"])
    while len(scores) < 2:
        twin = game.resample(9)
        option = Search(0, playouts=4)(Situation(game))
        game.choose(option)
    real, scores[:] = scores.copy(), []

    assert Search(0, playouts=4)(Situation(twin)) == option
    assert scores == real


def test_the_twins_really_differ_in_what_is_hidden():
    def top_card(game):
        return game._timeline.state.encounter_deck[0].code

    pairs = positions("the-gathering", every=5)

    assert any(top_card(game) != top_card(twin) for game, twin in pairs if game.view(0).encounter_deck_size)
