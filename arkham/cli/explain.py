"""`arkham explain`."""

from dataclasses import asdict
from typing import Annotated

import typer

from arkham.cli.output import FAULT_FOUND, print_json, say
from arkham.cli.verify import CASE_HELP
from arkham.testing.cases import explaining
from arkham.testing.cases.finding import find_all


def explain(
    case: Annotated[str, typer.Argument(metavar="CASE", help=CASE_HELP)],
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of trees as JSON.")] = False,
) -> None:
    """Show how a case resolves: its events, windows, abilities and modifiers, each inside what caused it."""
    explained = [explaining.explain(document) for document in find_all(case)]
    if as_json:
        print_json([{"passed": result.passed, "message": result.message, **asdict(tree)} for tree, result in explained])
    else:
        for position, (tree, result) in enumerate(explained):
            # The tree has the log in it already.
            failure = [] if result.passed else ["", *result.message.partition("\nLog:")[0].split("\n")]
            for line in [*[""][:position], *tree.lines(), *failure]:
                say(line)
    if not all(result.passed for _, result in explained):
        raise typer.Exit(FAULT_FOUND)
