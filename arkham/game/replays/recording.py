"""Making a replay, by playing its steps once more. A game pays nothing for replays until one is wanted."""

from collections.abc import Sequence

from arkham.game.records import fingerprint, plugins_of, to_record
from arkham.game.replays.facts import Facts, Offers, asked, changes, facts_of
from arkham.game.replays.faults import Fault, fault_of
from arkham.game.replays.files import FORMAT, KIND, Frame, Replay, step_record
from arkham.game.replays.trial import Step, Trial, lasting_keys
from arkham.game.timeline import Timeline
from arkham.rules.state import State


def record(
    start: State, steps: Sequence[Step], *, error: BaseException | None = None, audited: bool = False, note: str = ""
) -> Replay:
    """The replay ends at the first step that raises, or that is not allowed.

    `start` is a state before set-up or at a rest point. `error` is what went wrong when the steps were first taken.
    It is kept even if they now raise nothing, as when a bot was at fault.
    """
    frames: list[Frame] = []
    fault: Fault | None = None if error is None else fault_of(error, recurs=False)
    facts: Facts = {}
    offers, trial = Offers(), None
    for step in (None, *steps):
        try:
            if trial is None or step is None:
                trial = Trial(start, audited=audited)
            elif trial.allows(step):
                step = trial.lasting(step)
                trial.take(step)
            else:
                break
        except Exception as raised:  # noqa: BLE001 - it becomes the replay's fault
            frames.append(Frame(do=step_record(step)))
            fault = fault_of(raised)
            break
        before, facts, asks = facts, facts_of(trial.state), asked(trial.decision)
        offered = offers.pack(asks, frozenset(lasting_keys(trial.timeline)))
        frames.append(Frame(do=step_record(step), asks=asks, offers=offered, changes=changes(before, facts)))
    return Replay(
        kind=KIND,
        format=FORMAT,
        plugins=plugins_of(start if trial is None else trial.state),
        note=note,
        audited=audited,
        fault=fault,
        start=to_record(start),
        frames=frames,
    )


def record_game(timeline: Timeline, key: str | None = None, error: BaseException | None = None) -> Replay:
    """A game from its set-up; and the choice that it was about to take when `error` was raised.

    A game that was saved under other rules starts from the first snapshot that still leads to where it stands.
    """
    starts = sorted(timeline.snapshots)
    first = next((start for start in starts[:-1] if _leads_here(timeline, start)), starts[-1])
    steps: list[Step] = [*timeline.journal[first:], *([] if key is None else [key])]
    note = f"The rules have changed since this game began, so its first {first} steps are left out." if first else ""
    return record(timeline.snapshots[first].state, steps, error=error, note=note)


def _leads_here(timeline: Timeline, start: int) -> bool:
    """Whether today's rules take a game from one of its snapshots to where it stands."""
    try:
        again = Timeline.begin(timeline.snapshots[start].state.copy())
        for entry in timeline.journal[start:]:
            again.apply(entry)
    except Exception:  # noqa: BLE001 - whether they refuse a choice or fail on it, they do not lead here
        return False
    return fingerprint(again.state) == fingerprint(timeline.state)
