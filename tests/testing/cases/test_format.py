"""The sample, the manual and the schema all keep up with the models."""

import json
import re
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
import yaml

from arkham import testing
from arkham.testing import Seat, Table, verify
from arkham.testing.cases import readers
from arkham.testing.cases.effects import EFFECTS
from arkham.testing.cases.expectations import OfCard, OfGame
from arkham.testing.cases.model import json_schema

ROOT = Path(__file__).parents[3]
SAMPLE = Path(__file__).with_name("format_1.arkham.yaml")
MANUAL = (ROOT / "docs" / "testing.md").read_text(encoding="utf-8")
SCHEMA = json.loads(files("arkham.testing.cases").joinpath("case.schema.json").read_text(encoding="utf-8"))
KEYS = {key for shape in (SCHEMA, *SCHEMA["$defs"].values()) for key in shape["properties"]}


def test_the_shipped_schema_is_that_of_the_models():
    assert json_schema() == SCHEMA, "run: arkham verify --schema > arkham/testing/cases/case.schema.json"


def test_an_ordinary_yaml_reader_finds_that_the_cases_fit_the_schema():
    validator = jsonschema.Draft202012Validator(SCHEMA)
    text = SAMPLE.read_text(encoding="utf-8").replace("In play:", "in_play:")
    texts = [text, (ROOT / "tests/cases/core/investigators.arkham.yaml").read_text(encoding="utf-8")]

    faults = [
        fault.message for text in texts for case in yaml.safe_load_all(text) for fault in validator.iter_errors(case)
    ]

    assert faults == []
    assert not validator.is_valid({"investigators": [{"name": "Roland Banks", "hands": []}]})
    assert not validator.is_valid({"investigators": ["Roland Banks"], "expect": {"Roland": {"clues": "many"}}})


def test_the_sample_uses_every_key_and_effect():
    text = SAMPLE.read_text(encoding="utf-8")

    assert [key for key in KEYS if not re.search(rf"\b{key}:|- {key.replace('_', ' ')}\b", text)] == []
    assert [effect for effect in EFFECTS if not re.search(rf"effect: {effect}[,}}\n]", text)] == []


def test_the_manual_names_every_key_and_effect():
    assert [word for word in (*KEYS, *EFFECTS) if not re.search(rf"`{word}[`:]", MANUAL)] == []


def test_the_manual_names_every_public_name():
    names = [name for kind in (Table, Seat) for name in vars(kind) if not name.startswith("_")]

    assert [name for name in names if not re.search(rf"[`.]{name}`", MANUAL)] == []
    assert all(getattr(testing, name) for name in testing.__all__)


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL), ids=lambda text: text[7:30])
def test_the_manuals_cases_pass(case_file, example):
    assert [result.message for result in verify(case_file(example))] == [""]


def test_the_manuals_python_test_passes(table):
    defined = {}
    exec(re.search(r"```python\n(def test_excess.*?)```", MANUAL, re.DOTALL)[1], defined)

    defined["test_excess_damage_spills_to_the_next_swarm_card"](table)

    assert table.last_test == (True, 7, 1)


def test_all_that_can_be_expected_has_a_reader():
    assert {*readers.OF_CARD, *readers.OF_INVESTIGATOR} == set(OfCard.model_fields)
    assert set(readers.OF_GAME) == set(OfGame.model_fields)
