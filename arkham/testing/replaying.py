"""Running a replay or any kind of save again, and putting the result into words."""

from pathlib import Path

from arkham.campaign import saves as campaign_saves
from arkham.game import savefile
from arkham.game.replays import Replay, ReplayError, Rerun, files, rerun
from arkham.game.replays.rerunning import Moment
from arkham.game.replays.saves import rerun_save
from arkham.game.timeline import Timeline
from arkham.rules.log import counted

_STEPS_SHOWN = 3
_DIFFERENCES_SHOWN = 12


def replay(path: str | Path) -> Rerun:
    """Run a replay, a saved game or a saved campaign's game under today's rules, up to its first difference."""
    return run_again(open_source(Path(path)))


def run_again(source: Replay | Timeline) -> Rerun:
    return rerun(source) if isinstance(source, Replay) else rerun_save(source)


def open_source(path: Path) -> Replay | Timeline:
    text, raw = files.read_json(path)
    if raw.get("kind") == savefile.KIND:
        return savefile.loads(text, str(path))
    if raw.get("kind") != campaign_saves.KIND:
        return files.parse(raw, str(path))
    try:
        game = campaign_saves.loads(text.encode()).game
    except savefile.SaveError as error:
        raise ReplayError(f"{path} {error}.") from error
    if game is None:
        raise ReplayError(f"{path} holds no game: the campaign is between scenarios.")
    return game


def account(result: Rerun, *, every_step: bool = False) -> list[str]:
    last = result.moments[-1]
    shown = result.moments if every_step else () if result.passed else result.moments[-_STEPS_SHOWN:]
    lines = [line for moment in shown for line in _step(moment)] + [""] * bool(shown)
    if result.status == "same":
        return [*lines, f"No difference in {counted(last.number, 'step')}."]
    if result.status == "fixed":
        return [*lines, f"The fault is gone: step {last.number} now raises nothing."]
    if result.status == "fault":
        return [*lines, *result.traceback.splitlines(), "", f"A fault at step {last.number}: {result.fault}"]
    lines.append(f"The first difference is at step {last.number}, in round {last.round}:")
    for each in result.differences[:_DIFFERENCES_SHOWN]:
        lines += [f"  {each.subject}", f"    recorded: {each.recorded}", f"    now:      {each.now}"]
    more = len(result.differences) - _DIFFERENCES_SHOWN
    return lines + [f"  and {more} more"] * (more > 0)


def _step(moment: Moment) -> list[str]:
    return [f"{moment.number:>4}  {moment.did}", *[f"        {line}" for line in moment.log]]
