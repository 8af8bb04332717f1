"""The bot that looks ahead: it plays the best few options on with the greedy bot, in games that are dealt afresh."""

import math
import statistics
from dataclasses import dataclass, field

from arkham.errors import ArkhamError
from arkham.game import Game
from arkham.kernel import Decision, Option
from arkham.rules.actions.economy import ACTIONS_PER_TURN
from arkham.rules.cards import Investigator
from arkham.rules.terms import Phase, Prompt
from arkham.sim.bots import scale
from arkham.sim.bots.board.outlook import Outlook
from arkham.sim.bots.greedy import Greedy
from arkham.sim.bots.protocol import Situation, imagine
from arkham.sim.bots.trying.trials import Position
from arkham.sim.bots.weighing.appraisal import Appraisal
from arkham.sim.bots.weighing.judging import Judge, Verdict

PLAYOUTS = 24

_MOST_RIVALS = 2
_DOUBT = 0.75 * scale.ACTION
"""How far the greedy bot's estimates are usually out, with no enemy about."""
_DOUBT_IN_DANGER = 0.2
"""What each point of the enemies' cost adds to that."""
_LEAST_SPREAD = scale.ACTION
"""A few play-outs that happen to agree do not show that there is no luck in it."""


class _NextTurn(Outlook):
    """The same goals and prices, for a game that has gone on to the next round."""

    def actions_before_attacks(self, you: Investigator) -> int:
        return ACTIONS_PER_TURN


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
        if len(self.leads) < 2:
            return self.estimate, self.doubt
        of_estimate = 1 / self.doubt**2
        of_playouts = len(self.leads) / (statistics.variance(self.leads) + _LEAST_SPREAD**2)
        precision = of_estimate + of_playouts
        lead = (of_estimate * self.estimate + of_playouts * statistics.fmean(self.leads)) / precision
        return lead, 1 / math.sqrt(precision)

    @property
    def is_undecided(self) -> bool:
        lead, error = self.belief()
        return -error < lead < 2 * error


class Search(Greedy):
    """`playouts` is the most that one decision may take. Nothing goes by the clock, so a seed gives the same game."""

    def __init__(self, seed: int, playouts: int = PLAYOUTS) -> None:
        if playouts < 0:
            raise ArkhamError(f"A search cannot have {playouts} play-outs.")
        super().__init__(seed)
        self._playouts = playouts

    def _consider(self, position: Position, judge: Judge) -> list[Verdict]:
        verdicts = super()._consider(position, judge)
        if position.decision.kind != Prompt.ACTION or not judge.outlook.is_laid_out:
            return verdicts
        first, *others = verdicts
        doubt = _DOUBT - _DOUBT_IN_DANGER * judge.appraisal.baseline.enemies
        rivals = [_Rival(verdict, verdict.value - first.value, doubt) for verdict in others[:_MOST_RIVALS]]
        self._race(position, Appraisal(_NextTurn(judge.game, judge.decision.seat, is_acting=False)), first, rivals)
        winners = sorted([rival for rival in rivals if rival.belief()[0] > 0], key=lambda rival: -rival.belief()[0])
        return [*[rival.verdict for rival in winners], *verdicts]

    def _race(self, position: Position, appraisal: Appraisal, first: Verdict, rivals: list[_Rival]) -> None:
        """Play the options out side by side, until it is clear which is best or the budget is spent."""
        left, guess = self._playouts, 0
        while (running := [rival for rival in rivals if rival.is_undecided]) and left > len(running):
            left, guess = left - 1 - len(running), guess + 1
            seed = position.seed * (self._playouts + 1) + guess
            par = _play_out(position, first.option, seed, appraisal)
            for rival in running:
                rival.leads.append(_play_out(position, rival.verdict.option, seed, appraisal) - par)


def _play_out(position: Position, option: Option, seed: int, appraisal: Appraisal) -> float:
    """The score as the next round's turns begin."""
    timeline = imagine(position.timeline, position.decision.seat, seed)
    game, state, bot = Game(timeline), timeline.state, Greedy(seed)
    this_round = state.round

    def is_far_enough(decision: Decision) -> bool:
        return state.round > this_round and state.phase is Phase.INVESTIGATION and decision.at_rest

    game.choose(option)
    while game.decision is not None and not is_far_enough(game.decision):
        game.choose(bot(Situation(game)))
    return sum(appraisal.score(state))
