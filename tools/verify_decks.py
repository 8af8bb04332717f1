"""Compare verdicts and prices with a folder of decks whose results are known. See docs/decks.md."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from arkham.decks import check_deck, export_deck, load_deck, parse_deck, price_upgrade
from arkham.errors import ArkhamError


class ExpectedVerdict(BaseModel):
    file: str
    valid: bool
    why: str = ""


class ExpectedPrice(BaseModel):
    before: str
    after: str
    xp: int
    why: str = ""


class Expected(BaseModel):
    """expected.json"""

    validation: list[ExpectedVerdict]
    upgrades: list[ExpectedPrice]


class Result(NamedTuple):
    file: str
    expected: str
    found: str
    explanation: list[str]


def verdict_result(folder: Path, case: ExpectedVerdict) -> Result:
    verdict = check_deck(load_deck(folder / case.file))
    words = {True: "legal", False: "illegal"}
    reasons = [case.why, *(problem.message for problem in verdict.problems)]
    return Result(case.file, words[case.valid], words[verdict.valid], reasons)


def price_result(folder: Path, case: ExpectedPrice) -> Result:
    upgrade = price_upgrade(load_deck(folder / case.before), load_deck(folder / case.after))
    reasons = [case.why, *(f"{step.xp} {step.message}" for step in upgrade.steps)]
    return Result(case.after, str(case.xp), str(upgrade.xp), reasons)


def export_results(folder: Path, files: list[str]) -> Iterator[Result]:
    """JSON must read back as an equal deck, and text as one with the same problems."""
    for file in files:
        deck = load_deck(folder / file)
        from_json, from_text = (parse_deck(export_deck(deck, form)).deck for form in ("json", "text"))
        is_same = from_json == deck and check_deck(from_text).problems == check_deck(deck).problems
        yield Result(f"{file} (exported)", "unchanged", "unchanged" if is_same else "changed", [])


def results(folder: Path) -> dict[str, list[Result]]:
    try:
        expected = Expected.model_validate_json((folder / "expected.json").read_bytes())
    except (OSError, ValidationError) as error:
        raise ArkhamError(f"{folder / 'expected.json'}: cannot be used: {' '.join(str(error).split())}") from error
    published = [f"published/{path.name}" for path in sorted(folder.glob("published/*.json"))]
    return {
        "verdicts": [verdict_result(folder, case) for case in expected.validation],
        "prices": [price_result(folder, case) for case in expected.upgrades],
        "published decks": [verdict_result(folder, ExpectedVerdict(file=file, valid=True)) for file in published],
        "exports": list(export_results(folder, [*(case.file for case in expected.validation), *published])),
    }


def report(groups: dict[str, list[Result]], overruled: dict[str, str]) -> bool:
    """Print every difference, and say whether each result is as expected or as overruled."""
    if unused := overruled.keys() - {result.file for group in groups.values() for result in group}:
        raise ArkhamError(f"--overrule names no case in the folder: {', '.join(sorted(unused))}")
    passed = True
    for title, group in groups.items():
        print(f"{sum(result.found == result.expected for result in group)} of {len(group)} {title} as expected")
        for result in group:
            wanted = overruled.get(result.file, result.expected)
            if result.found != wanted or wanted != result.expected:
                status = "overruled" if result.found == wanted else f"FAILED, should be {wanted}"
                print(f"  {result.file}: expected {result.expected}, found {result.found} ({status})")
                print("".join(f"      {line}\n" for line in result.explanation if line), end="")
            passed &= result.found == wanted
    return passed


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds expected.json, the decks that it names, and published/")
    parser.add_argument(
        "--overrule",
        action="append",
        default=[],
        metavar="FILE=RESULT",
        help="require another result (legal, illegal or a price) where the rules contradict the folder",
    )
    options = parser.parse_args(arguments)
    overruled = {file: result for file, _, result in (each.partition("=") for each in options.overrule)}
    try:
        return 0 if report(results(options.folder), overruled) else 1
    except ArkhamError as error:
        print(error, file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
