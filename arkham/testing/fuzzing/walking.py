"""One game under test, and the moves that the state machine and the fuzzer make in it."""

from bisect import bisect
from collections import Counter
from itertools import accumulate

from arkham.game import Game
from arkham.game.invariants import require
from arkham.game.replays.trial import Step, Trial
from arkham.game.timeline import ByHand, Resample, Rig
from arkham.kernel import Decision, Option, Randomness
from arkham.rules import tokens
from arkham.rules.state import State
from arkham.sim.bots import Situation, make_bot

MOST_STEPS_IN_A_ROUND = 3000

_FIRST_STAGES = 2
_EAGERNESS = {"investigate": 6, "fight": 15, "evade": 4, "move": 4, "play": 8, "use": 8, "end turn": 0.2}
_USUAL_EAGERNESS = 2
_NOVELTY = 30
_SCALE = 1 << 30


class Walk:
    """`steps` has all that was tried, the step that raised included. `tried` may be shared between walks."""

    def __init__(self, start: State, tried: Counter[str] | None = None) -> None:
        self.start = start
        self.steps: list[Step] = []
        self.decisions = 0
        self.milestones: list[State] = []
        """The position at the first choice of action after each new act or agenda."""
        self._stages = len(start.stages) or _FIRST_STAGES
        self._tried = Counter[str]() if tried is None else tried
        self._round = 0, 0
        self._trial: Trial | None = None

    @property
    def trial(self) -> Trial:
        """Set-up can fail too, so it waits until the walk exists to be reported."""
        if self._trial is None:
            self._trial = Trial(self.start)
        return self._trial

    @property
    def game(self) -> Game:
        return Game(self.trial.timeline)

    def take(self, step: Step) -> None:
        trial = self.trial
        self.steps.append(step)
        trial.take(step)
        if trial.state.round != self._round[0]:
            self._round = trial.state.round, len(self.steps)
        decision = trial.decision
        if len(trial.state.stages) > self._stages and decision and decision.at_rest and decision.kind == "action":
            self._stages = len(trial.state.stages)
            self.milestones.append(trial.state.copy())
        require(len(self.steps) - self._round[1] < MOST_STEPS_IN_A_ROUND, "a round never ends")

    def play(self, decisions: int, seed: int, *, with_purpose: bool = False) -> None:
        """The greedy bot plays `with_purpose`. Otherwise choices are random, and lean to what has seldom been tried."""
        random, bot = Randomness(seed), make_bot("greedy", seed) if with_purpose else None
        for _ in range(decisions):
            if (decision := self.trial.decision) is None:
                return
            if bot is None or decision.kind == "token":
                option = self._curious_choice(decision, random)
            else:
                option = bot(Situation(self.game))
            self.decisions += 1
            self.take(option.key)

    def rig(self, seed: int) -> None:
        if bag := self.trial.state.bags.get(tokens.CHAOS_BAG):
            random = Randomness(seed)
            symbols = [token for token in bag if token[0].isalpha()] or bag
            self._while_playing(Rig(tokens.CHAOS_BAG, tuple(random.pick("rig", symbols) for _ in range(3))))

    def resample(self, seed: int) -> None:
        if (decision := self.trial.decision) is not None:
            self.take(Resample(decision.seat, seed))

    def draw_by_hand(self, wanted: bool) -> None:
        if wanted != self.trial.state.draws_by_hand:
            self._while_playing(ByHand(wanted))

    def _while_playing(self, step: Step) -> None:
        if self.trial.decision is not None:
            self.take(step)

    def _curious_choice(self, decision: Decision, random: Randomness) -> Option:
        marks = list(accumulate(map(self._weight, decision.options)))
        option = decision.options[bisect(marks, random.below("choice", _SCALE) / _SCALE * marks[-1])]
        self._tried[option.label] += 1
        return option

    def _weight(self, option: Option) -> float:
        if "Resign" in option.label:
            return 0.05
        weight: float = _EAGERNESS.get(option.kind, _USUAL_EAGERNESS)
        if option.kind in ("play", "use", "commit"):
            weight += _NOVELTY / (1 + self._tried[option.label])
        return weight / 10 if option.warning else weight
