"""Build the wheel, install it in a new environment, and play with it from outside the checkout."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SIMULATE = "simulate waking-nightmare --deck roland-banks --games 3 --bot random --check --json"
PLAY = "play beyond-the-gates-of-sleep --deck tony-morgan --seed 1 --plain"
IS_COMPILED = "from arkham.kernel.native import is_compiled; print(is_compiled())"
TIMEOUT_SECONDS = 1800


class CheckError(Exception):
    """The installed package does not work."""


def run(command: list[str | Path], folder: Path, answers: str = "") -> str:
    # Without PYTHONPATH, nothing can be imported from the checkout by accident.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {"ARKHAM_HOME": str(folder / "home"), "PYTHONUTF8": "1"}
    result = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        input=answers,
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT_SECONDS,
    )
    if result.returncode != 0:
        shown = " ".join(map(str, command))
        raise CheckError(f"{shown} exited with {result.returncode}:\n{result.stdout[-2000:]}{result.stderr[-4000:]}")
    return result.stdout


def build_wheel(folder: Path) -> Path:
    # With no --wheel, build goes by way of the source archive, so that is checked too.
    run([sys.executable, "-m", "build", "--outdir", folder / "dist", ROOT], folder)
    return next((folder / "dist").glob("*.whl"))


def install(requirement: str | Path, folder: Path) -> Path:
    """Install into a new environment, and return its arkham command."""
    run([sys.executable, "-m", "venv", folder / "venv"], folder)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run([programs / "python", "-m", "pip", "install", requirement], folder)
    return programs / "arkham"


def check_simulation(output: str) -> None:
    try:
        report = json.loads(output)
    except ValueError as error:
        raise CheckError(f"arkham {SIMULATE} did not print JSON: {output[:500]!r}") from error
    if (report.get("games"), report.get("errors")) != (3, 0):
        raise CheckError(f"arkham {SIMULATE} should play 3 games with 0 errors, but printed {output}")


def check_play(unanswered: str, answered: str) -> None:
    if "Tony Morgan" not in answered:
        raise CheckError(f"arkham {PLAY} never showed the investigator:\n{answered[-2000:]}")
    if len(answered.splitlines()) <= len(unanswered.splitlines()):
        raise CheckError(f"arkham {PLAY} got no further with answers than without:\n{answered[-2000:]}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install the last commit from a git URL instead")
    parser.add_argument("--compiled", action="store_true", help="with the engine compiled, which takes minutes")
    options = parser.parse_args()
    os.environ["HATCH_BUILD_HOOKS_ENABLE"] = "1" if options.compiled else "0"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        try:
            arkham = install(f"git+{ROOT.as_uri()}" if options.git else build_wheel(folder), folder)
            if run([arkham.with_name("python"), "-c", IS_COMPILED], folder).strip() != str(options.compiled):
                raise CheckError(f"the installed engine is {'not ' * options.compiled}compiled")
            check_simulation(run([arkham, *SIMULATE.split()], folder))
            play: list[str | Path] = [arkham, *PLAY.split()]
            check_play(run(play, folder), run(play, folder, answers="1\n" * 40))
        except (CheckError, OSError, subprocess.TimeoutExpired) as error:
            print(error, file=sys.stderr)
            return 1
    print("The installed package simulates and plays.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
