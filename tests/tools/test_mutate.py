import json
import os
import subprocess
import sys

import pytest

import mutate

MODULE = """
def count_down(n):
    while n > 0:
        n -= 1
    return n


def is_adult(age):
    return age >= 18


def unused():
    return True
"""
TESTS = """
import toy

runs = []


def test_count_down():
    assert toy.count_down(3) == 0


def test_adult():
    assert toy.is_adult(30)


def test_that_fails_when_it_is_run_again():
    runs.append(toy.is_adult(18))
    assert len(runs) == 1
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the tool needs fork")
def test_only_a_test_that_fails_because_of_a_mutant_catches_it(tmp_path):
    for name, text in (("toy.py", MODULE), ("test_toy.py", TESTS)):
        (tmp_path / name).write_text(text, encoding="utf-8")

    command = [sys.executable, mutate.__file__, "toy.py", "--tests", "test_toy.py"]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")

    results = json.loads((tmp_path / ".mutants.json").read_text(encoding="utf-8"))
    assert [name for name, killer in results.items() if killer is None] == [
        "toy.py is_adult: age >= 18  ->  age > 18",
        "toy.py is_adult: 18  ->  19",
        "toy.py unused: True  ->  False",
    ]
    assert run.stdout.splitlines()[-2:] == ["All: 9 of 12 caught (75.0%)", "Caught by the time limit: 2"]
    assert (run.returncode, (tmp_path / "toy.py").read_text(encoding="utf-8")) == (1, MODULE)
