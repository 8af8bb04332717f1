"""Looking one choice ahead, without learning anything by it."""

from arkham.game.looking import look_at_test
from arkham.game.timeline import ByHand, Timeline
from arkham.game.view import SkillTestView
from arkham.rules.cards import NO_ONE
from arkham.rules.state import State


def has_revealed(before: State, after: State) -> bool:
    """Whether chance has spoken, or a card or story that nobody knew has been seen, between two moments of a game."""
    if before.random.counters != after.random.counters or before.stages != after.stages:
        return True
    if any(entry.kind in ("story", "token") for entry in (after.log or [])[len(before.log or []) :]):
        return True
    return any(old.seen_by == NO_ONE != new.seen_by for old, new in zip(before.cards, after.cards, strict=False))


def coming_test(timeline: Timeline, key: str, seat: int) -> SkillTestView | None:
    """The test that an option begins or alters, as it would stand before a token is drawn."""
    twin = timeline.fork()
    twin.apply(ByHand(wanted=True))  # So that it stops at the bag.
    twin.apply(key)
    test = twin.state.test
    if test is None or has_revealed(timeline.state, twin.state):
        return None
    found = look_at_test(test, seat)
    return None if found.chance is None else found
