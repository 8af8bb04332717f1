"""Make docs/screenshot.svg, by running the text UI."""

import asyncio
import os
import re
import tempfile
from pathlib import Path

from piloting import LARGE, playing, unsaved
from snapshots import hospital

PATH = Path(__file__).parent.parent / "docs" / "screenshot.svg"


async def screenshot() -> str:
    game = hospital()
    game.rig("-1")
    async with playing(unsaved(game), LARGE) as player:
        await player.press("a", "down", "enter", "space", "2", "1", "a")
        # The picture is to stand alone, with no font fetched from anywhere.
        return re.sub(r"\s*@font-face \{.*?\}", "", player.app.export_screenshot(simplify=True), flags=re.DOTALL)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ARKHAM_HOME"] = home
        os.environ.pop("NO_COLOR", None)
        PATH.write_text(asyncio.run(screenshot()), encoding="utf-8", newline="\n")
