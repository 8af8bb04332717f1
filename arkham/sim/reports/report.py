"""What a simulation found."""

from collections import Counter
from typing import Any

from arkham.sim.reports.cards import CardUse, card_uses
from arkham.sim.statistics import Interval, mean, wilson
from arkham.sim.subjects import Entrant, Subject
from arkham.sim.tallies import InvestigatorTally, ScenarioTally, Tally


class Report:
    """The commonest figures are attributes, and `as_dict` has them all. For a campaign, a game is a whole campaign."""

    def __init__(self, subject: Subject, tally: Tally, seed: int, requested: int) -> None:
        self._subject, self._tally, self._requested = subject, tally, requested
        self.seed = seed
        self.games, self.errors, self.wins = tally.games, tally.errors, tally.wins
        self.win_rate = tally.wins / tally.finished if tally.finished else 0.0
        self.interval: Interval = wilson(tally.wins, tally.finished)
        self.outcomes = dict(sorted(tally.outcomes.items()))
        self.score = mean(self._scenario(subject.name).scores)

    def __repr__(self) -> str:
        return f"<Report of {self._subject.name}: {self.wins} wins and {self.errors} errors in {self.games} games>"

    def as_dict(self) -> dict[str, Any]:
        """What `arkham simulate --json` prints."""
        subject, tally = self._subject, self._tally
        whole: dict[str, Any] = {
            "games": self.games,
            "errors": self.errors,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "interval": list(self.interval),
            "outcomes": self.outcomes,
            "score": self.score,
            "actions": tally.actions,
            "decisions": tally.decisions,
            "seconds": tally.seconds,
            "seed": self.seed,
            "complete": self.games == self._requested,
            "scenario" if subject.guide is None else "campaign": subject.name,
            "difficulty": subject.difficulty,
            "bot": subject.bot,
            "left_out": list(subject.left_out),
            "notes": [*subject.left_out, *subject.notes, bot_note(subject.bot)],
            "failures": [failure._asdict() for failure in tally.failures],
            "example_seeds": dict(sorted(tally.examples.items())),
        }
        if subject.guide is None:
            whole |= _course_of(self._scenario(subject.name))
        else:
            whole["epilogues"] = _by_value(tally.epilogues)
            whole["sides"] = {
                letter: {name: _scenario_data(self._scenario(name)) for name in subject.guide.scenarios(letter)}
                for letter in subject.guide.sides
            }
            whole["upgrades"] = [
                {"investigator": purchase.investigator, "purchase": purchase.text, "bought": tally.bought[place]}
                for place, purchase in enumerate(subject.upgrades)
            ]
        whole["investigators"] = [_investigator_data(each, self._investigator(each)) for each in subject.entrants]
        whole["cards"] = [use._asdict() for use in self._cards()]
        return whole

    def as_html(self) -> str:
        """One page that needs no other file."""
        from arkham.sim.reports.html import html_of
        from arkham.sim.reports.summaries import page_of

        return html_of(page_of(self))

    def _scenario(self, name: str) -> ScenarioTally:
        return self._tally.scenarios.get(name, ScenarioTally())

    def _investigator(self, entrant: Entrant) -> InvestigatorTally:
        return self._tally.investigators.get(entrant.name, InvestigatorTally())

    def _cards(self) -> list[CardUse]:
        return [use for entrant in self._subject.entrants for use in card_uses(entrant, self._investigator(entrant))]


def bot_note(bot: str) -> str:
    if bot == "random":
        return "The random bot picks blindly. Its games test the engine, and say nothing of how a person would do."
    return f"The {bot} bot played every game. Its rate is not a person's: use it to rank decks, not to foretell a game."


def _by_value(counts: Counter[int]) -> dict[str, int]:
    return {str(value): times for value, times in sorted(counts.items())}


def _spread(counts: Counter[int]) -> dict[str, object]:
    return {"mean": mean(counts), "counts": _by_value(counts)}


def _course_of(tally: ScenarioTally) -> dict[str, object]:
    losses = [
        {"cause": cause, "source": source or None, "games": games}
        for cause, sources in sorted(tally.endings.items())
        for source, games in sorted(sources.items())
    ]
    return {"scores": _by_value(tally.scores), "rounds": _spread(tally.rounds), "losses": losses}


def _scenario_data(tally: ScenarioTally) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": tally.wins,
        "interval": list(wilson(tally.wins, tally.games)),
        "outcomes": dict(sorted(tally.resolutions.items())),
        "score": mean(tally.scores),
        **_course_of(tally),
    }


def _investigator_data(entrant: Entrant, tally: InvestigatorTally) -> dict[str, object]:
    return {
        "name": entrant.name,
        "deck": entrant.deck_name,
        "side": entrant.side,
        "experience": _spread(tally.experience),
        "physical_trauma": _spread(tally.physical_trauma),
        "mental_trauma": _spread(tally.mental_trauma),
        "fates": dict(sorted(tally.fates.items())),
    }
