"""The one way to drive a game, for people, bots, tests and replays alike."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from pathlib import Path

from arkham.decks import Deck
from arkham.errors import ArkhamError
from arkham.game import savefile
from arkham.game.background import Background, read_token
from arkham.game.looking import look, read_log
from arkham.game.outcome import Outcome, outcome_of
from arkham.game.starting import make_plan, starting_state
from arkham.game.timeline import Resample, Rig, Timeline
from arkham.game.view import LogLine, View
from arkham.kernel import Decision, IllegalChoiceError, Option
from arkham.rules import tokens


def random_seed() -> int:
    return secrets.randbelow(1_000_000_000)


class Game:
    """Make one with `start` or `load`, then answer each `decision` with `choose` until there is none."""

    __slots__ = ("_timeline",)

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline

    @classmethod
    def start(
        cls,
        scenario: str,
        decks: Sequence[Deck | str | Path],
        *,
        difficulty: str = "standard",
        seed: int | None = None,
        weaknesses: Sequence[str] = (),
        background: Background | None = None,
        log: bool = True,
    ) -> Game:
        """Set up a scenario. The first deck's investigator leads.

        A deck is a `Deck`, a file, or a bundled deck's name. `weaknesses` names basic weaknesses to use, in seat
        order, in place of random ones. `background` is the campaign so far. A game without a `log` runs faster.
        """
        state = starting_state(
            make_plan(scenario, decks, difficulty, weaknesses, background), random_seed() if seed is None else seed
        )
        state.log = [] if log else None
        return cls(Timeline.begin(state))

    @classmethod
    def load(cls, path: str | Path) -> Game:
        return cls(savefile.read(Path(path)))

    def save(self, path: str | Path) -> None:
        """Save at any decision. The game goes on unchanged."""
        savefile.write(self._timeline, Path(path))

    @property
    def decision(self) -> Decision | None:
        """Who decides next, why, and among which options. None once the scenario is over."""
        return self._timeline.driver.decision

    @property
    def outcome(self) -> Outcome | None:
        """None until the scenario is over."""
        return outcome_of(self._timeline.state)

    def choose(self, option: Option | str) -> None:
        """Take an option, or the option with this key. An illegal choice changes nothing."""
        self._timeline.apply(option if isinstance(option, str) else option.key)

    def view(self, seat: int) -> View:
        return look(self._timeline.state, self._checked(seat))

    def log(self, seat: int, start: int = 0) -> list[LogLine]:
        """What has happened, from line `start` on, as this seat knows it. Every seat has the same number of lines."""
        return read_log((self._timeline.state.log or [])[start:], self._checked(seat))

    def fork(self) -> Game:
        """An independent copy, which given the same choices goes on exactly as this game would."""
        return Game(self._timeline.fork())

    def resample(self, seed: int) -> Game:
        """A fork in which all that the deciding seat cannot know is dealt afresh, future luck included."""
        twin = self._timeline.fork()
        if self.decision is not None:
            twin.apply(Resample(self.decision.seat, seed))
        return Game(twin)

    def rig(self, *next_tokens: str, bag: str = tokens.CHAOS_BAG) -> None:
        """Fix the next tokens out of a bag, such as "-1" or "skull". One that is not in the bag by then is skipped."""
        self._timeline.apply(Rig(bag, tuple(map(read_token, next_tokens))))

    def undo(self) -> bool:
        """Take back the last choice. False if none has been made."""
        journal = self._timeline.journal
        choices = [position for position, entry in enumerate(journal) if isinstance(entry, str)]
        if not choices:
            return False
        try:
            self._timeline = self._timeline.at(choices[-1])
        except IllegalChoiceError as error:
            raise savefile.SaveError(
                "The rules have changed since this game was saved, so it cannot go back further."
            ) from error
        return True

    def _checked(self, seat: int) -> int:
        players = self._timeline.state.player_count
        if not 0 <= seat < players:
            raise ArkhamError(f"There is no seat {seat}; this game's seats are 0 to {players - 1}.")
        return seat
