"""What results add up to, in memory that does not grow with their number. A checkpoint stores these."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from arkham.sim.results import Career, Leg, Result, last_line

FAILURES_KEPT = 20


class Failure(NamedTuple):
    seed: int
    message: str


@dataclass
class ScenarioTally:
    wins: int = 0
    resolutions: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    endings: dict[str, Counter[str]] = field(default_factory=dict)
    """Losses by cause, and then by the card that did it."""

    @property
    def games(self) -> int:
        return self.resolutions.total()

    def add(self, leg: Leg) -> None:
        self.wins += leg.won
        self.resolutions[leg.resolution] += 1
        self.rounds[leg.rounds] += 1
        if leg.score is not None:
            self.scores[leg.score] += 1
        if leg.ending is not None:
            self.endings.setdefault(leg.ending.cause, Counter())[leg.ending.source] += 1


@dataclass
class InvestigatorTally:
    scenarios: int = 0
    experience: Counter[int] = field(default_factory=Counter)
    physical_trauma: Counter[int] = field(default_factory=Counter)
    mental_trauma: Counter[int] = field(default_factory=Counter)
    fates: Counter[str] = field(default_factory=Counter)
    cards: dict[str, Counter[str]] = field(default_factory=dict)
    """By "drawn", "played", "committed" or "used", and then by code."""

    def add(self, career: Career) -> None:
        self.experience[career.experience] += 1
        self.physical_trauma[career.physical_trauma] += 1
        self.mental_trauma[career.mental_trauma] += 1
        self.fates[career.fate] += 1


@dataclass
class Tally:
    """A result with an error counts toward `games`, `errors` and the work done, and nothing else."""

    games: int = 0
    errors: int = 0
    wins: int = 0
    actions: int = 0
    decisions: int = 0
    seconds: float = 0.0
    failures: list[Failure] = field(default_factory=list)
    outcomes: Counter[str] = field(default_factory=Counter)
    examples: dict[str, int] = field(default_factory=dict)
    """The first seed that gave each outcome."""
    epilogues: Counter[int] = field(default_factory=Counter)
    bought: Counter[int] = field(default_factory=Counter)
    scenarios: dict[str, ScenarioTally] = field(default_factory=dict)
    investigators: dict[str, InvestigatorTally] = field(default_factory=dict)

    @property
    def finished(self) -> int:
        return self.games - self.errors

    def adds_up(self) -> bool:
        is_whole = self.outcomes.total() == self.finished and self.examples.keys() == self.outcomes.keys()
        return is_whole and self.errors >= 0 and 0 <= self.wins <= self.finished

    def add(self, result: Result) -> None:
        self.games += 1
        self.actions += result.actions
        self.decisions += result.decisions
        self.seconds += result.seconds
        if result.outcome is None:
            self.errors += 1
            if len(self.failures) < FAILURES_KEPT:
                self.failures.append(Failure(result.seed, last_line(result.error or "")))
            return
        self.wins += bool(result.won)
        self.outcomes[result.outcome] += 1
        self.examples.setdefault(result.outcome, result.seed)
        self.epilogues.update([] if result.epilogue is None else [result.epilogue])
        self.bought.update(result.bought)
        for career in result.careers:
            if career.name not in self.investigators:
                self.investigators[career.name] = InvestigatorTally()
            self.investigators[career.name].add(career)
        for leg in result.legs:
            if leg.scenario not in self.scenarios:
                self.scenarios[leg.scenario] = ScenarioTally()
            self.scenarios[leg.scenario].add(leg)
            for name in leg.party:
                self.investigators[name].scenarios += 1
        for (name, code, sighting), times in result.usage.items():
            cards = self.investigators[name].cards
            if sighting not in cards:
                cards[sighting] = Counter()
            cards[sighting][code] += times


class Pair(NamedTuple):
    a: Result
    b: Result


@dataclass
class PairTally:
    a: Tally = field(default_factory=Tally)
    b: Tally = field(default_factory=Tally)
    differences: dict[str, Counter[int]] = field(default_factory=dict)
    """By measure, B's figure less A's, in each pair that had no error."""

    @property
    def games(self) -> int:
        return self.a.games

    def adds_up(self) -> bool:
        return self.a.adds_up() and self.b.adds_up() and self.a.games == self.b.games

    def add(self, pair: Pair) -> None:
        self.a.add(pair.a)
        self.b.add(pair.b)
        if pair.a.outcome is not None and pair.b.outcome is not None:
            first, second = map(_measures, pair)
            for name in first:
                self.differences.setdefault(name, Counter())[second[name] - first[name]] += 1


def _measures(result: Result) -> dict[str, int]:
    [leg], lead = result.legs, result.careers[0]
    measures = {
        "wins": int(leg.won),
        "experience": lead.experience,
        "trauma": lead.physical_trauma + lead.mental_trauma,
        "rounds": leg.rounds,
    }
    return measures if leg.score is None else measures | {"score": leg.score}
