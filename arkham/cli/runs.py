"""What `simulate` and `compare` share: their options, and seeing a run through to its reports."""

import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import typer

from arkham.catalog.campaigns import scenario_facts
from arkham.cli.charts import print_page
from arkham.cli.files import refuse_to_replace, write_new
from arkham.cli.output import FAULT_FOUND, INTERRUPTED, print_json, say, warn
from arkham.errors import ArkhamError
from arkham.sim.bots import BOTS
from arkham.sim.jobs import Job
from arkham.sim.processes import MOST_WORKERS
from arkham.sim.reports.comparison import Comparison
from arkham.sim.reports.html import OPENING, html_of
from arkham.sim.reports.pages import Page
from arkham.sim.reports.report import Report
from arkham.sim.reports.sheets import CARDS_HEADER, GAMES_HEADER, GameSheet, cards_csv
from arkham.sim.results import Result, last_line
from arkham.sim.running import MOST_GAMES, Run
from arkham.sim.subjects import Subject
from arkham.sim.tallies import Pair

R = TypeVar("R", Report, Comparison)

_FAILURES_SHOWN = 5

Games = Annotated[int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many games to play.")]
BotName = Annotated[str, typer.Option("--bot", metavar="NAME", help=f"Who plays: {', '.join(BOTS)}.")]
Level = Annotated[
    str | None, typer.Option("--difficulty", metavar="LEVEL", help="easy, standard (the default), hard or expert.")
]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The first game's seed; the others follow it.")]
Workers = Annotated[
    int | None, typer.Option(min=1, max=MOST_WORKERS, metavar="N", help="How many processes. Default: one a core.")
]
ClusterAddress = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]
CheckpointFile = Annotated[
    Path | None,
    typer.Option("--checkpoint", metavar="FILE", help="Keep the totals here. The same command then goes on from them."),
]
Check = Annotated[bool, typer.Option("--check", help="Test the engine's invariants at every decision. Slow.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
HtmlFile = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Write the report as one web page.")]
GamesCsv = Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row for each game.")]
CardsCsv = Annotated[Path | None, typer.Option("--cards-csv", metavar="FILE", help="Write a row for each card.")]
ReplaySeed = Annotated[
    int | None, typer.Option("--replay", metavar="SEED", help="Play only the game with this seed, and print its log.")
]
ReplaysFolder = Annotated[
    Path | None,
    typer.Option("--replays", metavar="FOLDER", help="Write replay files here: of failed games, or of --replay's."),
]


class Outputs(NamedTuple):
    as_json: bool
    html: Path | None
    csv: Path | None
    cards_csv: Path | None
    replays: Path | None
    force: bool


class Presenter:
    def __init__(self, subjects: Sequence[Subject], outputs: Outputs, *, check: bool) -> None:
        self._subjects, self._outputs, self._check = subjects, outputs, check
        self._failures = 0

    def run(
        self,
        run: Run[Any],
        workers: int | None,
        cluster: str | None,
        report: Callable[[], R],
        page: Callable[[R], Page],
    ) -> None:
        """However the run ends, what it has played is reported."""
        if cluster is not None and workers is not None:
            raise ArkhamError("A cluster has its own workers, so --cluster takes no --workers.")
        self._claim_files(run)
        for line in self._subjects[0].left_out if self._outputs.as_json else ():
            warn(line)
        if done := run.tally.games:
            warn(f"Going on from {run.checkpoint}, with {done} of {run.games} played.")
        try:
            self._play(run, workers, cluster)
        except (KeyboardInterrupt, ArkhamError) as stop:
            if run.tally.games > done or isinstance(stop, KeyboardInterrupt):
                self._publish(report(), page)
                how = "the same command" if run.checkpoint else f"--seed {run.seed + run.tally.games}"
                warn(f"Stopped after {run.tally.games} of {run.games}. To play the rest, use {how}.")
            if isinstance(stop, ArkhamError):
                raise
            raise typer.Exit(INTERRUPTED) from None
        self._publish(found := report(), page)
        if found.errors:
            raise typer.Exit(FAULT_FOUND)

    def retell(self, job: Job[Any], seed: int, checkpoint: Path | None) -> None:
        from arkham.sim.retelling import keep_replay, log_of  # Few runs need replays.

        outputs = self._outputs
        if any([outputs.as_json, outputs.html, outputs.csv, outputs.cards_csv, checkpoint]):
            raise ArkhamError("--replay prints one game's log, so it takes no --json, report file or --checkpoint.")
        results = _results_in(job(seed, with_courses=True))
        for subject, result in zip(self._subjects, results, strict=True):
            for line in subject.left_out:
                say(line)
            for course in result.courses:
                say(f"== {scenario_facts(course.plan.scenario).title}: {subject.entrants[0].deck_name} ==")
                for entry in log_of(course):
                    say("  " * entry.depth + entry.text)
                if outputs.replays is not None:
                    warn(f'Kept: arkham replay "{keep_replay(course, outputs.replays, audited=self._check)}"')
            if result.error is None:
                say(f"Seed {seed}: {result.outcome}, which is {'' if result.won else 'not '}a win.")
            for line in (result.error or "").splitlines():
                warn(line)
        if any(result.error for result in results):
            raise typer.Exit(FAULT_FOUND)

    def _claim_files(self, run: Run[Any]) -> None:
        """A file that cannot be written must be found out before the games, not after."""
        outputs = self._outputs
        named = (outputs.html, outputs.csv, outputs.cards_csv)
        paths = [each.resolve() for each in (run.checkpoint, *named) if each is not None]
        if len(set(paths)) < len(paths):
            raise ArkhamError("Give the checkpoint and each report a file of its own.")
        for path, opening in zip(named, (OPENING, GAMES_HEADER, CARDS_HEADER), strict=True):
            if path is None:
                continue
            try:
                refuse_to_replace(path, outputs.force or (run.is_resumed and _starts_with(path, opening)))
                path.parent.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=path.parent).close()
            except OSError as error:
                raise ArkhamError(f"{path} cannot be written: {error.strerror}.") from error

    def _play(self, run: Run[Any], workers: int | None, cluster: str | None) -> None:
        with ExitStack() as stack:
            sheet = None
            if self._outputs.csv is not None:
                sheet = GameSheet(self._outputs.csv, self._subjects, run.seed, run.tally.games)
                stack.enter_context(closing(sheet))
            advance = stack.enter_context(_progress_bar(run.tally.games, run.games))

            def take(found: Result | Pair) -> None:
                results = _results_in(found)
                if sheet is not None:
                    sheet.add(results)
                for result in results:
                    if result.error is not None:
                        self._tell_of_failure(result, result.error)
                advance()

            run.play(workers, cluster, take)

    def _tell_of_failure(self, result: Result, error: str) -> None:
        from arkham.sim.retelling import keep_replay  # Few runs need replays.

        self._failures += 1
        if self._failures <= _FAILURES_SHOWN:
            unit = "game" if self._subjects[0].guide is None else "campaign"
            warn(f"The {unit} with seed {result.seed} failed: {last_line(error)}")
            for course in result.courses:
                try:
                    path = keep_replay(course, self._outputs.replays, audited=self._check)
                    warn(f'  To see how: arkham replay "{path}"')
                except ArkhamError as refusal:
                    warn(f"  No replay was kept: {refusal}")

    def _publish(self, report: R, page_of: Callable[[R], Page]) -> None:
        """The files come first, since a reader that closes the pipe ends the printing."""
        outputs = self._outputs
        try:
            if outputs.html is not None:
                write_new(outputs.html, html_of(page_of(report)), force=True)
            if outputs.cards_csv is not None:
                reports = [report] if isinstance(report, Report) else [report.a, report.b]
                write_new(outputs.cards_csv, cards_csv(reports), force=True)
        finally:
            if outputs.as_json:
                print_json(report.as_dict())
            else:
                print_page(page_of(report))


def _results_in(found: Result | Pair) -> Sequence[Result]:
    return found if isinstance(found, Pair) else [found]


def _starts_with(path: Path, opening: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(opening)) == opening.encode()


@contextmanager
def _progress_bar(done: int, total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "Ctrl-C gives the results so far"
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=4) as progress:
        task = progress.add_task("", total=total, completed=done)
        yield lambda: progress.advance(task)
