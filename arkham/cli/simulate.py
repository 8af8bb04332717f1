"""`arkham simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from arkham.campaign import Campaign
from arkham.campaign.saves import find_save
from arkham.cli import runs
from arkham.cli.files import Force
from arkham.cli.game_options import (
    Bag,
    Decks,
    Records,
    SkipUnplayable,
    StoryCards,
    Tallies,
    Weaknesses,
    open_decks,
    read_background,
)
from arkham.cli.output import warn
from arkham.decks import bundled_decks
from arkham.errors import ArkhamError
from arkham.sim.jobs import CampaignJob, ScenarioJob
from arkham.sim.players import DEFAULT_BOT
from arkham.sim.reports.report import Report
from arkham.sim.reports.summaries import page_of
from arkham.sim.running import Run
from arkham.sim.subjects import Subject, Terms, prepare, prepare_next
from arkham.sim.tallies import Tally

_WHAT_HELP = "A scenario, such as waking-nightmare or 1b, or a whole campaign, such as dream-eaters."


def simulate(
    what: Annotated[str | None, typer.Argument(metavar="SCENARIO|CAMPAIGN", help=_WHAT_HELP)] = None,
    decks: Decks = None,
    decks_b: Annotated[
        list[str] | None, typer.Option("--deck-b", metavar="DECK", help="A deck for side B of dream-eaters.")
    ] = None,
    upgrades: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="What to buy with experience during a campaign.")
    ] = None,
    saved: Annotated[
        str | None,
        typer.Option("--campaign", "-c", metavar="NAME", help="Play the next scenario of this saved campaign."),
    ] = None,
    games: runs.Games = 100,
    bot: runs.BotName = DEFAULT_BOT,
    difficulty: runs.Level = None,
    seed: runs.Seed = None,
    weaknesses: Weaknesses = None,
    records: Records = None,
    tallies: Tallies = None,
    bag: Bag = None,
    story_cards: StoryCards = None,
    skip_unplayable: SkipUnplayable = False,
    workers: runs.Workers = None,
    cluster: runs.ClusterAddress = None,
    checkpoint: runs.CheckpointFile = None,
    check: runs.Check = False,
    as_json: runs.AsJson = False,
    html: runs.HtmlFile = None,
    csv: runs.GamesCsv = None,
    cards_csv: runs.CardsCsv = None,
    force: Force = False,
    replay: runs.ReplaySeed = None,
    replays: runs.ReplaysFolder = None,
) -> None:
    """Have a bot play many games or whole campaigns, and report how they went."""
    background = read_background(records, tallies, bag, story_cards)
    terms = Terms(bot, difficulty, weaknesses or (), background, check, skip_unplayable)
    job, subject = _prepared(what, saved, decks or [], decks_b or [], upgrades or [], terms)
    presenter = runs.Presenter([subject], runs.Outputs(as_json, html, csv, cards_csv, replays, force), check=check)
    if replay is not None:
        presenter.retell(job, replay, checkpoint)
        return
    run = Run(job, Tally(), games, seed, checkpoint)
    presenter.run(run, workers, cluster, lambda: Report(subject, run.tally, run.seed, run.games), page_of)


def _prepared(
    what: str | None, saved: str | None, decks: list[str], decks_b: list[str], upgrades: list[Path], terms: Terms
) -> tuple[ScenarioJob | CampaignJob, Subject]:
    if saved is not None:
        if decks or decks_b or upgrades:
            raise ArkhamError("A saved campaign has its own decks. For a new one, name it without --campaign.")
        campaign = Campaign.load(find_save(saved))
        for notice in campaign.notices:
            warn(notice)
        return prepare_next(campaign, what, terms)
    if what is None:
        raise ArkhamError("Name a scenario or a campaign, or give a saved one with --campaign NAME.")
    if not decks:
        raise ArkhamError(f"Give a --deck for each investigator. The bundled decks are {', '.join(bundled_decks())}.")
    return prepare(what, open_decks(decks), open_decks(decks_b), upgrades, terms)
