"""Running a saved game again. A save has no facts for each step, so its log says where the rules part from it."""

from arkham.game.replays.facts import asked, facts_of
from arkham.game.replays.rerunning import Difference, Rerun, Run
from arkham.game.replays.trial import lasting_keys
from arkham.game.timeline import Timeline
from arkham.rules.log import Entry


def rerun_save(saved: Timeline) -> Rerun:
    """A log that is only worded differently is no difference."""
    run, read = Run(saved.snapshots[0].state), 0
    parted: Rerun | None = None
    for step in (None, *saved.journal):
        if (stopped := run.take(step)) is not None:
            return stopped if stopped.status == "fault" else parted or stopped
        log = run.trial.state.log or []
        if parted is None and saved.state.log and (line := _other_line(saved.state.log[read:], log[read:])):
            parted = Rerun("different", tuple(run.moments), (line,))
        read = len(log)
    decision, facts = saved.driver.decision, facts_of(saved.state)
    if saved.state.log is None:
        facts["test"] = facts_of(run.trial.state).get("test", "")  # Only a log holds it.
    if found := run.differences(facts, asked(decision), frozenset(lasting_keys(saved))):
        return parted or Rerun("different", tuple(run.moments), found)
    return Rerun("same", tuple(run.moments))


def _other_line(saved: list[Entry], now: list[Entry]) -> Difference | None:
    for old, new in zip(saved, now, strict=False):
        if old.text != new.text:
            return Difference("the log", old.secret_text or old.text, new.secret_text or new.text)
    return None
