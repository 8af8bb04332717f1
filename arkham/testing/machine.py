"""The state machine: it plays, forks, undoes, saves and reloads a game, and checks the invariants at every step."""

from collections.abc import Sequence
from typing import ClassVar

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from arkham.game import Game
from arkham.game.replays.trial import Probe
from arkham.game.starting import MOST_INVESTIGATORS
from arkham.testing.fuzzing.dealing import deal, make_scope
from arkham.testing.fuzzing.walking import Walk
from arkham.testing.strategies import SEEDS

_SPELLS = st.integers(0, 30)


class GameMachine(RuleBasedStateMachine):
    """Subclass it to narrow what is played, or to add rules and invariants of your own, which can read `game`.

    Every rule plays on a little first. Hypothesis leaves some rules out of each run, and no run should stand still.
    """

    scenarios: ClassVar[Sequence[str]] = ()
    cards: ClassVar[Sequence[str]] = ()
    most_players: ClassVar[int] = MOST_INVESTIGATORS

    _walk: Walk

    @property
    def game(self) -> Game:
        """Read it afresh each time: a fork, an undo or a reload replaces it."""
        return self._walk.game

    @initialize(seed=SEEDS)
    def set_up(self, seed: int) -> None:
        self._walk = Walk(deal(make_scope(self.scenarios, self.cards, self.most_players), seed))
        self._walk.take(Probe("look"))

    @rule(decisions=_SPELLS, seed=SEEDS, with_purpose=st.booleans())
    def play(self, decisions: int, seed: int, with_purpose: bool) -> None:
        self._walk.play(decisions, seed, with_purpose=with_purpose)

    @rule(decisions=_SPELLS, seed=SEEDS)
    def fork(self, decisions: int, seed: int) -> None:
        self._walk.play(decisions, seed)
        self._walk.take(Probe("fork"))

    @rule(decisions=_SPELLS, seed=SEEDS)
    def save_and_reload(self, decisions: int, seed: int) -> None:
        self._walk.play(decisions, seed)
        self._walk.take(Probe("reload"))

    @rule(decisions=_SPELLS, seed=SEEDS, back=st.integers(1, 8))
    def undo(self, decisions: int, seed: int, back: int) -> None:
        self._walk.play(decisions, seed)
        self._walk.take(Probe("undo", back))

    @rule(decisions=_SPELLS, seed=SEEDS)
    def inspect(self, decisions: int, seed: int) -> None:
        self._walk.play(decisions, seed)
        for probe in (Probe("options"), Probe("secrets", seed), Probe("look")):
            self._walk.take(probe)

    @rule(decisions=_SPELLS, seed=SEEDS, by_hand=st.booleans())
    def change_luck(self, decisions: int, seed: int, by_hand: bool) -> None:
        self._walk.play(decisions, seed)
        self._walk.resample(seed)
        self._walk.rig(seed)
        self._walk.draw_by_hand(by_hand)
