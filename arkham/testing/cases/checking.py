"""Comparing what a case expects with what is on its table."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from arkham.catalog.names import fold
from arkham.rules.cards import Card, Investigator
from arkham.rules.log import label
from arkham.testing.cases.answering import actor, says
from arkham.testing.cases.document import Place
from arkham.testing.cases.expectations import IN_PLAY, OUT_OF_PLAY, Expectation, OfCard
from arkham.testing.cases.moves import described, is_offered
from arkham.testing.cases.naming import Stage
from arkham.testing.cases.readers import OF_CARD, OF_GAME, OF_INVESTIGATOR, Actual
from arkham.testing.cases.shapes import NONE

T = TypeVar("T")

_TEXTS = ("sealed", "keywords", "chaos_bag", "record", "remembered")
"""The lists that hold words, and not cards."""


class Check(NamedTuple):
    """One expectation, and how it fared."""

    place: Place
    what: str
    expected: str
    actual: str
    holds: bool

    def __str__(self) -> str:
        return f"{self.what}: expected {self.expected}; actual {self.actual}"


def check(stage: Stage, expectation: Expectation) -> Iterator[Check]:
    for name, claims in expectation.cards.items():
        with stage.at(name):
            yield from _check_card(stage, name, claims)
    if expectation.test is not None:
        with stage.at("test"):
            test = dict(zip(("succeeded", "value", "difficulty"), stage.table.last_test, strict=True))
            for key, expected in expectation.test.given().items():
                yield _compare(stage, "test", key, expected, test[key])
    if expectation.game is not None:
        with stage.at("game"):
            for key, expected in expectation.game.given().items():
                yield _compare(stage, "game", key, expected, OF_GAME[key](stage.game))
    yield from _check_prompt(stage, expectation)
    yield from _check_offers(stage, expectation)
    yield from _check_log(stage, expectation)


def _check_card(stage: Stage, name: str, claims: OfCard) -> Iterator[Check]:
    for key, expected in claims.given().items():
        checks = []
        for card in stage.likeliest(name):
            if key in OF_CARD:
                actual = OF_CARD[key](card)
            elif isinstance(card, Investigator):
                actual = OF_INVESTIGATOR[key](card)
            else:
                raise stage.document.error((*stage.place, key), f"only an investigator has `{key}`.")
            if key == "zone" and expected == (IN_PLAY if card.in_play else OUT_OF_PLAY):
                actual = expected
            checks.append(_compare(stage, name, key, expected, actual))
        yield min(checks, key=lambda made: made.holds)


def _compare(stage: Stage, subject: str, key: str, expected: Any, actual: Actual) -> Check:
    with stage.at(key):
        if isinstance(expected, dict) and isinstance(actual, Mapping):
            counts = {fold(name): count for name, count in actual.items() if count}
            holds = counts == {fold(name): count for name, count in expected.items() if count}
        elif isinstance(expected, list):
            actual = [] if actual is None else [actual] if isinstance(actual, Card) else actual
            actual, holds = _compare_lists(stage, key, expected, actual)
        elif isinstance(expected, str):
            holds = fold(expected) == fold(str(actual))
        elif isinstance(actual, Sequence):
            holds = expected == len(actual)
            return Check(stage.place, f"{subject}: {key}", str(expected), f"{len(actual)}: {_shown(actual)}", holds)
        else:
            holds = expected == actual
        return Check(stage.place, f"{subject}: {key}", _shown(expected), _shown(actual), holds)


def _compare_lists(stage: Stage, key: str, expected: list[str], actual: Any) -> tuple[Actual, bool]:
    """Also gives the part of the list that was compared."""
    if key in _TEXTS:
        plain = str if key in ("sealed", "chaos_bag") else fold
        return actual, Counter(map(plain, expected)) == Counter(map(plain, actual))
    for name in expected:
        stage.check_known(name)
    meant = {name: set(stage.copies(name)) for name in expected}
    if not key.endswith(("_top", "_bottom")):
        return actual, _pair_off(expected, actual, lambda name, card: card in meant[name])
    if expected:
        actual = actual[: len(expected)] if key.endswith("_top") else actual[-len(expected) :]
    is_as_long = len(actual) == len(expected)
    return actual, is_as_long and all(card in meant[name] for name, card in zip(expected, actual, strict=True))


def _pair_off(names: Sequence[str], items: Sequence[T], means: Callable[[str, T], bool]) -> bool:
    """Whether each name can be given an item of its own, with none left over."""
    if len(names) != len(items):
        return False
    fits = [[position for position, item in enumerate(items) if means(name, item)] for name in names]
    taken_by: dict[int, int] = {}

    def seat(name: int, tried: set[int]) -> bool:
        for item in fits[name]:
            if item not in tried:
                tried.add(item)
                if item not in taken_by or seat(taken_by[item], tried):
                    taken_by[item] = name
                    return True
        return False

    return all(seat(name, set()) for name in range(len(names)))


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Card):
        return label(value)
    if isinstance(value, Mapping):
        return _shown([f"{name}: {count}" for name, count in value.items()])
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value)) or NONE
    return NONE if value is None else str(value)


def _check_prompt(stage: Stage, expectation: Expectation) -> Iterator[Check]:
    prompt, said = stage.table.prompt, expectation.model_fields_set
    if "prompt" in said:
        kind = NONE if prompt is None else prompt.kind.replace("_", " ")
        yield _compare(stage, "game", "prompt", expectation.prompt, kind)
    if "asked" in said:
        asked = None if prompt is None else stage.game.seats[prompt.seat]
        yield _compare(stage, "game", "asked", expectation.asked, asked)
    if "options" in said:
        expected, labels = expectation.options, stage.table.labels
        if isinstance(expected, int):
            yield _compare(stage, "game", "options", expected, labels)
        else:
            holds = _pair_off(expected, labels, lambda words, text: says(text, words))
            yield Check((*stage.place, "options"), "game: options", _shown(expected), _shown(labels), holds)


def _check_offers(stage: Stage, expectation: Expectation) -> Iterator[Check]:
    words = {True: "offered", False: "not offered"}
    for key, wanted in (("offered", True), ("not_offered", False)):
        for position, offered in enumerate(getattr(expectation, key)):
            with stage.at(key, position):
                found = is_offered(stage, offered)
                what = f"{described(offered.verb, offered)}, for {actor(stage, offered.by).card.name}"
                yield Check(stage.place, what, words[wanted], words[found], found == wanted)


def _check_log(stage: Stage, expectation: Expectation) -> Iterator[Check]:
    log, start = stage.table.log, 0
    for position, words in enumerate(expectation.log):
        lines = [number for number, line in enumerate(log) if says(line, words)]
        later = [number for number in lines if number >= start]
        actual = "there" if later else "only earlier" if lines else "not there"
        yield Check((*stage.place, "log", position), f"log: {words}", "there", actual, bool(later))
        start = later[0] + 1 if later else start
    for position, words in enumerate(expectation.not_in_log):
        is_there = any(says(line, words) for line in log)
        actual = "there" if is_there else "not there"
        yield Check((*stage.place, "not_in_log", position), f"log: {words}", "not there", actual, not is_there)
