"""`arkham fuzz`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from arkham.catalog import CardType, catalog
from arkham.cli.output import FAULT_FOUND, INTERRUPTED, print_json, say, warn
from arkham.content import find_scenario
from arkham.game import replays
from arkham.game.starting import MOST_INVESTIGATORS
from arkham.kernel import seed_or_random
from arkham.rules.log import counted
from arkham.testing.fuzzing import running
from arkham.testing.fuzzing.dealing import Scope, make_scope

_USUAL_SECONDS = 60
_LONGEST = 30 * 24 * 3600


def fuzz(
    scenarios: Annotated[
        list[str] | None, typer.Argument(metavar="SCENARIO", help="All of them, if none is named.")
    ] = None,
    cards: Annotated[
        list[str] | None,
        typer.Option("--card", metavar="CARD", help="Put this card in every game. Repeat it to share the games out."),
    ] = None,
    seconds: Annotated[
        int | None,
        typer.Option(min=1, max=_LONGEST, metavar="N", help=f"How long to run. By default {_USUAL_SECONDS}."),
    ] = None,
    games: Annotated[int | None, typer.Option(min=1, metavar="N", help="Stop after this many games.")] = None,
    players: Annotated[
        int, typer.Option(min=1, max=MOST_INVESTIGATORS, metavar="N", help="The most investigators in a game.")
    ] = MOST_INVESTIGATORS,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The first game's seed; the others follow it.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Where replays go, instead of your data folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False,
) -> None:
    """Play random games under every check, and shrink each kind of fault to a short replay."""
    scope = make_scope(scenarios or (), cards or (), players)
    if out is not None and any(place.is_file() for place in (out, *out.parents)):
        raise replays.ReplayError(f"--out takes a folder, and {out} cannot be one.")
    seed = seed_or_random(seed)
    tally, found, status = running.Tally(), [], 0
    started, started_cpu = time.monotonic(), time.process_time()
    try:
        budget = seconds or (_USUAL_SECONDS if games is None else _LONGEST)
        for number, fault, replay in running.fuzz(scope, tally, seed, budget, games):
            path = replays.keep(replay, f"fuzz-{number}", out)
            found.append({"kind": fault.kind, "message": fault.message, "seed": number, "replay": str(path)})
            warn(fault.message)
            warn(f'  In {counted(len(replay.steps), "step")}: arkham replay "{path}"')
    except KeyboardInterrupt:
        status = INTERRUPTED
    wall, cpu, stages = time.monotonic() - started, time.process_time() - started_cpu, _stages(scope)
    if as_json:
        counts = {name: getattr(tally, name) for name in ("games", "finished", "won", "decisions", "probes")}
        times = {"seconds": wall, "cpu_seconds": cpu, "dealing_seconds": tally.dealing_seconds}
        faults = [fault | {"games": tally.faults[str(fault["kind"])]} for fault in found]
        print_json(counts | times | {"seed": seed, "unreached": sorted(stages - tally.stages), "faults": faults})
    else:
        say(f"{counted(tally.games, 'game')} from seed {seed}: {tally.finished} finished, {tally.won} won.")
        say(f"{tally.decisions:,} decisions and {tally.probes:,} probes in {wall:.0f} s ({cpu:.0f} s of CPU).")
        say(f"They reached {len(stages & tally.stages)} of {len(stages)} acts and agendas.")
        say(f"{counted(len(tally.faults), 'kind')} of fault, in {counted(tally.faults.total(), 'game')}.")
    if tally.faults or status:
        raise typer.Exit(FAULT_FOUND if tally.faults else status)


def _stages(scope: Scope) -> set[str]:
    sets = {name for scenario in scope.scenarios for name in find_scenario(scenario).facts.sets}
    cards = [facts for name in sets for facts in catalog().encounter_set(name)]
    return {facts.code for facts in cards if facts.type in (CardType.ACT, CardType.AGENDA)}
