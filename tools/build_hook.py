"""Hatch's hook for a wheel with the engine compiled. It is off unless HATCH_BUILD_HOOKS_ENABLE is 1."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompilingHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("An editable install cannot be compiled. Use `python tools/compiling.py copy FOLDER`.")
        self._built = TemporaryDirectory()
        folder = Path(self._built.name)
        subprocess.run([sys.executable, Path(self.root, "tools", "compiling.py"), "extensions", folder], check=True)
        extensions = {str(path): path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
        build_data["force_include"].update(extensions)
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._built.cleanup()
