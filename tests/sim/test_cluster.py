"""A real Dask scheduler and two workers, all started here and all on loopback."""

import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from arkham import ArkhamError
from arkham.sim import cluster, simulate
from tests.sim.sample_bots import figures, kills_its_worker_once, wanderer

ROOT = Path(__file__).parent.parent.parent
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def start(tmp_path):
    started = []

    def start(role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *options, *LOCAL]
        settings = os.environ | {"PYTHONPATH": str(ROOT), "DASK_TEMPORARY_DIRECTORY": str(tmp_path)}
        with (tmp_path / f"{role}{len(started)}.log").open("wb") as log:
            started.append(subprocess.Popen(command, cwd=tmp_path, env=settings, stdout=log, stderr=log))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def wait_for(condition):
    give_up = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < give_up, "the cluster never came up"
        time.sleep(0.1)


def test_a_cluster_gives_the_same_results_though_a_worker_is_killed_midway(start, tmp_path):
    card = tmp_path / "scheduler.json"
    start("scheduler", "--port", "0", "--scheduler-file", str(card))
    wait_for(lambda: card.exists() and card.read_text(encoding="utf-8").strip().endswith("}"))
    address = json.loads(card.read_text(encoding="utf-8"))["address"]
    workers = [start("worker", address, "--nthreads", "1", "--no-nanny") for _ in range(2)]
    wait_for(lambda: all(b"Registered to" in log.read_bytes() for log in tmp_path.glob("worker*.log")))
    run = partial(simulate, "1b", ["roland-banks"], seed=1, games=24)

    found = run(bot=partial(kills_its_worker_once, tmp_path / "died", 12), cluster=address)

    assert {worker.poll() for worker in workers} == {9, None}
    assert (found.games, found.errors) == (24, 0)
    assert figures(found) == figures(run(bot=wanderer))


def test_a_worker_with_another_engine_refuses_to_play():
    with pytest.raises(ArkhamError, match="another version"):
        cluster._work_there(b"", "the digest of another engine", [1])
