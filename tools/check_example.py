"""Install the example plugin in a temporary place, and use it from outside the checkout, as its author would."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parent.parent / "examples" / "lamplighter"
GAME = "lights-out --deck deck.txt --seed 1"


def run(folder: Path, command: str, *, site: Path | None, status: int = 0, answers: str = "") -> str:
    paths = [str(site or ""), os.environ.get("PYTHONPATH", "")]
    environment = os.environ | {"ARKHAM_HOME": str(folder / "home"), "PYTHONPATH": os.pathsep.join(filter(None, paths))}
    result = subprocess.run(
        [sys.executable, "-m", *command.split()],
        cwd=folder,
        env=environment,
        input=answers,
        capture_output=True,
        encoding="utf-8",
    )
    require(result.returncode == status, f"{command} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stderr if status else result.stdout


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(fault)


def check(folder: Path) -> None:
    site = folder / "site"
    shutil.copytree(EXAMPLE, folder / "project")
    run(folder, "pip install --no-deps --target site ./project", site=None)
    for name in ("deck.txt", "tests"):
        shutil.move(folder / "project" / name, folder)
    shutil.rmtree(folder / "project")

    [verdict] = json.loads(run(folder, "arkham deck check deck.txt --json", site=site))
    require(verdict["valid"], f"The example's deck is not legal: {verdict}")
    shown = run(folder, f"arkham play {GAME} --plain --save game.json", site=site, answers="1\n" * 10)
    require("Wick Lane" in shown, f"The game never showed its first location:\n{shown}")
    report = json.loads(run(folder, f"arkham simulate {GAME} --games 4 --workers 2 --check --json", site=site))
    require((report["games"], report["errors"]) == (4, 0), f"The simulation went wrong: {report}")
    run(folder, "arkham fuzz lights-out --card 95001 --games 2 --seed 1", site=site)
    run(folder, "pytest tests", site=site)
    refusal = run(folder, "arkham play --resume game.json", site=None, status=2)
    require("arkham-lamplighter" in refusal, f"The save does not name the plugin that it needs: {refusal}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(temporary))
    print("The example plugin installs, checks, plays, simulates and passes its tests.")
