"""Files as people save them, and files made to do harm."""

from pathlib import Path

import pytest

from arkham.testing import verify
from arkham.testing.cases.document import CaseError, parse_documents

CASE = """\
title: Umôrdhoth is massive
investigators:
  - name: 01001
    in_play: [Machete]
enemies: [Umôrdhoth]
expect:
  Roland: {engaged_with: Umôrdhoth}
"""
BOMB = "a: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    "data",
    [
        CASE.encode("utf-8-sig"),
        CASE.encode("utf-16"),
        CASE.encode("utf-16-be"),
        CASE.encode("cp1252"),
        CASE.replace("\n", "\r\n").encode(),
        CASE.upper().encode(),
        CASE.replace("in_play", "In-Play").encode(),
        f"```yaml\n{CASE}```\n".replace(" ", "\xa0").encode(),
        f"\n# A title\n\n---\n{CASE}---\n\n".encode(),
    ],
    ids=["BOM", "UTF-16", "no BOM", "ANSI", "CRLF", "capitals", "hyphen", "web page", "blank documents"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(result, data):
    assert result(data).message == ""


def test_every_scalar_stays_text():
    [document] = parse_documents("[01001, No, +1, 1e3, 2026-01-01, ~, '~']", Path())

    assert document.data == ["01001", "No", "+1", "1e3", "2026-01-01", "", "~"]


def test_a_position_can_be_shared_by_an_anchor(case_file):
    shared = "investigators: [&roland {name: Roland Banks, clues: 2}]\nexpect: {Roland: {clues: 2}}\n"
    merged = "investigators: [{<<: *roland, clues: 3}]\nexpect: {Roland: {clues: 3}}\n"

    assert [result.status for result in verify(case_file(f"{shared}---\n{merged}"))] == ["passed", "passed"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (BOMB, 5, "more than 50,000 values"),
        ("a: &a [*a]", 1, "no finished &a"),
        ("[" * 25 + "]" * 25, 1, "nested more than 20 deep"),
        ("[" * 100_000, 1, "nest"),
        ("a: 1\nb: !!python/object/apply:os.getcwd []", 2, "no use for YAML tags"),
        ("? [a]\n: b", 1, "a key must be plain text"),
        ("a: " + "x" * 2_001, 1, "over 2,000 characters"),
        ("title: a\nsteps: []\nTitle: b", 3, "'Title' is given twice. Put a line of ---"),
        ("steps:\n  - fight: a\n    fight: b", 3, "Start each step with a dash"),
        ("steps:\n\t- draw", 2, "spaces, not tabs"),
        ("a: [b\nc: d", 2, "not valid YAML"),
        ("a: {<<: b}", 1, "takes one mapping"),
        ("a: \x7f", None, "control character"),
        ("# Only a comment", None, "holds no case"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_is_refused_with_its_line(text, line, cause):
    with pytest.raises(CaseError, match=cause) as raised:
        parse_documents(text, Path("case.yaml"))

    assert raised.value.line == line


@pytest.mark.parametrize(
    ("data", "cause"), [(b"#" * 1_000_001, "over 1 MB"), (b"\x89PNG\0\1", "not a text file")], ids=["large", "binary"]
)
def test_a_file_that_is_no_case_is_refused(result, data, cause):
    assert cause in result(data).message


def test_a_folder_means_its_yaml_files_but_not_the_hidden_ones(case_file, tmp_path):
    for name in ("b.YML", "deeper/a.yaml", ".github/ci.yaml", "notes.txt"):
        case_file(CASE, name)

    assert [result.path.name for result in verify(tmp_path)] == ["b.YML", "a.yaml"]


def test_an_empty_folder_or_a_missing_file_is_an_error(tmp_path):
    empty, missing = verify(tmp_path, tmp_path / "gone.yaml")

    assert "holds no file that ends in .yaml" in empty.message
    assert (missing.status, "cannot be read" in missing.message) == ("error", True)


@pytest.mark.parametrize(("wanted", "lines"), [("MASSIVE", [1]), ("umôrdhoth", [1, 9]), ("12", [9])])
def test_cases_are_picked_by_title_or_line(case_file, wanted, lines):
    path = case_file(f"{CASE}---\n{CASE.replace('massive', 'large')}")

    assert [result.line for result in verify(f"{path}::{wanted}")] == lines
