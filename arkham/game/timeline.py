"""A game as snapshots plus a journal, since coroutines cannot be copied."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from arkham.game.resampling import deal_afresh
from arkham.kernel import Decision, Driver
from arkham.rules.log import Entry
from arkham.rules.rounds import play_scenario
from arkham.rules.state import State
from arkham.rules.terms import Token

_CACHED_SNAPSHOTS = 16


class Rig(NamedTuple):
    """The next tokens out of a bag."""

    bag: str
    tokens: tuple[Token, ...]


class Resample(NamedTuple):
    seat: int
    seed: int


class ByHand(NamedTuple):
    """Whether chaos tokens come from a real bag from here on."""

    wanted: bool


Input: TypeAlias = str | Rig | Resample | ByHand
"""A plain string is the key of a chosen option."""


class Snapshot:
    """A state that is only ever copied, never played. Given a function, it makes the state only if that is needed."""

    def __init__(self, state: State | Callable[[], State], log_length: int, decision: Decision | None) -> None:
        self._state = state
        self.log_length = log_length
        self.decision = decision
        """What the state asks first, if that is known."""

    @property
    def state(self) -> State:
        if not isinstance(self._state, State):
            self._state = self._state()
        return self._state


class Timeline:
    """A position is a number of inputs. Position 0 always has a snapshot, taken before set-up."""

    __slots__ = ("driver", "journal", "rests", "snapshots", "state")

    def __init__(
        self,
        state: State,
        decision: Decision | None,
        journal: list[Input],
        rests: list[int],
        snapshots: dict[int, Snapshot],
    ) -> None:
        self.state = state
        self.journal = journal
        self.rests = rests
        """The positions at which a snapshot could be taken."""
        self.snapshots = snapshots
        self.driver = Driver(partial(play_scenario, state, decision), decision)

    @classmethod
    def begin(cls, state: State, remake: Callable[[], State] | None = None) -> Timeline:
        """`remake` gives another state like this one, which saves copying it now."""
        return cls(state, None, [], [0], {0: Snapshot(remake or state.copy(), 0, None)})

    @property
    def is_at_rest(self) -> bool:
        decision = self.driver.decision
        return decision is None or decision.at_rest

    def apply(self, entry: Input) -> None:
        if isinstance(entry, str):
            self.driver.answer(entry)
        elif isinstance(entry, Rig):
            self.state.rigged[entry.bag] = entry.tokens
        elif isinstance(entry, ByHand):
            self.state.draws_by_hand = entry.wanted
        else:
            self.state.draws_by_hand = False  # Whoever plays a guess out must not get to pick the tokens.
            deal_afresh(self.state, entry.seat, entry.seed)
        self.journal.append(entry)
        if self.is_at_rest:
            self.rests.append(len(self.journal))

    def fork(self) -> Timeline:
        if not self.is_at_rest:
            return self.at(len(self.journal))
        state = self.state.copy()
        state.log = None if self.state.log is None else self.state.log.copy()
        return Timeline(state, self.driver.decision, self.journal.copy(), self.rests.copy(), self.snapshots.copy())

    def at(self, position: int) -> Timeline:
        """An independent game as it was at an earlier position, or as it is now."""
        rest = self.rests[bisect_right(self.rests, position) - 1]
        self.snapshot(rest)
        return self._replay(rest, position)

    def snapshot(self, rest: int) -> Snapshot:
        """Snapshots are taken only when asked for, by replaying from the one before. A play-out takes none."""
        if rest not in self.snapshots:
            then = self if rest == len(self.journal) else self._replay(max(p for p in self.snapshots if p < rest), rest)
            if len(self.snapshots) > _CACHED_SNAPSHOTS:
                del self.snapshots[sorted(self.snapshots)[1]]
            self.snapshots[rest] = Snapshot(then.state.copy(), len(then.state.log or ()), then.driver.decision)
        return self.snapshots[rest]

    def _replay(self, start: int, position: int) -> Timeline:
        earlier = {at: snapshot for at, snapshot in self.snapshots.items() if at <= start}
        twin = resume(earlier, self.journal[:start], self.rests[: bisect_right(self.rests, start)], self.state.log)
        for entry in self.journal[start:position]:
            twin.apply(entry)
        return twin


def scrap(state: State) -> None:
    """Free a state that nothing will read again.

    Cards and their game refer to each other, and leaving them to the garbage collector costs as much as copying them.
    """
    state.cards.clear()
    for by_zone in (state.piles, *[you.piles for you in state.seats]):
        for pile in by_zone.values():
            pile.clear()


def resume(snapshots: dict[int, Snapshot], journal: list[Input], rests: list[int], log: list[Entry] | None) -> Timeline:
    """A game that goes on from the snapshot taken at the end of this journal."""
    snapshot = snapshots[len(journal)]
    state = snapshot.state.copy()
    state.log = None if log is None else log[: snapshot.log_length]
    return Timeline(state, snapshot.decision, journal, rests, snapshots)
