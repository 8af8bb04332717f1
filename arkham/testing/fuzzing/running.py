"""Walk after walk, until the time is up. Moves come straight from a seed, so nearly all of it goes on play."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, cast, get_args

from arkham.game.replays import Replay
from arkham.game.replays.faults import Fault, fault_of
from arkham.game.replays.trial import Probe, ProbeName
from arkham.kernel import Randomness
from arkham.testing.fuzzing.dealing import Scope, deal
from arkham.testing.fuzzing.frontier import Frontier
from arkham.testing.fuzzing.shrinking import shrunk
from arkham.testing.fuzzing.walking import Walk

_LONGEST_SPELL = 24
_LONGEST_UNDO = 8
_LONGEST_WALK = 3000
_PURPOSE = (0, 0, 0, 10, 35)
"""The percentage of a game's spells of play that go to the greedy bot."""


class Finding(NamedTuple):
    seed: int
    fault: Fault
    replay: Replay


@dataclass
class Tally:
    games: int = 0
    finished: int = 0
    won: int = 0
    decisions: int = 0
    probes: int = 0
    dealing_seconds: float = 0.0
    stages: set[str] = field(default_factory=set)
    """The codes of the acts and agendas that were reached."""
    faults: Counter[str] = field(default_factory=Counter)
    """Failed games, by the kind of fault."""

    def add(self, walk: Walk) -> None:
        game = walk.trial.state
        self.stages.update(game.stages)
        if walk.trial.decision is None and (outcome := walk.game.outcome) is not None:
            self.finished += 1
            self.won += outcome.won


def fuzz(scope: Scope, tally: Tally, seed: int, seconds: float, games: int | None) -> Iterator[Finding]:
    """The first game to show each kind of fault. Every other game goes on from an earlier one."""
    deadline, tried, frontier = time.monotonic() + seconds, Counter[str](), Frontier()
    for number in count(seed) if games is None else range(seed, seed + games):
        started = time.process_time()
        walk = Walk(frontier.resume(number) if number % 2 and frontier else deal(scope, number), tried)
        tally.dealing_seconds += time.process_time() - started
        tally.games += 1
        try:
            _wander(walk, Randomness(number), deadline)
            tally.add(walk)
            for position in walk.milestones:
                frontier.add(position)
        except Exception as error:  # noqa: BLE001 - it is what is being looked for
            fault = fault_of(error)
            tally.faults[fault.kind] += 1
            if tally.faults[fault.kind] == 1:
                yield Finding(number, fault, shrunk(walk.start, walk.steps, error))
        tally.decisions += walk.decisions
        tally.probes += sum(isinstance(step, Probe) for step in walk.steps)
        if time.monotonic() >= deadline:
            return


def _wander(walk: Walk, random: Randomness, deadline: float) -> None:
    purpose, moves = random.pick("purpose", _PURPOSE), (*get_args(ProbeName), "rig", "resample", "by hand")
    while walk.trial.decision is not None and len(walk.steps) < _LONGEST_WALK and time.monotonic() < deadline:
        seed = random.below("seeds", 1 << 30)
        walk.play(1 + seed % _LONGEST_SPELL, seed, with_purpose=random.below("purpose", 100) < purpose)
        match move := random.pick("moves", moves):
            case "rig":
                walk.rig(seed)
            case "resample":
                walk.resample(seed)
            case "by hand":
                walk.draw_by_hand(seed % 4 == 0)
            case "undo":
                walk.take(Probe(move, 1 + random.below("undo", _LONGEST_UNDO)))
            case _:
                walk.take(Probe(cast(ProbeName, move), seed if move == "secrets" else 0))
    walk.take(Probe("reload"))
