"""The bot that takes whichever option looks best one step ahead."""

from collections import Counter
from collections.abc import Sequence

from arkham.kernel import Option, Randomness
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.terms import Prompt
from arkham.sim.bots.cards.chances import Wager
from arkham.sim.bots.protocol import Situation
from arkham.sim.bots.trying.trials import Position
from arkham.sim.bots.weighing.judging import Judge, Verdict
from arkham.sim.bots.weighing.ranking import first_step, option_for, rank
from arkham.sim.bots.weighing.shortlist import Recollection, special_options

_MOST_REPEATS = 8
_MOST_DECISIONS_PER_ACTION = 200


def position_of(situation: Situation, seed: int) -> Position:
    timeline = situation._game._timeline
    return Position(timeline, situation.decision, seed + timeline.state.serial)


class _Brake:
    """Keeps a bot from going round in circles, by counting what it has chosen since the last action or round."""

    def __init__(self) -> None:
        self._moment = (0, 0)
        self._taken = Counter[str]()

    def allow(self, position: Position, wishes: Sequence[Option]) -> Option:
        game, options = position.timeline.state, position.decision.options
        if (game.round, game.actions_taken) != self._moment:
            self._moment, self._taken = (game.round, game.actions_taken), Counter()
        if (taken := self._taken.total()) > _MOST_DECISIONS_PER_ACTION:
            option = Randomness(position.seed + taken).pick("way out", options)
        else:
            option = next((one for one in [*wishes, *reversed(options)] if not self._is_stale(one)), wishes[0])
        self._taken[option.key] += 1
        return option

    def _is_stale(self, option: Option) -> bool:
        return option.kind in ("use", "play") and self._taken[option.key] >= _MOST_REPEATS


class Greedy:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._brake, self._recollection = _Brake(), Recollection()
        self._wager: Wager | None = None
        """What is left to do of the last wager that was worked out. Following it saves working it out again."""
        self._test: SkillTest | None = None
        """The test that the wager is for. None while it is for the test that the chosen action is about to begin."""

    def __call__(self, situation: Situation) -> Option:
        position = position_of(situation, self._seed)
        judge = Judge(position)
        if (planned := self._planned(judge, position.timeline.state.test)) is not None:
            return self._brake.allow(position, [planned])
        judge.recalled = self._recollection.recall(judge)
        return self._take(position, judge, self._consider(position, judge))

    def _consider(self, position: Position, judge: Judge) -> list[Verdict]:
        """The options that are worth taking, best first."""
        return rank(judge)

    def _take(self, position: Position, judge: Judge, verdicts: list[Verdict]) -> Option:
        option = self._brake.allow(position, [verdict.option for verdict in verdicts])
        best, kind = verdicts[0], position.decision.kind
        is_settled = kind == Prompt.ACTION or (kind == Prompt.COMMIT and option == first_step(judge, best.wager))
        self._wager = best.wager if option is best.option and is_settled else None
        self._test = position.timeline.state.test
        if kind == Prompt.COMMIT:
            self._cross_off(judge, option)
        return option

    def _planned(self, judge: Judge, test: SkillTest | None) -> Option | None:
        if self._wager is None or judge.decision.kind != Prompt.COMMIT or test is None:
            return None
        is_as_foreseen = self._test is None and (test.source.face, test.skill) == self._wager.occasion
        if test is not self._test and (not is_as_foreseen or special_options(judge)):
            return None
        self._test, option = test, first_step(judge, self._wager)
        self._cross_off(judge, option)
        return option

    def _cross_off(self, judge: Judge, option: Option) -> None:
        if self._wager is not None:
            boosts = list(self._wager.boosts)
            if done := [boost for boost in boosts if option_for(judge, boost) == option]:
                boosts.remove(done[0])
            self._wager = self._wager._replace(boosts=tuple(boosts))
