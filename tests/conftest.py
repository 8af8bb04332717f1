"""A private data folder, fixed seeds, our plugin, and the check that some test on a table runs every ability."""

import os
import random
import secrets
import tempfile

import pytest

from arkham.catalog.taboos import code_in
from arkham.content import playable_codes
from arkham.kernel.native import is_compiled
from arkham.rules.cards import Card
from arkham.rules.faces import face, scripted_codes
from arkham.rules.modifiers import Constant
from arkham.testing import plugin

FUNCTIONS = ("effect", "answer", "narrow", "places", "read", "allows")

abilities_run = set()
tables_in_use = []


def name_of(script, ability):
    return f"{script.__module__}.{script.__name__}.{ability.name}"


def abilities():
    playable = playable_codes()
    codes = [key for key in scripted_codes() if code_in(key) in playable]
    return [(face(code).script, ability) for code in sorted(codes) for ability in face(code).abilities]


def watch(ability):
    attribute = next(name for name in FUNCTIONS if hasattr(ability, name))
    function = getattr(ability, attribute)

    def watched(this, *details):
        answer = function(this, *details)
        # A constant ability that is asked and says nothing has not been tested.
        if tables_in_use and (answer or not isinstance(ability, Constant)):
            abilities_run.add(name_of(this.face.script if isinstance(this, Card) else type(this), ability))
        return answer

    setattr(ability, attribute, watched)


def pytest_addoption(parser, pluginmanager):
    if not pluginmanager.is_registered(plugin):  # A checkout that is not installed has no entry point.
        pluginmanager.register(plugin, "arkham")
    parser.addoption("--every-ability", action="store_true", help="fail unless the tests run every card ability")


def pytest_configure(config):
    # The catalog reads synced cards from the user's data folder, and games are saved there.
    home = tempfile.TemporaryDirectory()
    config.add_cleanup(home.cleanup)
    os.environ["ARKHAM_HOME"] = home.name
    if config.getoption("--every-ability"):
        for ability in {ability for _, ability in abilities()}:
            watch(ability)


def pytest_runtest_setup(item):
    if item.get_closest_marker("interpreted") and is_compiled():
        pytest.skip("compiled functions can be neither replaced nor inspected")


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    abilities_run.update(node.workeroutput["abilities_run"])


def pytest_sessionfinish(session):
    config = session.config
    if hasattr(config, "workeroutput"):
        config.workeroutput["abilities_run"] = sorted(abilities_run)
    elif config.getoption("--every-ability"):
        untested = sorted({name_of(*pair) for pair in abilities()} - abilities_run)
        if untested:
            print("\nNo test runs these abilities:", *untested, sep="\n  ")
            session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(autouse=True)
def _repeatable_seeds(monkeypatch):
    """A game that is given no seed picks the same one on every run."""
    monkeypatch.setattr(secrets, "randbelow", random.Random(0).randrange)


@pytest.fixture
def table(table):
    tables_in_use.append(table)
    yield table
    tables_in_use.clear()
