"""One play-out: the greedy bot goes on from an option for a round or so, in a game that is dealt afresh."""

from math import fsum

from arkham.game import Game
from arkham.game.timeline import Rig
from arkham.kernel import Decision, Option, Randomness
from arkham.rules.state import State
from arkham.rules.terms import Prompt
from arkham.rules.tokens import CHAOS_BAG
from arkham.sim.bots.board.outlook import Outlook, is_laid_out
from arkham.sim.bots.greedy import Greedy
from arkham.sim.bots.protocol import Situation, imagine
from arkham.sim.bots.trying.trials import Position
from arkham.sim.bots.weighing.judging import Judge, Verdict

_FEWEST_ACTIONS = 3
_TOKENS_AHEAD = 12
_MOST_GUESSES = 1009


class _Scout(Greedy):
    """Keeps account of its progress as it plays, since the goals change on the way."""

    def __init__(self, seed: int, judge: Judge, first: Verdict) -> None:
        super().__init__(seed)
        self.progress = _expected_progress(first)
        self._act, self._threat = judge.game.act.id, -judge.appraisal.baseline.enemies
        self._at_large = judge.outlook.threats.at_large(judge.game)
        self._foregone = 0.0
        """The trouble that new acts have brought, which was going to come anyway."""

    def _take(self, position: Position, judge: Judge, verdicts: list[Verdict]) -> Option:
        option, decision = super()._take(position, judge, verdicts), position.decision
        if decision.at_rest or position.timeline.state.active is None:
            self.progress += fsum([_expected_progress(one) for one in verdicts if one.option is option][:1])
        if decision.kind == Prompt.ACTION and judge.outlook.is_laid_out:
            self._look(judge.outlook, -judge.appraisal.baseline.enemies)
        return option

    def _look(self, outlook: Outlook, threat: float) -> None:
        if outlook.game.act.id != self._act:
            self._foregone += max(0.0, threat - self._threat)
        self._act, self._threat = outlook.game.act.id, threat
        self._at_large = outlook.threats.at_large(outlook.game)

    def trouble(self, game: State, *, is_won: bool) -> float:
        """What the enemies are still going to cost."""
        if not is_laid_out(game) or not game.investigators:
            return (0.0 if is_won else self._at_large) - self._foregone
        outlook = Outlook(game, game.investigators[0].seat, is_acting=False)
        self._look(outlook, outlook.threats.total(game))
        return self._threat - self._foregone


def _expected_progress(verdict: Verdict) -> float:
    """Counting the chance and not the result keeps much of the luck out of the figure."""
    return verdict.change.progress * (1.0 if verdict.wager is None else verdict.wager.chance)


def _tokens_for(position: Position, guess: int) -> Rig:
    """Over as many guesses as the bag has tokens, each comes first once, and second once, and so on."""
    luck, bag, tokens = Randomness(position.seed), sorted(position.timeline.state.bags[CHAOS_BAG]), []
    block, place = divmod(guess, len(bag))
    for _ in range(_TOKENS_AHEAD):
        luck.shuffle(f"tokens {block}", bag)
        tokens.append(bag[place])
    return Rig(CHAOS_BAG, tuple(tokens))


def play_out(position: Position, judge: Judge, first: Verdict, guess: int) -> float:
    """The score as a later round's first turn begins. Options that are given the same `guess` meet the same luck."""
    seed = position.seed * _MOST_GUESSES + guess
    timeline = imagine(position.timeline, position.decision.seat, seed)
    timeline.apply(_tokens_for(position, guess))
    game, state, scout = Game(timeline), timeline.state, _Scout(seed, judge, first)
    actions, this_round = state.actions_taken, state.round

    def is_far_enough(decision: Decision) -> bool:
        nonlocal this_round
        if decision.kind != Prompt.ACTION or state.round == this_round:
            return False
        this_round = state.round
        return state.actions_taken - actions >= _FEWEST_ACTIONS or this_round > judge.game.round + 1

    game.choose(first.option)
    while game.decision is not None and not is_far_enough(game.decision):
        game.choose(scout(Situation(game)))
    is_won = game.outcome is not None and game.outcome.won
    return judge.appraisal.standing(state) + scout.progress - scout.trouble(state, is_won=is_won)
