"""Run the table tests, list what they leave out of arkham/rules, and fail if they take under 95% of its branches.

    python tools/check_branches.py [ARGUMENTS FOR PYTEST]

The total in coverage.py's own report mixes statements with branches, and so flatters. The last line is branches alone.
"""

import json
import sys
import tempfile
from pathlib import Path

import pytest
from coverage import Coverage

from mutate import LEFT_OUT, TESTS

TARGET = 0.95


def main(arguments: list[str]) -> int:
    coverage = Coverage(data_file=None, branch=True, source=["arkham/rules"])
    with coverage.collect():
        status = pytest.main(["-q", LEFT_OUT, *(arguments or TESTS)])
    coverage.report(show_missing=True, skip_covered=True)
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "coverage.json")
        coverage.json_report(outfile=str(report))
        totals = json.loads(report.read_text(encoding="utf-8"))["totals"]
    taken, branches = totals["covered_branches"], totals["num_branches"]
    print(f"Branches: {taken} of {branches} taken ({taken / branches:.1%})")
    return int(status) or int(taken < TARGET * branches)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
