"""`simulate` and `compare`, for Python."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from arkham.campaign import Campaign
from arkham.game.background import Background, SetupError
from arkham.sim.players import DEFAULT_BOT, BotMaker
from arkham.sim.reports.comparison import Comparison
from arkham.sim.reports.report import Report
from arkham.sim.running import Run
from arkham.sim.subjects import DeckSource, Terms, prepare, prepare_next, prepare_pair
from arkham.sim.tallies import PairTally, Tally

R = TypeVar("R", Report, Comparison)


class Stopped(KeyboardInterrupt):
    """Ctrl-C during a run. `report` has the results so far."""

    def __init__(self, report: Report | Comparison) -> None:
        super().__init__()
        self.report = report


def simulate(
    what: str | Campaign,
    decks: Sequence[DeckSource] = (),
    *,
    decks_b: Sequence[DeckSource] = (),
    upgrades: Sequence[str | Path] = (),
    side: str | None = None,
    games: int = 100,
    bot: str | BotMaker = DEFAULT_BOT,
    difficulty: str | None = None,
    seed: int | None = None,
    weaknesses: Sequence[str] = (),
    background: Background | None = None,
    skip_unplayable: bool = False,
    check: bool = False,
    workers: int | None = 1,
    cluster: str | None = None,
    checkpoint: str | Path | None = None,
) -> Report:
    """Play a scenario or a whole campaign, by name; or the next scenario of a `Campaign`, on the given `side`.

    `bot` is a name, or a function that takes a seed and returns a bot. `workers=None` uses every core.
    """
    terms = Terms(bot, difficulty, weaknesses, background, check, skip_unplayable)
    if isinstance(what, Campaign) and (decks or decks_b or upgrades):
        raise SetupError("A saved campaign has its own decks.")
    if not isinstance(what, Campaign) and side is not None:
        raise SetupError("A side is chosen only for the next scenario of a saved campaign.")
    lists = [upgrades] if isinstance(upgrades, str | Path) else upgrades
    job, subject = (
        prepare_next(what, side, terms) if isinstance(what, Campaign) else prepare(what, decks, decks_b, lists, terms)
    )
    run = Run(job, Tally(), games, seed, checkpoint)
    return _played(run, workers, cluster, lambda: Report(subject, run.tally, run.seed, run.games))


def compare(
    scenario: str,
    a: DeckSource,
    b: DeckSource | None = None,
    *,
    swaps: Sequence[str] = (),
    partners: Sequence[DeckSource] = (),
    games: int = 200,
    bot: str | BotMaker = DEFAULT_BOT,
    difficulty: str | None = None,
    seed: int | None = None,
    weaknesses: Sequence[str] = (),
    background: Background | None = None,
    same_luck: bool = True,
    check: bool = False,
    workers: int | None = 1,
    cluster: str | None = None,
    checkpoint: str | Path | None = None,
) -> Comparison:
    """Play `games` games with each deck. In place of `b`, `swaps` such as "Flashlight=Knife" make it from `a`."""
    terms = Terms(bot, difficulty, weaknesses, background, check)
    job, *subjects = prepare_pair(scenario, a, b, swaps, partners, terms, same_luck=same_luck)
    run = Run(job, PairTally(), games, seed, checkpoint)
    return _played(run, workers, cluster, lambda: Comparison(subjects, run.tally, run.seed, run.games, same_luck))


def _played(run: Run[Any], workers: int | None, cluster: str | None, report: Callable[[], R]) -> R:
    try:
        run.play(workers, cluster)
    except KeyboardInterrupt:
        raise Stopped(report()) from None
    return report()
