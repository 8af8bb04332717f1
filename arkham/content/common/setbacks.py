"""Pieces for cards that make something of a failed test or of being defeated."""

from collections.abc import Callable
from typing import Literal

from arkham.content.common.selectors import investigators_here
from arkham.rules import values
from arkham.rules.declare import Script, forced, to_itself, when
from arkham.rules.events import Defeated, TestEvent, TestFailed
from arkham.rules.keywords import exile
from arkham.rules.script import Ability


def fails_within(margin: int) -> Callable[[Script, TestFailed], bool]:
    """It is your test, and you failed by this much or less."""
    return lambda this, event: event.you is this.you and event.test.failed_by <= margin


def tested_here(this: Script, event: TestEvent) -> bool:
    """The tester is at your location, and your cards may affect them."""
    return event.you in investigators_here(this)


def exiled_when_defeated_by(harm: Literal["damage", "horror"]) -> Ability:
    def is_spent(this: Script, _: Defeated) -> bool:
        remaining = values.remaining_health if harm == "damage" else values.remaining_sanity
        return not remaining(this.card)

    declare = forced(when(Defeated, to_itself, is_spent), text=f"When {harm} defeats this, exile it.")
    return declare(lambda this, _: exile.exile_card(this.card))
