"""Checking, at every decision of a game, all that the engine promises."""

from arkham.game import savefile
from arkham.game.invariants import BrokenInvariantError, check_rest, check_state, require
from arkham.game.looking import look
from arkham.game.records import fingerprint
from arkham.game.timeline import Resample, Timeline, scrap
from arkham.kernel import Decision

_SAVE_EVERY = 40


class Audit:
    """Call `check` at each decision, and make every choice through `choose`.

    At each decision, a new fork is played along each option, and one of them goes on beside the game to be compared
    with it. A reloaded save is compared at each decision too, but is made anew only every `_SAVE_EVERY` decisions.
    """

    def __init__(self, timeline: Timeline) -> None:
        self.driver = timeline.driver
        self._timeline = timeline
        self._branches: dict[str, Timeline] = {}
        self._fork: Timeline | None = None
        self._reloaded: Timeline | None = None
        self._save_at = timeline.state.random.seed % _SAVE_EVERY

    def check(self) -> None:
        timeline, decision = self._timeline, self._timeline.driver.decision
        check_state(timeline.state)
        if timeline.is_at_rest:
            check_rest(timeline.state)
            timeline.snapshot(timeline.rests[-1])
        if self._reloaded is None or decision is None or len(timeline.journal) % _SAVE_EVERY == self._save_at:
            self._reloaded = savefile.loads(savefile.dumps(timeline))
        expected = decision, fingerprint(timeline.state)
        for name, twin in (("fork", self._fork), ("reloaded save", self._reloaded)):
            if twin is not None:
                require((twin.driver.decision, fingerprint(twin.state)) == expected, "a {} has gone its own way", name)
        if decision is not None:
            self._try_every_option(decision)
            self._check_secrets(decision)

    def choose(self, key: str) -> None:
        self._timeline.apply(key)
        self._fork = self._branches.pop(key)
        while self._branches:
            scrap(self._branches.popitem()[1].state)
        if self._reloaded is not None:
            self._reloaded.apply(key)

    def _try_every_option(self, decision: Decision) -> None:
        keys = [option.key for option in decision.options]
        require(len(set(keys)) == len(keys) > 1, "a decision needs two or more distinct options, not {}", keys)
        self._branches = {key: self._timeline.fork() for key in keys}
        for key, branch in self._branches.items():
            try:
                branch.apply(key)
            except Exception as error:
                raise BrokenInvariantError(f"the option {key!r} cannot be carried out: {error!r}") from error

    def _check_secrets(self, decision: Decision) -> None:
        """If a view showed anything that its seat cannot know, dealing that afresh would change the view.

        The seats take turns to be checked.
        """
        game, position = self._timeline.state, len(self._timeline.journal)
        seat = position % game.player_count
        # The fork that has just been compared is of no further use.
        twin = self._fork or self._timeline.fork()
        twin.apply(Resample(seat, position))
        require(look(twin.state, seat) == look(game, seat), "seat {} is shown something that it cannot know", seat)
        self._fork = None
        scrap(twin.state)
