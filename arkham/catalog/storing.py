"""Writing files so that a failure leaves the earlier ones whole."""

import os
from collections.abc import Mapping
from pathlib import Path


def replace_files(texts: Mapping[Path, str]) -> None:
    """Write every file beside its place, and only then move them in, in the order given."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.part") for path in texts}
    started = []
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as file:
                started.append(draft)
                file.write(texts[path])
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in started:
            draft.unlink(missing_ok=True)
