"""A game under test. It takes a journal's inputs and probes, and checks the invariants after each."""

import re
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from arkham.game import savefile
from arkham.game.auditing import Audit
from arkham.game.explaining import modified_terms
from arkham.game.invariants import BrokenInvariantError, check_rest, check_state, require
from arkham.game.looking import look
from arkham.game.outcome import outcome_of
from arkham.game.previewing import coming_test
from arkham.game.reasons import why_not
from arkham.game.records import fingerprint
from arkham.game.replays.faults import endless_steps_stopped
from arkham.game.timeline import Input, Resample, Timeline
from arkham.game.view import ONLOOKER
from arkham.kernel import Decision, Driver, Option
from arkham.rules.frames import ScenarioEnded
from arkham.rules.state import State

ProbeName: TypeAlias = Literal["fork", "reload", "undo", "options", "secrets", "look"]

_HANDLE = re.compile(r"#(\d+)")
_STEPS_COMPARED = 25
"""How long the game that a fork or a reloaded save came from is played alongside it."""


class Probe(NamedTuple):
    name: ProbeName
    number: int = 0
    """How many inputs to undo; or the seed, which also picks the seat, for a check of secrets."""


Step: TypeAlias = Input | Probe
"""A choice may go by its key or by its lasting key."""


def lasting_keys(timeline: Timeline) -> dict[str, Option]:
    """The options, under keys that name a card as @ and its place in `State.cards`.

    One more change of zone, anywhere, would shift every later handle, and so spoil the rest of a replay.
    """
    decision = timeline.driver.decision
    ids = {str(card.handle): f"@{card.id}" for card in timeline.state.cards}
    options = () if decision is None else decision.options
    return {_HANDLE.sub(lambda match: ids.get(match[1], match[0]), option.key): option for option in options}


class Trial:
    """Set-up is the first step, so making one can raise what a step can. `start` is left as it is."""

    def __init__(self, start: State, *, audited: bool = False) -> None:
        state = start.copy()
        state.log = []
        self._twin: tuple[str, Timeline, int] | None = None
        with endless_steps_stopped():
            self.timeline = Timeline.begin(state)
            self._audit = Audit(self.timeline) if audited else None
            self._check()

    @property
    def state(self) -> State:
        return self.timeline.state

    @property
    def decision(self) -> Decision | None:
        return self.timeline.driver.decision

    def allows(self, step: Step) -> bool:
        if not isinstance(step, str):
            return not isinstance(step, Resample) or step.seat < self.state.player_count
        return self.option(step) is not None

    def option(self, key: str) -> Option | None:
        for option in () if self.decision is None else self.decision.options:
            if option.key == key:
                return option
        return lasting_keys(self.timeline).get(key)

    def lasting(self, step: Step) -> Step:
        """The step as a replay stores it."""
        if not isinstance(step, str):
            return step
        return next((key for key, option in lasting_keys(self.timeline).items() if option.key == step), step)

    def take(self, step: Step) -> None:
        if isinstance(step, str) and (option := self.option(step)) is not None:
            step = option.key
        with endless_steps_stopped():
            if isinstance(step, str) and self._audit is not None:
                self._audit.choose(step)
            elif isinstance(step, Probe):
                self._probe(step)
            else:
                self.timeline.apply(step)
            if self._twin is not None and not isinstance(step, Probe):
                self._twin[1].apply(step)
            if self._audit is not None and not isinstance(step, str):
                self._audit = Audit(self.timeline)
            self._check()
            if isinstance(step, str) and self.decision and self.decision.at_rest and self.decision.kind == "action":
                _check_settled(self.state)

    def _check(self) -> None:
        if self._audit is not None:
            self._audit.check()
        else:
            check_state(self.state)
            if self.timeline.is_at_rest:
                check_rest(self.state)
        if self.decision is None:
            require(outcome_of(self.state), "the game is over, but has no outcome")
        else:
            keys = [option.key for option in self.decision.options]
            require(len(set(keys)) == len(keys) > 1, "a decision needs two or more distinct options, not {}", keys)
        if self._twin is not None:
            name, twin, until = self._twin
            _require_same(twin, self.timeline, name)
            if len(twin.journal) >= until:
                self._twin = None

    def _probe(self, probe: Probe) -> None:
        timeline = self.timeline
        match probe.name:
            case "fork":
                self._go_on_as(timeline.fork(), "a fork")
            case "reload":
                self._go_on_as(savefile.loads(savefile.dumps(timeline)), "a reloaded save")
            case "undo":
                self._undo(max(0, len(timeline.journal) - probe.number))
            case "options":
                self._try_every_option()
            case "secrets":
                seat, twin = probe.number % self.state.player_count, timeline.fork()
                twin.apply(Resample(seat, probe.number))
                require(look(twin.state, seat) == look(self.state, seat), "seat {} is shown what it cannot know", seat)
            case "look":
                untouched = timeline.fork()
                self._look_at_everything()
                _require_same(untouched, timeline, "a game that was looked at")

    def _go_on_as(self, copy: Timeline, name: str) -> None:
        self._twin = name, self.timeline, len(copy.journal) + _STEPS_COMPARED
        self.timeline = copy

    def _undo(self, position: int) -> None:
        earlier = self.timeline.at(position)
        redone = earlier.fork()
        for entry in self.timeline.journal[position:]:
            redone.apply(entry)
        _require_same(redone, self.timeline, "a game that was undone and redone")
        self.timeline, self._twin = earlier, None

    def _try_every_option(self) -> None:
        for option in () if self.decision is None else self.decision.options:
            branch = self.timeline.fork()
            try:
                branch.apply(option.key)
                check_state(branch.state)
            except Exception as error:
                raise BrokenInvariantError(f"the option {option.key!r} cannot be carried out: {error!r}") from error

    def _look_at_everything(self) -> None:
        """Ask all that an interface might."""
        game, decision = self.state, self.decision
        for seat in (ONLOOKER, *range(game.player_count)):
            look(game, seat)
        if decision is None:
            return
        for card in [*game.cards_in_play(), *game.seats[decision.seat].hand]:
            modified_terms(card, decision.seat)
            why_not(card, decision)
        for option in decision.options:
            coming_test(self.timeline, option.key, decision.seat)


def _check_settled(game: State) -> None:
    """Between actions nothing is overdue: no defeat, engagement, crowded slot or objective, and no unique twin."""
    twin = game.copy()
    twin.log = []
    asked = None
    with suppress(ScenarioEnded):  # The log says what ended it.
        asked = Driver(partial(game.scenario.recheck, twin)).decision
    overdue = [entry.text for entry in twin.log] + ([] if asked is None else [asked.prompt])
    require(not overdue, "something is overdue: <{}>", " ".join(overdue))
    uniques = {card.host or card if card.face.is_enemy else card for card in game.cards_in_play() if card.facts.unique}
    names = Counter(card.name for card in uniques)
    require(max(names.values(), default=1) == 1, "a unique card is in play twice: <{}>", names.most_common(1))


def _require_same(one: Timeline, other: Timeline, name: str) -> None:
    require(
        one.driver.decision == other.driver.decision
        and fingerprint(one.state) == fingerprint(other.state)
        and one.state.log == other.state.log,
        "{} has gone its own way",
        name,
    )
