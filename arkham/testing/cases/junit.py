"""Results as JUnit XML, which CI services read."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from xml.etree import ElementTree

from arkham.testing.cases.verifying import CaseResult

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit_xml(results: Sequence[CaseResult]) -> str:
    """A suite for each file."""
    root = ElementTree.Element("testsuites", _totals("arkham verify", results))
    for path, grouped in groupby(results, lambda result: result.path.as_posix()):
        cases = list(grouped)
        suite = ElementTree.SubElement(root, "testsuite", _totals(path, cases))
        for result in cases:
            where = {"classname": path, "file": path, "line": str(result.line)}
            case = ElementTree.SubElement(suite, "testcase", where, name=result.title, time=f"{result.seconds:.3f}")
            if not result.passed:
                tag = "failure" if result.status == "failed" else "error"
                ElementTree.SubElement(case, tag, message=result.message.splitlines()[0]).text = result.message
    ElementTree.indent(root)
    text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'


def _totals(name: str, results: Sequence[CaseResult]) -> dict[str, str]:
    counts = Counter(result.status for result in results)
    return {
        "name": name,
        "tests": str(len(results)),
        "failures": str(counts["failed"]),
        "errors": str(counts["error"]),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
