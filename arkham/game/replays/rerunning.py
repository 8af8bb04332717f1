"""Running a replay under today's rules, up to the first point of difference."""

import re
from dataclasses import dataclass
from typing import Literal

from arkham.game.replays.facts import Facts, Offers, asked, changes, facts_of
from arkham.game.replays.faults import fault_of
from arkham.game.replays.files import Replay
from arkham.game.replays.trial import Probe, Step, Trial, lasting_keys
from arkham.game.timeline import ByHand, Rig
from arkham.rules.state import State


@dataclass(frozen=True, slots=True)
class Moment:
    """A step as it went today."""

    number: int
    """The set-up is step 0."""
    round: int
    did: str
    log: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Difference:
    subject: str
    recorded: str
    now: str


@dataclass(frozen=True, slots=True)
class Rerun:
    status: Literal["same", "different", "fault", "fixed"]
    """"fault" if a step raises, whether or not it did before; "fixed" if one did before, and now does not."""
    moments: tuple[Moment, ...]
    """The last is where the difference or the fault is."""
    differences: tuple[Difference, ...] = ()
    fault: str = ""
    traceback: str = ""

    @property
    def passed(self) -> bool:
        return self.status in ("same", "fixed")


def rerun(replay: Replay) -> Rerun:
    run, offers = Run(replay.starting_state(), audited=replay.audited), Offers()
    facts: Facts = {}
    for frame in replay.frames:
        if (stopped := run.take(frame.step)) is not None:
            return stopped
        if frame is replay.frames[-1] and replay.fault is not None and replay.fault.recurs:
            return Rerun("fixed", tuple(run.moments))
        facts |= frame.changes
        if found := run.differences(facts, frame.asks, offers.unpack(frame.asks, frame.offers)):
            return Rerun("different", tuple(run.moments), found)
    return Rerun("same", tuple(run.moments))


class Run:
    """A trial that keeps an account of its steps."""

    trial: Trial

    def __init__(self, start: State, *, audited: bool = False) -> None:
        self.moments: list[Moment] = []
        self._start, self._audited = start, audited

    def take(self, step: Step | None) -> Rerun | None:
        """None is the set-up, which comes first. A result means that the run can go no further."""
        number, read = len(self.moments), 0
        did, state, stopped = "The set-up" if self._start.round == 0 else "The position", self._start, None
        try:
            if step is None:
                self.trial = Trial(self._start, audited=self._audited)
            else:
                state = self.trial.state
                did, read = _described(step, self.trial), len(state.log or ())
                if not self.trial.allows(step):
                    self.moments.append(Moment(number, state.round, did, ()))
                    return Rerun("different", tuple(self.moments), (Difference("this step", "taken", "not on offer"),))
                self.trial.take(step)
            state = self.trial.state
        except Exception as error:  # noqa: BLE001 - it is the result
            stopped = fault_of(error)
        log = tuple("  " * entry.depth + (entry.secret_text or entry.text) for entry in (state.log or [])[read:])
        self.moments.append(Moment(number, state.round, did, log))
        return None if stopped is None else Rerun("fault", tuple(self.moments), (), stopped.message, stopped.traceback)

    def differences(self, facts: Facts, asks: str, keys: frozenset[str]) -> tuple[Difference, ...]:
        game, decision = self.trial.state, self.trial.decision
        found = [
            Difference(_subject(name, game), _fact(name, facts.get(name, ""), game), _fact(name, now, game))
            for name, now in changes(facts, facts_of(game)).items()
        ]
        if asks != asked(decision):
            found.append(Difference("the next decision", _asking(asks), _asking(asked(decision))))
        else:
            options = lasting_keys(self.trial.timeline)
            found += [Difference(_named(key, game), "on offer", "not on offer") for key in sorted(keys - set(options))]
            added = [option for key, option in options.items() if key not in keys]
            found += [Difference(option.label, "not on offer", "on offer") for option in added]
        return tuple(found)


def _described(step: Step, trial: Trial) -> str:
    if isinstance(step, str):
        option, decision = trial.option(step), trial.decision
        if option is None or decision is None:
            return _named(step, trial.state)
        return f"{trial.state.seats[decision.seat].name}: {option.label}"
    if isinstance(step, Probe):
        return f"Probe: {step.name} {step.number or ''}".rstrip()
    if isinstance(step, Rig):
        return f"The next tokens are fixed: {', '.join(step.tokens)}"
    if isinstance(step, ByHand):
        return "Tokens come from a real bag" if step.wanted else "Tokens come from the engine's bag"
    return f"What seat {step.seat + 1} cannot know is dealt afresh"


def _asking(asks: str) -> str:
    seat, _, kind = asks.partition(" ")
    return f"{kind}, for seat {seat}" if asks else "none, as the game is over"


def _card_name(number: str, game: State) -> str:
    is_known = number.isascii() and len(number) < 9 and int(number) < len(game.cards)
    return game.cards[int(number)].printed.label if is_known else f"card {number}"


def _subject(name: str, game: State) -> str:
    return _card_name(name, game) if name.isdecimal() else {"test": "the last test"}.get(name, name)


def _fact(name: str, fact: str, game: State) -> str:
    nothing = "in a deck" if name.isdecimal() else "nothing"
    return _named(fact, game) or nothing


def _named(text: str, game: State) -> str:
    return re.sub(r"@(\d+)", lambda match: _card_name(match[1], game), text)
