"""The plugin as another project meets it: through the entry point, in a pytest of its own."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CASE = "title: {}\ninvestigators: [Roland Banks]\nsteps: [gain resource]\nexpect: {{Roland: {{resources: {}}}}}\n"


@pytest.fixture
def project(tmp_path):
    """Runs pytest on some files, with arkham's entry point in sight whether or not it is installed."""
    entry_points = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["entry-points"]
    [(name, module)] = entry_points["pytest11"].items()
    installed = {
        "site/arkham-0.dist-info/METADATA": "Name: arkham\nVersion: 0\n",
        "site/arkham-0.dist-info/entry_points.txt": f"[pytest11]\n{name} = {module}\n",
        "pytest.ini": "[pytest]\n",
    }

    def run(files):
        for path, text in (installed | files).items():
            (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / path).write_text(text, encoding="utf-8")
        settings = {"PYTHONPATH": f"{tmp_path / 'site'}{os.pathsep}{ROOT}", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
        command = [sys.executable, "-m", "pytest", "-p", name, "-q", "--tb=line", "-p", "no:cacheprovider"]
        finished = subprocess.run(command, cwd=tmp_path, env=os.environ | settings, capture_output=True, check=False)
        return finished.stdout.decode(errors="replace")

    return run


def test_a_project_gets_its_cases_and_a_strict_table(project):
    tests = """
def test_tidy(table):
    table.seat("Roland Banks").investigate(token=0)

def test_untidy(table):
    table.seat("Roland Banks").draw(token=0)

def test_wrong_and_untidy(table):
    table.seat("Roland Banks").draw(token=0)
    assert False
"""
    cases = "---\n".join([CASE.format("Right", 6), CASE.format("Right", 6), CASE.format("Wrong", 7)])

    out = project({"test_mine.py": tests, "mine.arkham.yaml": cases})

    assert out.splitlines()[-1].startswith("3 failed, 3 passed in")
    assert "FAILED mine.arkham.yaml::Wrong" in out
    assert "mine.arkham.yaml:14: Roland: resources: expected 7; actual 6" in out
    assert "FAILED test_mine.py::test_untidy - AssertionError: some named" in out


def test_a_project_that_ignores_the_plugin_loads_no_engine_and_keeps_its_own_table(project):
    tests = """
import sys
import pytest

@pytest.fixture
def table():
    return "oak"

def test_mine(table):
    loaded = {name for name in sys.modules if name.split(".")[0] in ("arkham", "pydantic", "yaml")}
    assert (table, loaded) == ("oak", {"arkham", "arkham.testing", "arkham.testing.plugin"})
"""

    out = project({"test_mine.py": tests, "test_settings.yaml": "not: [a case"})

    assert out.splitlines()[-1].startswith("1 passed in")
