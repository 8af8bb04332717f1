"""`arkham verify`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arkham.catalog.storing import replace_files
from arkham.cli.output import BAD_INPUT, FAULT_FOUND, print_json, say, warn
from arkham.errors import ArkhamError
from arkham.rules.log import counted
from arkham.testing.cases import verifying
from arkham.testing.cases.finding import SUFFIXES
from arkham.testing.cases.junit import junit_xml
from arkham.testing.cases.model import json_schema

CASE_HELP = "A case file. Add ::WORDS to pick cases by their titles, or ::LINE to pick the one at a line."


def _print_schema(wanted: bool) -> None:
    if wanted:
        print_json(json_schema())
        raise typer.Exit


def verify(
    sources: Annotated[list[str], typer.Argument(metavar="CASE-or-FOLDER", help=CASE_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write the results as JUnit XML.")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Also list the cases that pass.")] = False,
    schema: Annotated[
        bool,
        typer.Option(
            "--schema", help="Print the JSON Schema of a case and exit.", callback=_print_schema, is_eager=True
        ),
    ] = False,
) -> None:
    """Run case files. The exit status is 1 if a case fails, and 2 if a file has a mistake in it."""
    if junit is not None and junit.suffix.lower() in SUFFIXES:
        raise ArkhamError(f"--junit takes the name of the report to write, and {junit} looks like a case file.")
    results = verifying.verify(*sources)
    errors = [result for result in results if result.status == "error"]
    passed = sum(result.passed for result in results)
    for result in errors:
        warn(result.message)
    if as_json:
        cases = [asdict(result) | {"path": str(result.path)} for result in results]
        print_json({"passed": passed, "failed": len(results) - passed, "errors": len(errors), "cases": cases})
    elif len(errors) < len(results):
        _report(results, verbose)
        unusable = f", {len(errors)} could not be run" if errors else ""
        say(
            f"{counted(len(results), 'case')}: {passed} passed, {len(results) - passed - len(errors)} failed{unusable}."
        )
    if junit is not None:
        try:
            replace_files({junit: junit_xml(results)})
        except OSError as error:
            raise ArkhamError(f"{junit} cannot be written: {error.strerror}.") from error
    if passed < len(results):
        raise typer.Exit(BAD_INPUT if errors else FAULT_FOUND)


def _report(results: list[verifying.CaseResult], verbose: bool) -> None:
    for result in results:
        if result.status == "failed":
            say(f"FAILED  {result.title}")
            for line in result.message.split("\n"):
                say(f"  {line}")
            say()
        elif result.passed and verbose:
            say(f"passed  {result.title}")
