"""Triggering conditions: a timing point of an event, and tests that the event must pass."""

from collections.abc import Callable
from typing import Any, TypeVar

from arkham.rules.events import Event, Harm, Moved, TestEvent
from arkham.rules.script import Script
from arkham.rules.terms import ActionType, Phase

E = TypeVar("E", bound=Event)


class Trigger:
    def __init__(self, key: str, tests: tuple[Callable[[Script, Any], object], ...]) -> None:
        self.key = key
        self.tests = tests

    def is_met(self, this: Script, event: Event | None) -> bool:
        for test in self.tests:  # noqa: SIM110 - a hot path, where a generator costs more than the tests
            if not test(this, event):
                return False
        return True


def would(event: type[E], *tests: Callable[[Script, E], object]) -> Trigger:
    return Trigger(event.would, tests)


def when(event: type[E], *tests: Callable[[Script, E], object]) -> Trigger:
    return Trigger(event.when, tests)


def at(event: type[E], *tests: Callable[[Script, E], object]) -> Trigger:
    return Trigger(event.at, tests)


def after(event: type[E], *tests: Callable[[Script, E], object]) -> Trigger:
    return Trigger(event.after, tests)


def by_you(this: Script, event: Event) -> bool:
    """You are the investigator who does it, or whom it befalls."""
    return event.you is this.you


def to_itself(this: Script, event: Event) -> bool:
    return event.subject is this.card


def harms_you(this: Script, event: Harm) -> bool:
    """In taking damage or horror, "you" includes the assets that you control."""
    return event.sufferer is this.you


def enters_here(this: Script, event: Moved) -> bool:
    """An investigator enters this location."""
    return event.you is not None and event.destination is this.card


def in_phase(phase: Phase) -> Callable[[Script, Event], bool]:
    return lambda this, _: this.game.phase is phase


def investigating(_: Script, event: TestEvent) -> bool:
    return event.test.action is ActionType.INVESTIGATE
