"""Run arkham from a checkout, on a machine that has only Python.

    python tools/run.py play ...    any arkham command
    python tools/run.py test ...    all the tests, or pytest with the arguments given

The first run makes .venv and installs into it; later runs start at once.
"""

# Keeps the annotations harmless on the old Pythons that must reach the version message.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
WHOLE_SUITE = ["--quiet", "--numprocesses=auto", "--maxprocesses=4", "--every-ability"]


class SetupError(Exception):
    """The environment could not be prepared."""


def program(root: Path, name: str) -> Path:
    return root / ".venv" / "Scripts" / f"{name}.exe" if os.name == "nt" else root / ".venv" / "bin" / name


def prepare(root: Path, *, dev: bool) -> None:
    """Make .venv and install into it, unless that was already done for this pyproject.toml in this place."""
    stamp = root / ".venv" / "arkham-installed"
    project = hashlib.sha256(os.fsencode(root) + (root / "pyproject.toml").read_bytes()).hexdigest()
    installed = stamp.read_text(encoding="utf-8").split() if stamp.exists() else []
    is_whole = program(root, "python").exists() and program(root, "arkham").exists()
    if is_whole and project in installed and (not dev or "dev" in installed):
        return

    dev = dev or "dev" in installed
    # The stamp goes first and comes back last, so an interrupted set-up is never taken for a finished one.
    stamp.unlink(missing_ok=True)
    if not is_usable(root):
        create(root)
    install(root, dev=dev)
    stamp.write_text(f"{project} dev" if dev else project, encoding="utf-8")


def is_usable(root: Path) -> bool:
    probe = f"import sys, pip.__main__; sys.exit(sys.version_info < {OLDEST_PYTHON} or sys.prefix == sys.base_prefix)"
    try:
        return subprocess.run([str(program(root, "python")), "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def create(root: Path) -> None:
    print("Creating .venv ...", file=sys.stderr)
    if not run_aside([sys.executable, "-m", "venv", "--clear", str(root / ".venv")], root):
        raise SetupError("Could not create .venv. On Debian or Ubuntu, install the python3-venv package first.")


def install(root: Path, *, dev: bool) -> None:
    print("Installing into .venv (needed once) ...", file=sys.stderr)
    pip = [str(program(root, "python")), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if not run_aside([*pip, "install", "--editable", ".[dev]" if dev else "."], root):
        raise SetupError("pip could not install the project; see its message above, then run this again.")


def run_aside(command: list[str], root: Path) -> bool:
    """Run a set-up step off the standard streams, which belong to the user's command."""
    return subprocess.run(command, cwd=root, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def hand_over(command: list[str]) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process, so wait for the child and leave Ctrl+C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command).returncode


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        print(f"arkham needs Python 3.11 or newer, and this is Python {found}.", file=sys.stderr)
        return 2
    testing = arguments[:1] == ["test"]
    try:
        prepare(ROOT, dev=testing)
    except (SetupError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("Set-up was interrupted; run this again to finish it.", file=sys.stderr)
        return 130
    if testing:
        os.chdir(ROOT)
        return hand_over([str(program(ROOT, "python")), "-m", "pytest", *(arguments[1:] or WHOLE_SUITE)])
    return hand_over([str(program(ROOT, "arkham")), *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
