"""`arkham replay`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arkham.campaign.saves import saved_campaigns
from arkham.catalog.campaigns import scenario_facts
from arkham.cli.files import Force, write_new
from arkham.cli.output import FAULT_FOUND, print_json, say, warn
from arkham.errors import ArkhamError
from arkham.game import replays, savefile
from arkham.game.replays import Replay, Rerun
from arkham.game.replays.trial import Trial
from arkham.game.timeline import Timeline
from arkham.testing.replaying import account, open_source, run_again


def replay(
    name: Annotated[str, typer.Argument(metavar="FILE", help="A replay, a saved game, or a campaign or its name.")],
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write it as a replay under today's rules, and do not compare.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the game as it stood before the last step, for play --resume."),
    ] = None,
    force: Force = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every step, with its log.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False,
) -> None:
    """Run a game again under today's rules. The exit status is 1 if it differs, or if a step raises a fault."""
    source = open_source(_path(name))
    if export is not None:
        if save is not None:
            raise ArkhamError("Give --export or --save, not both.")
        _export(source, export, force, as_json)
        return
    result = run_again(source)
    if save is not None:
        write_new(save, savefile.dumps(_before_last_step(source, result)), force)
    if as_json:
        _print_json(result)
    else:
        for line in [*_heading(source), "", *account(result, every_step=verbose)]:
            say(line)
        if save is not None:
            say(f'Saved. To play on: arkham play --resume "{save}"')
    if not result.passed:
        raise typer.Exit(FAULT_FOUND)


def _path(name: str) -> Path:
    campaigns = [] if Path(name).is_file() else saved_campaigns()
    return next((path for path in campaigns if path.stem.casefold() == name.casefold()), Path(name))


def _export(source: Replay | Timeline, path: Path, force: bool, as_json: bool) -> None:
    if isinstance(source, Replay):
        made = replays.record(source.starting_state(), source.steps, audited=source.audited, note=source.note)
        if len(made.frames) < len(source.frames):
            warn(f"Today's rules take this replay only as far as step {len(made.frames) - 1}.")
    else:
        made = replays.record_game(source)
        if made.note:
            warn(made.note)
    write_new(path, replays.dumps(made), force)
    if as_json:
        print_json({"replay": str(path), "steps": len(made.steps)})
    else:
        say(f"Wrote {path}. It shows every deck's order to anyone who reads it.")


def _before_last_step(source: Replay | Timeline, result: Rerun) -> Timeline:
    if result.status == "fault" and len(result.moments) == 1:
        raise ArkhamError(f"There is no game to save, since the set-up fails: {result.fault}")
    if isinstance(source, Replay):
        trial, steps = Trial(source.starting_state()), source.steps
    else:
        trial, steps = Trial(source.snapshots[0].state), [*source.journal]
    for step in steps[: max(0, result.moments[-1].number - 1)]:
        trial.take(step)
    return trial.timeline


def _heading(source: Replay | Timeline) -> list[str]:
    game = source.starting_state() if isinstance(source, Replay) else source.state
    names = ", ".join(you.name for you in game.seats)
    lines = [f"{scenario_facts(game.scenario.name).title}, {game.difficulty}: {names}"]
    if isinstance(source, Replay):
        lines += [source.note] * bool(source.note)
        if source.fault is not None and source.fault.recurs:
            lines.append(f"It was recorded with a fault: {source.fault.message}")
        elif source.fault is not None:
            lines.append("It was recorded with a fault that its steps alone do not cause, as in a bot or an interface:")
            lines += source.fault.traceback.splitlines()
    return lines


def _print_json(result: Rerun) -> None:
    last = result.moments[-1]
    print_json(
        {
            "status": result.status,
            "step": last.number,
            "round": last.round,
            "did": last.did,
            "differences": [asdict(each) for each in result.differences],
            "fault": result.fault or None,
        }
    )
