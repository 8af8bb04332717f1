"""`arkham compare`."""

from typing import Annotated

import typer

from arkham.cli import runs
from arkham.cli.files import Force
from arkham.cli.game_options import (
    SCENARIO_HELP,
    Bag,
    Records,
    StoryCards,
    Tallies,
    Weaknesses,
    open_decks,
    read_background,
    warn_if_illegal,
)
from arkham.content import find_scenario
from arkham.content.scenarios.base import UnknownScenarioError
from arkham.errors import ArkhamError
from arkham.sim.pairing import with_swaps
from arkham.sim.players import DEFAULT_BOT
from arkham.sim.reports.comparison import Comparison
from arkham.sim.reports.contrasts import page_of
from arkham.sim.running import Run
from arkham.sim.subjects import Terms, campaign_named, prepare_pair
from arkham.sim.tallies import PairTally

_USUAL_SCENARIO = "the-gathering"
_SWAP_HELP = 'Make deck B from A: every copy, or so many as in "1x Knife=Machete". NEW may be "nothing". Repeatable.'


def compare(
    names: Annotated[list[str], typer.Argument(metavar="[SCENARIO] A [B]", help="Two decks, or one with --swap.")],
    swaps: Annotated[list[str] | None, typer.Option("--swap", metavar="OLD=NEW", help=_SWAP_HELP)] = None,
    scenario: Annotated[
        str | None, typer.Option("--scenario", metavar="NAME", help=f"{SCENARIO_HELP} Default: {_USUAL_SCENARIO}.")
    ] = None,
    partners: Annotated[
        list[str] | None, typer.Option("--partner", metavar="DECK", help="A deck that plays beside both. Repeatable.")
    ] = None,
    games: runs.Games = 200,
    bot: runs.BotName = DEFAULT_BOT,
    difficulty: runs.Level = None,
    seed: runs.Seed = None,
    weaknesses: Weaknesses = None,
    records: Records = None,
    tallies: Tallies = None,
    bag: Bag = None,
    story_cards: StoryCards = None,
    independent: Annotated[bool, typer.Option("--independent", help="Give each deck luck of its own.")] = False,
    skip_unplayable: Annotated[bool, typer.Option("--skip-unplayable", hidden=True)] = False,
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
    """Play two decks on the same luck, and say whether one wins more. Each plays --games games."""
    if skip_unplayable:
        raise ArkhamError("compare takes no --skip-unplayable: decks with cards left out are not the decks compared.")
    if scenario is None and _is_scenario(names[0]):
        scenario, *names = names
    if len(names) != (1 if swaps else 2):
        raise ArkhamError("Give two decks, or one deck and a --swap OLD=NEW. A scenario may come before them.")
    others = open_decks(partners or [])
    a, *b = (open_decks([name], players=1 + len(others))[0] for name in names)
    if swaps:
        warn_if_illegal(with_swaps(a, swaps), 1 + len(others))
    terms = Terms(bot, difficulty, weaknesses or (), read_background(records, tallies, bag, story_cards), check)
    job, *subjects = prepare_pair(
        scenario or _USUAL_SCENARIO, a, b[0] if b else None, swaps or (), others, terms, same_luck=not independent
    )
    presenter = runs.Presenter(subjects, runs.Outputs(as_json, html, csv, cards_csv, replays, force), check=check)
    if replay is not None:
        presenter.retell(job, replay, checkpoint)
        return
    run = Run(job, PairTally(), games, seed, checkpoint)
    presenter.run(
        run, workers, cluster, lambda: Comparison(subjects, run.tally, run.seed, run.games, not independent), page_of
    )


def _is_scenario(name: str) -> bool:
    try:
        find_scenario(name)
    except UnknownScenarioError:
        return campaign_named(name) is not None
    return True
