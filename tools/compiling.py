"""Compile the engine with mypyc. It needs mypy, setuptools and, except for `check`, a C compiler.

    copy FOLDER          a runnable copy of the checkout with the engine compiled, which must play the same games
    extensions FOLDER    only the extension modules, as the wheel's build hook needs them
    check                translate to C and stop, which finds what mypyc refuses

Nothing is built in the checkout, where a stale extension module would hide every edit to its source.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
COMPILED = (
    *("kernel/*.py", "rules/**/*.py"),
    *("content/common/selectors.py", "content/common/weakness_pool.py"),
    *("game/invariants.py", "game/looking.py", "game/resampling.py", "game/timeline.py"),
    *("sim/bots/scale.py", "sim/bots/*/*.py"),
)
INTERPRETED = (
    "**/__init__.py",
    # Nothing to gain.
    *("kernel/native.py", "kernel/picking.py", "rules/can.py", "rules/declare.py", "rules/do.py", "rules/watching.py"),
    # `types.coroutine` needs real generators.
    *("kernel/decisions.py", "kernel/tasks.py"),
    # A compiled subclass of `Scenario` would be taken for the only one.
    "sim/bots/cards/laboratory.py",
    # It holds a script, whose docstrings are its text.
    "rules/keywords/veiled.py",
)
_COPIED = ("arkham", "campaigns", "cards", "docs", "examples", "tests", "tools", "pyproject.toml", "README.md")
_STAMP = ".compiled"
_GCC_AND_CLANG_FLAGS = (
    # The generated C is one very large file, and looking for things to warn of takes much of the time.
    *("-w", "-Wno-all", "-Wno-misleading-indentation"),
    # A fused multiply-add rounds differently from Python, which could change a bot's choice.
    "-ffp-contract=off",
)


def modules() -> list[str]:
    """The paths of the compiled modules, from the root of the checkout."""

    def matching(patterns: Sequence[str]) -> set[Path]:
        return {path for pattern in patterns for path in (ROOT / "arkham").glob(pattern)}

    return sorted(path.relative_to(ROOT).as_posix() for path in matching(COMPILED) - matching(INTERPRETED))


def translate(scratch: Path) -> list[Any]:
    """Write the C, and return the extensions to be built from it. Any error ends the process."""
    from mypyc.build import mypycify

    flags = ["--follow-imports=silent", "--ignore-missing-imports", "--no-warn-unused-configs"]
    with chdir(ROOT):
        return mypycify(
            [*flags, f"--cache-dir={scratch / 'cache'}", *modules()],
            opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
            debug_level="0",
            group_name="arkham.engine",
            target_dir=str(scratch / "c"),
        )


def build_extensions(folder: Path, scratch: Path) -> None:
    from setuptools import Distribution

    extensions = translate(scratch)
    for extension in extensions if os.name != "nt" else ():
        extension.extra_compile_args = [*extension.extra_compile_args, *_GCC_AND_CLANG_FLAGS]
    distribution = Distribution({"name": "arkham", "ext_modules": extensions})
    distribution.get_option_dict("build_ext").update(
        build_lib=(__name__, str(folder)), build_temp=(__name__, str(scratch / "objects"))
    )
    distribution.run_command("build_ext")


def copy_checkout(folder: Path) -> None:
    """An earlier copy is replaced."""
    if (folder / _STAMP).exists():
        shutil.rmtree(folder)
    elif folder.exists() and any(folder.iterdir()):
        sys.exit(f"{folder} is neither empty nor an earlier compiled copy.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _STAMP).touch()
    for name in _COPIED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, folder)


def _output(checkout: Path, *arguments: str) -> str:
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return subprocess.check_output([sys.executable, *arguments], cwd=checkout, env=environment, text=True)


def verify(folder: Path, games: int) -> None:
    if _output(folder, "-c", "from arkham.kernel.native import is_compiled; print(is_compiled())").strip() != "True":
        sys.exit(f"{folder} does not load the compiled modules.")
    ours, theirs = (_output(checkout, "tools/digest.py", f"--games={games}") for checkout in (ROOT, folder))
    if ours != theirs:
        sys.exit(f"The games differ.\nInterpreted:\n{ours}Compiled:\n{theirs}")
    print(f"{folder} is compiled, and plays {games} games of each scenario as the checkout does.")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    copying = commands.add_parser("copy")
    copying.add_argument("folder", type=Path)
    copying.add_argument("--games", type=int, default=30, help="how many of each scenario are compared")
    commands.add_parser("extensions").add_argument("folder", type=Path)
    commands.add_parser("check")
    options = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as scratch:
        if options.command == "check":
            translate(Path(scratch))
            print(f"mypyc accepts all {len(modules())} modules.")
            return
        folder = options.folder.resolve()
        if options.command == "copy":
            copy_checkout(folder)
        build_extensions(folder, Path(scratch))
    if options.command == "copy":
        verify(folder, options.games)


if __name__ == "__main__":
    main()
