"""Trying an option on a private copy of a game, as far as the end of the current step of the round."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from arkham.game.resampling import deal_afresh
from arkham.game.timeline import Timeline
from arkham.kernel import Decision, Driver, Option, Randomness
from arkham.rules.cards import Card
from arkham.rules.rounds import OVER, play_step, until_the_end
from arkham.rules.skilltests.model import SkillTest
from arkham.rules.state import State
from arkham.rules.terms import Token
from arkham.rules.tokens import CHAOS_BAG

T = TypeVar("T")

Reflex = Callable[[State, Decision], Option]
Referee = Callable[[SkillTest], bool]
"""Sees each test as its token is about to be drawn, and says whether it is to succeed."""

_MOST_DECISIONS = 60
_TYPICAL_SUCCESS, _TYPICAL_FAILURE = -1, -3
"""The modifier that a token is taken to have, if that gives the result that was asked for."""


class _RefereedLuck(Randomness):
    """Luck in which each test comes out as a referee says, so that one trial stands for all its tokens."""

    __slots__ = ("game", "judged", "referee")

    def __init__(self, game: State, referee: Referee) -> None:
        super().__init__(game.random.seed, game.random.counters)
        self.game, self.referee = game, referee
        self.judged: SkillTest | None = None

    def pick(self, stream: str, items: Sequence[T]) -> T:
        test = self.game.test
        if stream != CHAOS_BAG or test is None:
            return super().pick(stream, items)
        tokens = self.game.bags[CHAOS_BAG]
        token = Token.ZERO if Token.ZERO in tokens else tokens[0]
        if test is not self.judged and not test.is_settled:
            self.judged = test
            margin = sum([amount for _, amount in test.terms()]) - test.value_needed
            wanted = max(0, margin + _TYPICAL_SUCCESS) if self.referee(test) else min(-1, margin + _TYPICAL_FAILURE)
            test.boost(test.source, wanted - margin - (int(token) if token[-1].isdigit() else 0))
        return items[tokens.index(token)]


class Trial:
    """A game that stops at the end of whichever step it is in when an option is tried."""

    def __init__(self, game: State, first: Decision | None = None) -> None:
        self.game = game
        self._is_last_step = False
        self.driver = Driver(lambda: until_the_end(game, self._play(first)), first)

    async def _play(self, first: Decision | None) -> None:
        await play_step(self.game, first)
        while not self._is_last_step and self.game.step != OVER:
            await play_step(self.game)

    def run(self, option: Option, reflex: Reflex, referee: Referee) -> State:
        self._is_last_step, self.game.random = True, _RefereedLuck(self.game, referee)
        self.driver.answer(option.key)
        settle(self.game, self.driver, reflex)
        return self.game


def settle(game: State, driver: Driver, reflex: Reflex) -> None:
    """Answer whatever else is asked. Reflexes may go round in circles, so there is a limit."""
    for _ in range(_MOST_DECISIONS):
        if driver.decision is None:
            return
        driver.answer(reflex(game, driver.decision).key)


class Position(NamedTuple):
    """A decision that has come up in a game."""

    timeline: Timeline
    decision: Decision
    seed: int


class Imagination:
    """Makes trials of one position, all with the same guess at what the deciding seat cannot know."""

    def __init__(self, position: Position) -> None:
        self._timeline, self._decision, self._seed = position
        # Taken even if no trial follows, since a later one would have to replay the game to get it.
        self._snapshot = self._timeline.snapshot(self._timeline.rests[-1])
        self._guess: State | None = None

    def trial(self) -> Trial:
        if not self._decision.at_rest:
            trial = self._replayed()
            self._guess_at(trial.game)
            return trial
        if self._guess is None:
            self._guess = self._snapshot.state.copy()
            self._guess_at(self._guess)
        return Trial(self._guess.copy(), self._decision)

    def _replayed(self) -> Trial:
        trial = Trial(self._snapshot.state.copy(), self._snapshot.decision)
        replay = Timeline(trial.game, self._decision, [], [], {})
        replay.driver = trial.driver
        for entry in self._timeline.journal[self._timeline.rests[-1] :]:
            replay.apply(entry)
        return trial

    def _guess_at(self, game: State) -> None:
        seat = self._decision.seat
        game.draws_by_hand = False
        deal_afresh(game, seat, self._seed)

        # One guess cannot stand for a rare disaster, so it is that no weakness is on top of a deck.
        def is_lurking(card: Card) -> bool:
            return card.face.is_weakness and not card.seen_by >> seat & 1

        for you in game.investigators:
            you.deck.sort(key=is_lurking)
