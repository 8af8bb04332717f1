"""No expectation in these cases is idle: alter any one, and its case fails at that very line."""

from pathlib import Path

import pytest

from arkham.testing.cases.document import read_documents
from arkham.testing.cases.expectations import Claims
from arkham.testing.cases.model import read_case
from arkham.testing.cases.verifying import Run, outcome_of_run

FOLDER = Path(__file__).parent
OTHER_WORD = {
    "zone": ("removed", "set aside"),
    "prompt": ("none", "choice"),
    "fate": ("none", "defeated"),
    "phase": ("mythos", "upkeep"),
    "resolution": ("none", "R1"),
    "keywords": ("aloof", "alert"),
    "sealed": ("+1", "0"),
    "chaos_bag": ("+1", "0"),
}
OPPOSITE = {"offered": "not_offered", "not_offered": "offered", "log": "not_in_log", "not_in_log": "log"}


def other_word(key, word):
    return next(other for other in OTHER_WORD.get(key, ("Nothing", "Practice Room")) if other != word)


def other_values(key, value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value + 1]
    if isinstance(value, str):
        return [other_word(key, value)]
    if isinstance(value, dict):
        return [value | {name: value.get(name, 0) + 1} for name in value or ["bounties"]]
    swapped = [[*value[:at], other_word(key, item), *value[at + 1 :]] for at, item in enumerate(value)]
    return swapped or [[other_word(key, None)]]


def alterations(claims):
    """Each way to get one thing wrong, with the place at which that should be noticed."""
    for key, value in (claims.given() | (claims.model_extra or {})).items():
        if isinstance(value, Claims):
            for place, altered in alterations(value):
                yield (key, *place), claims.model_copy(update={key: altered})
        elif key in OPPOSITE:
            for item in value:
                yield (OPPOSITE[key], 0), claims.model_copy(update={key: [], OPPOSITE[key]: [item]})
        else:
            for other in other_values(key, value):
                yield (key,), claims.model_copy(update={key: other})


def altered_cases(case):
    for number, step in enumerate(case.steps):
        for place, altered in alterations(step.expect) if step.expect else ():
            steps = [*case.steps[:number], step.model_copy(update={"expect": altered}), *case.steps[number + 1 :]]
            yield ("steps", number, "expect", *place), case.model_copy(update={"steps": steps})
    for place, altered in alterations(case.expect) if case.expect else ():
        yield ("expect", *place), case.model_copy(update={"expect": altered})


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.yaml")), ids=lambda path: path.name)
def test_every_altered_expectation_fails(path):
    for document in read_documents(path):
        altered = list(altered_cases(read_case(document)))
        assert altered, f"the case at line {document.line} expects nothing"
        for place, case in altered:
            run = Run(document, case)

            result = outcome_of_run(run)

            assert (result.status, run.stage.place) == ("failed", place), result.title
            assert "; actual " in result.message.splitlines()[0]
