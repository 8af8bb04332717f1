"""When run.py sets up again. The installation itself is exercised by .ci/run."""

import sys

import pytest

import run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """Stand in for venv and pip, and record which were called."""
    steps = []

    def create(root):
        steps.append("create")
        run.program(root, "python").parent.mkdir(parents=True, exist_ok=True)
        run.program(root, "python").touch()

    def install(root, *, dev):
        steps.append("install dev" if dev else "install")
        run.program(root, "arkham").touch()

    (tmp_path / "pyproject.toml").write_text("one", encoding="utf-8")
    monkeypatch.setattr(run, "create", create)
    monkeypatch.setattr(run, "install", install)
    monkeypatch.setattr(run, "is_usable", lambda root: run.program(root, "python").exists())
    return steps


def test_each_kind_of_installation_happens_once(tmp_path, steps):
    for dev in (False, False, True, True, False):
        run.prepare(tmp_path, dev=dev)
    assert steps == ["create", "install", "install dev"]


def test_a_changed_project_is_installed_again_with_its_extras(tmp_path, steps):
    run.prepare(tmp_path, dev=True)
    (tmp_path / "pyproject.toml").write_text("two", encoding="utf-8")
    run.prepare(tmp_path, dev=False)
    assert steps == ["create", "install dev", "install dev"]


def test_a_lost_interpreter_is_replaced(tmp_path, steps):
    run.prepare(tmp_path, dev=False)
    run.program(tmp_path, "python").unlink()
    run.prepare(tmp_path, dev=False)
    assert steps == ["create", "install"] * 2


def test_a_failed_installation_is_tried_again(tmp_path, steps, monkeypatch):
    def fail(root, *, dev):
        raise run.SetupError("offline")

    run.prepare(tmp_path, dev=False)
    with monkeypatch.context() as patch:
        patch.setattr(run, "install", fail)
        with pytest.raises(run.SetupError):
            run.prepare(tmp_path, dev=True)
    run.prepare(tmp_path, dev=False)
    assert steps == ["create", "install", "install"]


def test_a_half_made_environment_is_not_usable(tmp_path):
    (tmp_path / ".venv").mkdir()
    assert not run.is_usable(tmp_path)


def test_an_old_python_is_told_so(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        status = run.main(["play"])
    assert status == 2
    assert "3.11 or newer, and this is Python 3.9" in capsys.readouterr().err
