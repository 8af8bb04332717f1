"""Results as CSV, in which no text can act as a spreadsheet's formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from arkham.errors import ArkhamError
from arkham.printable import printable
from arkham.sim.reports.cards import CardUse
from arkham.sim.reports.report import Report
from arkham.sim.results import Result, last_line
from arkham.sim.subjects import Subject

_GAME_COLUMNS = (
    "seed,decks,bot,won,outcome,epilogue,rounds,score,experience,physical_trauma,mental_trauma,"
    "ended_by,source,actions,decisions,error,left_out"
)
GAMES_HEADER = f"{_GAME_COLUMNS}\n"
CARDS_HEADER = f"deck,{','.join(CardUse._fields)},bot,left_out\n"


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(_inert(cell) if isinstance(cell, str) else cell for cell in cells)
    return line.getvalue()


def _inert(text: str) -> str:
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text


def cards_csv(reports: Sequence[Report]) -> str:
    return CARDS_HEADER + "".join(
        _line([deck_names[use.investigator], *use, subject.bot, " ".join(subject.left_out)])
        for report in reports
        for subject in [report._subject]
        for deck_names in [{entrant.name: entrant.deck_name for entrant in subject.entrants}]
        for use in report._cards()
    )


class GameSheet:
    """A row for each result, written as it comes, so that memory stays flat."""

    def __init__(self, path: Path, subjects: Sequence[Subject], seed: int, games_done: int) -> None:
        """A run that is resumed keeps the rows of the games that its checkpoint counts, and no later ones."""
        self._path, self._subjects = path, subjects
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if games_done:
                self._cut(games_done * len(subjects), seed + games_done - 1)
            self._file = path.open("ab" if games_done else "wb", buffering=0)
        except OSError as error:
            raise self._unwritable(error) from error
        if not games_done:
            self._write(GAMES_HEADER)

    def add(self, results: Sequence[Result]) -> None:
        self._write("".join(_line(_row(*pair)) for pair in zip(self._subjects, results, strict=True)))

    def close(self) -> None:
        self._file.close()

    def _write(self, text: str) -> None:
        data = text.encode()
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            raise self._unwritable(error) from error

    def _cut(self, rows: int, last_seed: int) -> None:
        if self._path.exists():
            with self._path.open("r+b") as file:
                last = next(islice(iter(file.readline, b""), rows, None), b"")
                if last.startswith(f"{last_seed},".encode()) and last.endswith(b"\n"):
                    file.truncate(file.tell())
                    return
        raise ArkhamError(f"{self._path} lacks the rows of the games played so far, so this run cannot add to it.")

    def _unwritable(self, error: OSError) -> ArkhamError:
        return ArkhamError(f"{self._path} cannot be written: {error.strerror}.")


def _row(subject: Subject, result: Result) -> list[object]:
    """Experience and trauma are the lead's. A campaign has the rounds of all its scenarios."""
    lead = next((career for career in result.careers if career.name == subject.entrants[0].name), None)
    only = result.legs[0] if result.legs and subject.guide is None else None
    return [
        result.seed,
        " & ".join(entrant.deck_name for entrant in subject.entrants),
        subject.bot,
        None if result.won is None else int(result.won),
        result.outcome,
        result.epilogue,
        sum(leg.rounds for leg in result.legs) or None,
        only and only.score,
        *((None,) * 3 if lead is None else (lead.experience, lead.physical_trauma, lead.mental_trauma)),
        *((only and only.ending) or (None, None)),
        result.actions,
        result.decisions,
        result.error and last_line(result.error),
        " ".join(subject.left_out),
    ]
