import pytest

from arkham.game.starting import make_plan
from arkham.sim import playout
from arkham.sim.batch import Totals, play_many
from arkham.sim.bots import random_bot
from arkham.sim.playout import play_out


@pytest.fixture
def plan():
    return make_plan("1b", ["roland-banks"])


def test_workers_do_not_change_the_results(plan):
    def results(workers):
        return [found._replace(seconds=0) for found in play_many(plan, "random", 6, 10, workers, check=False)]

    assert results(2) == results(1)
    assert [found.seed for found in results(1)] == list(range(10, 16))


def test_checking_does_not_change_the_game(plan):
    assert play_out(plan, 1, random_bot(1), check=True)[:5] == play_out(plan, 1, random_bot(1))[:5]


def test_a_stall_and_a_crash_are_errors_and_not_losses(plan, monkeypatch):
    totals = Totals()
    totals.add(play_out(plan, 1, random_bot(1)))
    totals.add(play_out(plan, 1, lambda decision: 1 / 0))
    monkeypatch.setattr(playout, "DECISION_CAP", 3)
    totals.add(play_out(plan, 1, random_bot(1)))

    assert (totals.games, totals.finished, totals.outcomes.total()) == (3, 1, 1)
    assert "ZeroDivisionError" in totals.failures[0].error
    assert "stalled after 3" in totals.failures[1].error


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(5, 10, (0.2366, 0.7634)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Totals(games=games, wins=wins).interval == pytest.approx(interval, abs=1e-4)
