"""The bot that looks ahead: it plays the best few options on with the greedy bot, in games that are dealt afresh."""

import math
import statistics
from dataclasses import dataclass, field

from arkham.errors import ArkhamError
from arkham.rules.terms import Prompt
from arkham.sim.bots import scale
from arkham.sim.bots.foresight import play_out
from arkham.sim.bots.greedy import Greedy
from arkham.sim.bots.trying.trials import Position
from arkham.sim.bots.weighing.judging import Judge, Verdict

PLAYOUTS = 64

_MOST_RIVALS = 2
_DOUBT = 0.4 * scale.ACTION
"""How far the greedy bot's estimates are usually out, with no enemy about."""
_DOUBT_IN_DANGER = 0.4
"""What each point of the enemies' cost adds to that."""
_FINE_ENOUGH = 0.33 * scale.ACTION
"""An error this small is not worth more play-outs."""
_FIRM = 8
"""The more doubt, the more play-outs it takes to meet the rare disasters, up to this many."""
_EVEN_LUCK = 0.6
"""How much of the play-outs' variance is left in their mean, since the tokens are spread evenly over them."""
_LEAST_SPREAD = scale.ACTION
"""A few play-outs that happen to agree do not show that there is no luck in it."""


@dataclass
class _Rival:
    """An option, and how much better it is than the greedy bot's."""

    verdict: Verdict
    estimate: float
    doubt: float
    leads: list[float] = field(default_factory=list)
    """One for each guess at the hidden cards and the luck, which both options were played out on."""

    def belief(self) -> tuple[float, float]:
        """Its lead and that figure's standard error: the estimate and the play-outs, each weighted by its precision."""
        if len(self.leads) < min(_FIRM, 2 + self.doubt / scale.ACTION):
            return self.estimate, self.doubt
        of_estimate = 1 / self.doubt**2
        of_playouts = len(self.leads) / (_EVEN_LUCK * statistics.variance(self.leads) + _LEAST_SPREAD**2)
        precision = of_estimate + of_playouts
        lead = (of_estimate * self.estimate + of_playouts * statistics.fmean(self.leads)) / precision
        return lead, 1 / math.sqrt(precision)

    @property
    def is_undecided(self) -> bool:
        lead, error = self.belief()
        is_no_different = len(self.leads) >= _FIRM // 2 and not any(self.leads)  # The same deeds in another order.
        return -error < lead < 2 * error and error > _FINE_ENOUGH and not is_no_different


class Search(Greedy):
    """`playouts` is the most that one decision may take. Nothing goes by the clock, so a seed gives the same game."""

    def __init__(self, seed: int, playouts: int = PLAYOUTS) -> None:
        if playouts < 0:
            raise ArkhamError(f"A search cannot have {playouts} play-outs.")
        super().__init__(seed)
        self._playouts = playouts

    def _consider(self, position: Position, judge: Judge) -> list[Verdict]:
        verdicts = super()._consider(position, judge)
        if judge.decision.kind != Prompt.ACTION or not judge.outlook.is_laid_out:
            return verdicts
        first, *others = _unlike(verdicts)
        doubt = _DOUBT - _DOUBT_IN_DANGER * judge.appraisal.baseline.enemies
        rivals = [_Rival(verdict, verdict.value - first.value, doubt) for verdict in others[:_MOST_RIVALS]]
        self._race(position, judge, first, rivals)
        winners = sorted([rival for rival in rivals if rival.belief()[0] > 0], key=lambda rival: -rival.belief()[0])
        return [*[rival.verdict for rival in winners], *verdicts]

    def _race(self, position: Position, judge: Judge, first: Verdict, rivals: list[_Rival]) -> None:
        """Play the options out side by side, until it is clear which is best or the budget is spent."""
        left, guess = self._playouts, 0
        while (running := [rival for rival in rivals if rival.is_undecided]) and left > len(running):
            par = play_out(position, judge, first, guess)
            for rival in running:
                rival.leads.append(play_out(position, judge, rival.verdict, guess) - par)
            left, guess = left - 1 - len(running), guess + 1


def _unlike(verdicts: list[Verdict]) -> list[Verdict]:
    labels = [verdict.option.label for verdict in verdicts]
    return [verdict for place, verdict in enumerate(verdicts) if labels.index(labels[place]) == place]
