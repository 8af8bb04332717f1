"""`arkham simulate`."""

import sys
from functools import partial
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from arkham.campaign.guide import guides
from arkham.catalog import catalog
from arkham.catalog.campaigns import scenario_facts
from arkham.cli.game_options import (
    SCENARIO_HELP,
    Bag,
    Decks,
    DifficultyName,
    Records,
    StoryCards,
    Tallies,
    Weaknesses,
    open_decks,
    read_background,
)
from arkham.cli.output import FAULT_FOUND, print_json, say, warn
from arkham.decks import bundled_decks
from arkham.errors import ArkhamError
from arkham.game.game import random_seed
from arkham.game.starting import Plan, make_plan
from arkham.rules.log import counted
from arkham.sim.batch import Totals, in_workers, play_many
from arkham.sim.bots import BOTS
from arkham.sim.campaigns import CampaignPlan, begin_campaign, play_campaign
from arkham.sim.playout import Playout

_FAILURES_SHOWN = 5


def simulate(
    scenario: Annotated[str, typer.Argument(metavar="SCENARIO", help=SCENARIO_HELP)],
    decks: Decks = None,
    decks_b: Annotated[list[str] | None, typer.Option("--deck-b", metavar="DECK", help="A deck for side B.")] = None,
    games: Annotated[int, typer.Option(min=1, max=10_000_000, metavar="N", help="How many games to play.")] = 100,
    bot: Annotated[str, typer.Option(metavar="NAME", help=f"Who plays: {', '.join(BOTS)}.")] = "random",
    difficulty: DifficultyName = "standard",
    seed: Annotated[int | None, typer.Option(metavar="N", help="The first game's seed; the others follow it.")] = None,
    weaknesses: Weaknesses = None,
    records: Records = None,
    tallies: Tallies = None,
    bag: Bag = None,
    story_cards: StoryCards = None,
    workers: Annotated[int, typer.Option(min=1, max=61, metavar="N", help="How many processes to use.")] = 1,
    check: Annotated[
        bool, typer.Option("--check", help="Test the engine's invariants at every decision. Slow.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON value.")] = False,
) -> None:
    """Have a bot play many games, and report how they ended."""
    if bot not in BOTS:
        raise ArkhamError(f"There is no bot called {bot!r}. Choose from: {', '.join(BOTS)}.")
    if not decks:
        raise ArkhamError(f"Give a --deck for each investigator. The bundled decks are {', '.join(bundled_decks())}.")
    if scenario in guides():
        whole = CampaignPlan(scenario, difficulty, tuple(open_decks(decks)), tuple(open_decks(decks_b or ())))
        _campaigns(whole, bot, games, random_seed() if seed is None else seed, workers, check, as_json)
        return
    plan = make_plan(
        scenario, open_decks(decks), difficulty, weaknesses or (), read_background(records, tallies, bag, story_cards)
    )
    seed = random_seed() if seed is None else seed
    playouts = play_many(plan, bot, games, seed, min(workers, games), check=check)
    if sys.stderr.isatty():
        playouts = iter(track(playouts, "Playing", games, console=Console(stderr=True), transient=True))
    totals = Totals()
    for playout in playouts:
        totals.add(playout)
    for failure in totals.failures[:_FAILURES_SHOWN]:
        warn(f"The game with seed {failure.seed} failed: {(failure.error or '').splitlines()[-1]}")
    if as_json:
        print_json(_as_json(totals, seed))
    else:
        _report(totals, plan, bot, seed)
    if totals.failures:
        raise typer.Exit(FAULT_FOUND)


def _campaigns(plan: CampaignPlan, bot: str, games: int, seed: int, workers: int, check: bool, as_json: bool) -> None:
    begin_campaign(plan, seed)
    totals = Totals()
    for done in in_workers(partial(play_campaign, plan, bot=bot, check=check), range(seed, seed + games), workers):
        actions, decisions = sum(game.actions for game in done.games), sum(game.decisions for game in done.games)
        totals.games += 1
        totals.actions += actions
        totals.decisions += decisions
        totals.seconds += done.seconds
        if done.error is None:
            totals.wins += done.result == "won"
            totals.outcomes[str(done.result)] += 1
        else:
            totals.failures.append(Playout(done.seed, None, done.error, actions, decisions, done.seconds))
            warn(f"The campaign with seed {done.seed} failed: {done.error}")
    if as_json:
        print_json(_as_json(totals, seed))
    else:
        say(f"Won {totals.wins} of {totals.games}, with {counted(len(totals.failures), 'error')}.")
    if totals.failures:
        raise typer.Exit(FAULT_FOUND)


def _as_json(totals: Totals, seed: int) -> dict[str, object]:
    return {
        "games": totals.games,
        "errors": len(totals.failures),
        "wins": totals.wins,
        "win_rate": totals.win_rate,
        "interval": totals.interval,
        "outcomes": dict(sorted(totals.outcomes.items())),
        "score": totals.score,
        "actions": totals.actions,
        "decisions": totals.decisions,
        "seconds": totals.seconds,
        "seed": seed,
    }


def _report(totals: Totals, plan: Plan, bot: str, seed: int) -> None:
    names = ", ".join(catalog()[lineup.investigator].name for lineup in plan.lineups)
    low, high = totals.interval
    errors = counted(len(totals.failures), "error")
    say(f"{scenario_facts(plan.scenario).title}, {plan.difficulty}: {names}")
    say(f"{counted(totals.games, 'game')} by the {bot} bot, from seed {seed}, with {errors}.")
    say(f"Won {totals.wins}: {totals.win_rate:.1%} (95% interval {low:.1%} to {high:.1%}).")
    for resolution, count in totals.outcomes.most_common():
        say(f"  {resolution:<14}{count:>7}")
    if totals.score is not None:
        say(f"Mean score: {totals.score:.2f}")
    say(f"{totals.actions:,} actions and {totals.decisions:,} decisions in {totals.seconds:.1f} s.")
