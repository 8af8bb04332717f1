"""index.toml accounts for every entry of the rulings, and agrees with the files."""

import re
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from arkham.catalog import catalog
from arkham.testing.cases.finding import find_all
from arkham.testing.cases.model import read_case

FOLDER = Path(__file__).parent
INDEX = tomllib.loads((FOLDER / "index.toml").read_text(encoding="utf-8"))
ENTRIES = INDEX["cards"] | INDEX["rules"]
EARLIER_CYCLES = ("dunwich/", "carcosa/", "forgotten_age/", "circle_undone/", "return_to/", "starters/")
"""Folders that the index leaves out. A case there names the cards whose rulings it rests on."""


@pytest.fixture(scope="module")
def cases():
    return [(document.path.relative_to(FOLDER).as_posix(), read_case(document)) for document in find_all(FOLDER)]


def test_there_are_as_many_entries_as_the_rulings_have():
    assert Counter(code[:2] for code in INDEX["cards"]) == {"01": 106, "06": 75}


def test_each_entry_is_named_for_its_card():
    assert {code: entry["name"] for code, entry in INDEX["cards"].items()} == {
        code: catalog()[code].name for code in INDEX["cards"]
    }


def test_each_entry_is_covered_or_says_why_not():
    assert [key for key, entry in ENTRIES.items() if not entry.keys() & {"cases", "tests", "not_covered"}] == []
    assert {key for entry in ENTRIES.values() for key in entry} <= {"name", "cases", "tests", "not_covered"}


def test_the_index_lists_exactly_the_cases_that_rest_on_each_entry(cases):
    resting = defaultdict(set)
    for file, case in cases:
        for basis in () if file.startswith(EARLIER_CYCLES) else case.basis:
            resting[basis].add(f"{file}::{case.title}")

    assert {key: set(entry["cases"]) for key, entry in ENTRIES.items() if "cases" in entry} == resting


def test_every_case_has_a_basis_and_a_title_of_its_own(cases):
    titles = [case.title for _, case in cases if case.basis and case.title]

    assert len(set(titles)) == len(cases) >= 150


def test_a_case_of_an_earlier_cycle_rests_on_real_cards(cases):
    bases = {basis for file, case in cases if file.startswith(EARLIER_CYCLES) for basis in case.basis}

    assert bases
    assert [basis for basis in bases if basis not in catalog()] == []


def test_the_index_lists_exactly_the_python_tests():
    written = re.findall(r"^def (test_\w+)", (FOLDER / "test_other_rulings.py").read_text("utf-8"), re.MULTILINE)

    assert {test for entry in ENTRIES.values() for test in entry.get("tests", ())} == set(written)
