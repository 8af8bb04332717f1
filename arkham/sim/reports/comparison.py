"""What a comparison of two decks found."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from arkham.sim.reports.report import Report, bot_note
from arkham.sim.statistics import Interval, mean, mean_interval, paired_interval, paired_p_value
from arkham.sim.subjects import Subject
from arkham.sim.tallies import PairTally


class Comparison:
    """`difference` is B's win rate less A's, over the `pairs` of games in which neither had an error."""

    def __init__(
        self, subjects: Sequence[Subject], tally: PairTally, seed: int, requested: int, same_luck: bool
    ) -> None:
        self._tally, self._same_luck = tally, same_luck
        self.a, self.b = Report(subjects[0], tally.a, seed, requested), Report(subjects[1], tally.b, seed, requested)
        wins = tally.differences.get("wins", Counter())
        self._only_a, self._only_b = wins[-1], wins[1]
        self.pairs = wins.total()
        self.errors = tally.a.errors + tally.b.errors
        self.difference = mean(wins) or 0.0
        self.interval: Interval = paired_interval(self._only_b, self._only_a, self.pairs)
        self.better = "B" if self.interval[0] > 0 else "A" if self.interval[1] < 0 else None
        """None if the difference could be noise."""

    def __repr__(self) -> str:
        return f"<Comparison: B less A is {self.difference:+.1%} over {self.pairs} pairs>"

    @property
    def verdict(self) -> str:
        low, high = (100 * limit for limit in self.interval)
        if not self.pairs:
            return "No pair of games was finished, so there is nothing to compare."
        if self.better is not None:
            least, most = sorted([abs(low), abs(high)])
            return f"Deck {self.better} wins more, by {least:.1f} to {most:.1f} points. That is unlikely to be noise."
        if not self.a.wins + self.b.wins:
            return "Neither deck won a game, so wins cannot tell them apart. Try an easier difficulty."
        return (
            f"This could be noise: B may be anything from {-low:.1f} points worse to {high:.1f} better. "
            "Four times the games would about halve that range."
        )

    def as_dict(self) -> dict[str, Any]:
        """What `arkham compare --json` prints."""
        subject = self.a._subject
        return {
            "games": self.a.games,
            "errors": self.errors,
            "pairs": self.pairs,
            "difference": self.difference,
            "interval": list(self.interval),
            "p_value": paired_p_value(self._only_b, self._only_a),
            "better": self.better,
            "verdict": self.verdict,
            "only_a_won": self._only_a,
            "only_b_won": self._only_b,
            "measures": {
                name: {"difference": mean(counts), "interval": None if limits is None else list(limits)}
                for name, counts in self._measures().items()
                for limits in [mean_interval(counts)]
            },
            "seed": self.a.seed,
            "complete": self.a.games == self.a._requested,
            "same_luck": self._same_luck,
            "bot": subject.bot,
            "notes": [*subject.notes, bot_note(subject.bot)],
            "a": self.a.as_dict(),
            "b": self.b.as_dict(),
        }

    def as_html(self) -> str:
        """One page that needs no other file."""
        from arkham.sim.reports.contrasts import page_of
        from arkham.sim.reports.html import html_of

        return html_of(page_of(self))

    def _measures(self) -> dict[str, Counter[int]]:
        return {name: counts for name, counts in self._tally.differences.items() if name != "wins"}
