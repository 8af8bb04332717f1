"""A small sample of the long runs."""

import pytest

import random_games
from arkham.content.scenarios.base import playable_scenarios
from random_games import Job

SCENARIOS = [scenario.name for scenario in playable_scenarios()]


def test_sixteen_games_pair_every_player_count_with_every_difficulty():
    plans = [random_games.plan_for(Job("waking-nightmare", seed), eager=False) for seed in range(16)]

    assert len({(len(plan.lineups), plan.difficulty) for plan in plans}) == 16
    assert len({lineup.investigator for plan in plans for lineup in plan.lineups}) == 10


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_checked_random_games_have_no_error(scenario):
    first = 5 * SCENARIOS.index(scenario)
    errors = [random_games.play(Job(scenario, seed, 3), eager=False, check=True).error for seed in (first, first + 1)]

    assert errors == [None, None]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_eager_games_have_no_error(scenario):
    assert [random_games.play(Job(scenario, seed), eager=True, check=False).error for seed in range(8)] == [None] * 8
