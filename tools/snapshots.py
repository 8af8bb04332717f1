"""Write the text UI's main screens, as plain text at both sizes, to tests/tui/snapshots/. The tests compare them.

The positions are laid out card by card, so that neither new cards nor a change of luck can move them.
"""

import asyncio
import os
import tempfile
from pathlib import Path

from arkham.game import Game
from arkham.session.settings import Settings
from arkham.testing import Table
from campaign_snapshots import campaign_snapshots
from piloting import LARGE, SMALL, playing, unsaved

FOLDER = Path(__file__).parent.parent / "tests" / "tui" / "snapshots"


def hospital() -> Game:
    """Two investigators in the third round of Waking Nightmare, with a swarm upon Roland."""
    table = Table()
    roland = table.seat(
        "Roland Banks",
        hand=["Vicious Blow", "Dodge", "Magnifying Glass", "Dynamite Blast", "Overpower"],
        in_play=[".45 Automatic", "Beat Cop", "Flashlight"],
        deck_size=22,
        resources=3,
        clues=2,
        damage=3,
        horror=1,
    )
    agnes = table.seat("Agnes Baker", hand=["Guts", "Unexpected Courage"], in_play=["Shrivelling"], clues=1, horror=2)
    table.set_up("waking-nightmare")
    roland.choose("She stays with her patients")
    for seat, place in ((agnes, "Records Office"), (roland, "Emergency Room")):
        table.put(seat, place)
    table.spawn("Swarm of Spiders", engaged_with=roland, swarm=2)
    table.spawn("Suspicious Orderly", at="Waiting Room", exhausted=True)
    table.stack_encounters("Rotting Remains", "Night Terrors")
    table.game.round, table.game.agenda.doom = 3, 1
    return table.as_game()


_TOUR = {
    "action": (),
    "why-not": ("tab", "right", "right", "right"),
    "piles": ("b",),
    "map": ("escape", "z"),
    "help": ("escape", "?"),
    "settings": ("escape", "S"),
    "commit": ("escape", "1"),
    "token": ("T", "space"),
    "verdict": ("1",),
    "assign": ("U", "r", "r"),
    "news": ("U",),
}
"""The keys that lead from each screen to the next."""


async def snapshots(size: tuple[int, int]) -> dict[str, str]:
    """By file name. The data folder must be empty."""
    found = {}
    async with playing(Settings(characters="unicode"), size) as player:
        found["home"] = player.text()
        await player.open("Single scenario")
        found["new-game"] = player.text()
    async with playing(unsaved(hospital()), size) as player:
        for name, keys in _TOUR.items():
            await player.press(*keys)
            while name == "news" and not player.screen.shows.is_paging:
                await player.press("e" if player.menu.decision.kind == "action" else "space")
            found[name] = player.text()
    return {f"{name}-{size[0]}x{size[1]}.txt": text for name, text in found.items()}


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        for size in (SMALL, LARGE):
            os.environ["ARKHAM_HOME"] = str(Path(home, str(size[0])))
            for name, text in (asyncio.run(snapshots(size)) | asyncio.run(campaign_snapshots(size))).items():
                (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
