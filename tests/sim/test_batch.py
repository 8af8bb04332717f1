import random
import sys
from collections import Counter
from functools import partial

import pytest

from arkham import ArkhamError
from arkham.game.starting import make_plan
from arkham.sim import playout, simulate
from arkham.sim.bots import random_bot
from arkham.sim.crews import Chunk, in_order
from arkham.sim.playout import play_out
from tests.sim.sample_bots import figures, kills_its_worker_once, wanderer

run = partial(simulate, "1b", ["roland-banks"], seed=10)


class UnreliableCrew:
    """Its chunks come back in any order, and some workers die."""

    size = 3

    def __init__(self, seed, poison=None):
        self.random, self.poison, self.in_hand = random.Random(seed), poison, []
        self.deaths, self.furthest = Counter(), 0

    def send(self, span, items):
        self.in_hand.append((span, items))
        self.furthest = max(self.furthest, span.stop)
        assert len(self.in_hand) <= self.size

    def collect(self):
        span, items = self.in_hand.pop(self.random.randrange(len(self.in_hand)))
        if self.poison in items or (self.deaths[span] < 2 and self.random.random() < 0.2):
            self.deaths[span] += 1
            return span, None
        return span, Chunk([-item for item in items], 0.001)


@pytest.mark.parametrize("seed", range(5))
def test_deaths_lose_no_item_and_double_none(seed):
    crew = UnreliableCrew(seed, poison=777)

    results = list(in_order(crew, range(100, 2100), lambda item: f"lost {item}"))

    assert results == [-item if item != 777 else "lost 777" for item in range(100, 2100)]
    assert crew.deaths.total() > 10


def test_work_does_not_run_far_ahead_of_a_slow_item():
    class Stuck(UnreliableCrew):
        def collect(self):
            span, items = self.in_hand.pop()
            return span, Chunk(list(items), 0.001)

    crew = Stuck(0)
    next(in_order(crew, range(10_000_000), str))

    assert 100 < crew.furthest < 1000


def test_two_workers_give_the_same_results_though_one_is_killed(tmp_path):
    bot = partial(kills_its_worker_once, tmp_path / "died", 22)

    found = run(games=16, bot=bot, workers=2)

    assert (tmp_path / "died").exists()
    assert (found.games, found.errors) == (16, 0)
    assert figures(found) == figures(run(games=16, bot=wanderer))


def test_a_bot_that_cannot_reach_a_worker_is_refused():
    with pytest.raises(ArkhamError, match="top level of a module"):
        run(games=2, bot=lambda seed: wanderer(seed), workers=2)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [({"bot": str}, "takes a seed"), ({"games": 0}, "from 1 to"), ({"workers": 0}, "workers"), ({"side": "A"}, "side")],
)
def test_wrong_arguments_are_refused(terms, cause):
    with pytest.raises(ArkhamError, match=cause):
        run(**terms)


def test_a_cluster_without_dask_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ArkhamError, match=r"arkham\[cluster\]"):
        run(bot="random", cluster="never used")


def test_checking_does_not_change_the_game():
    plan = make_plan("1b", ["roland-banks"])

    assert play_out(plan, 1, random_bot(1), check=True)[:5] == play_out(plan, 1, random_bot(1))[:5]


def test_a_crash_is_an_error_and_not_a_loss():
    found = run(games=3, bot=lambda seed: (lambda situation: 1 / 0) if seed == 11 else wanderer(seed))

    assert (found.games, found.errors, sum(found.outcomes.values())) == (3, 1, 2)
    assert found.win_rate == found.wins / 2
    assert found.as_dict()["failures"] == [{"seed": 11, "message": "ZeroDivisionError: division by zero"}]


def test_so_is_a_stall(monkeypatch):
    monkeypatch.setattr(playout, "DECISION_CAP", 3)
    found = run(games=1, bot="random")

    assert (found.errors, found.outcomes, found.interval) == (1, {}, (0, 1))
    assert "stalled after 3" in found.as_dict()["failures"][0]["message"]
    assert "Nothing was played to its end, with 1 error." in found.as_html()
