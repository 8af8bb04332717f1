"""The one way to drive a game, for people, bots, tests and replays alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from arkham.decks import Deck
from arkham.errors import ArkhamError
from arkham.game import savefile
from arkham.game.background import Background, read_token
from arkham.game.explaining import card_with, modified_terms
from arkham.game.looking import look, read_log
from arkham.game.outcome import Outcome, outcome_of
from arkham.game.previewing import coming_test, has_revealed
from arkham.game.reasons import why_not
from arkham.game.starting import make_plan, starting_state
from arkham.game.timeline import ByHand, Resample, Rig, Timeline
from arkham.game.view import ONLOOKER, LogLine, SkillTestView, Terms, View
from arkham.kernel import Decision, IllegalChoiceError, Option, seed_or_random
from arkham.rules import tokens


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
        state = starting_state(make_plan(scenario, decks, difficulty, weaknesses, background), seed_or_random(seed))
        state.log = [] if log else None
        return cls(Timeline.begin(state))

    @classmethod
    def load(cls, path: str | Path) -> Game:
        return cls(savefile.read(Path(path)))

    def save(self, path: str | Path, *, notes: Mapping[str, str] | None = None) -> None:
        """Save at any decision. The game goes on unchanged."""
        savefile.write(self._timeline, Path(path), notes)

    def save_replay(self, path: str | Path) -> None:
        """Write the game so far as a replay, for `arkham replay` to run again and compare."""
        from arkham.game import replays  # Few games need it.

        replays.write(replays.record_game(self._timeline), Path(path))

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

    @property
    def choices(self) -> list[str]:
        """The keys of the options taken so far."""
        return [entry for entry in self._timeline.journal if isinstance(entry, str)]

    def explain(self, seat: int, handle: int) -> dict[str, Terms]:
        """The terms of each value of a card that an ability changes."""
        card = card_with(self._timeline.state, handle)
        return {} if card is None else modified_terms(card, self._checked(seat))

    def why_not(self, handle: int) -> tuple[str, ...]:
        """What the deciding seat cannot do with a card now, and why, in sentences."""
        card = card_with(self._timeline.state, handle)
        return () if card is None or self.decision is None else why_not(card, self.decision)

    def preview(self, option: Option | str) -> SkillTestView | None:
        """The test as it would stand after this option. None if there is none, or if looking would reveal anything."""
        key = option if isinstance(option, str) else option.key
        return None if self.decision is None else coming_test(self._timeline, key, self.decision.seat)

    def has_revealed_since(self, earlier: Game) -> bool:
        """Whether a token, a shuffle, a card or a story has come up since an earlier fork of this game."""
        return has_revealed(earlier._timeline.state, self._timeline.state)

    def draw_by_hand(self, wanted: bool = True) -> None:
        """From now on, ask which chaos token came out of a real bag, in a decision of the kind "token"."""
        if wanted != self._timeline.state.draws_by_hand and self.decision is not None:
            self._timeline.apply(ByHand(wanted))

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
        if not 0 <= seat < players and seat != ONLOOKER:
            raise ArkhamError(f"There is no seat {seat}; this game's seats are 0 to {players - 1}.")
        return seat
