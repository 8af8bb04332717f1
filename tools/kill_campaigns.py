"""Kill a process that is playing a campaign, at random moments, and check what its save still holds.

    python tools/kill_campaigns.py --kills 200

The process announces each step once it is saved. After a kill, the save must open and hold every such step.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from arkham.campaign import Campaign, Stage
from arkham.decks import bundled_decks

_LONGEST_LIFE_SECONDS = 0.15


def position(campaign: Campaign) -> str:
    choices = campaign.game.choices if campaign.game else None
    return sha256(repr((campaign.story, campaign.decision, choices)).encode()).hexdigest()


def step(campaign: Campaign, chance: random.Random) -> None:
    used = {member.deck.investigator for side in campaign.sides.values() for member in side.members}
    if campaign.decision is not None:
        campaign.choose(chance.choice(campaign.decision.options))
    elif campaign.stage is Stage.READY:
        campaign.begin()
    elif campaign.stage is Stage.INVESTIGATORS:
        campaign.join(_spares()[len(used)])
    else:
        campaign.undo()


def _spares() -> list[str]:
    return sorted(bundled_decks())


def play_until_killed(path: Path, seed: int) -> None:
    campaign, chance = Campaign.load(path), random.Random(seed)
    while True:
        print("saved", flush=True)
        step(campaign, chance)


def survives_kills(folder: Path, kills: int, seed: int) -> list[str]:
    """What went wrong, if anything."""
    chance, faults, path = random.Random(seed), [], folder / "0.json"
    for kill in range(kills):
        if not kill or Campaign.load(path).stage is Stage.OVER or kill % 20 == 0:
            path, campaign = folder / f"{kill}.json", Campaign.new("dream-eaters", seed=seed + kill)
            campaign.seat(_spares()[:1], _spares()[1:2])
            campaign.save(path)
        start = path.read_bytes()
        command = [sys.executable, __file__, "--play", str(path), "--seed", str(seed + kill)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as player:
            assert player.stdout is not None
            player.stdout.readline()
            time.sleep(chance.uniform(0, _LONGEST_LIFE_SECONDS))
            was_playing = player.poll() is None
            player.kill()
            steps_saved = len(player.stdout.read().split())
        if not was_playing:
            faults.append(f"kill {kill}: the process had stopped by itself")
        faults += [f"kill {kill}: {fault}" for fault in _losses(path, start, seed + kill, steps_saved)]
    return faults


def _losses(path: Path, start: bytes, seed: int, steps_saved: int) -> list[str]:
    """The same steps are taken again on a copy. The last may have been saved without being announced."""
    copy = path.with_name(f"{seed}-again.json")
    copy.write_bytes(start)
    again, chance = Campaign.load(copy), random.Random(seed)
    for _ in range(steps_saved):
        step(again, chance)
    allowed = [position(again)]
    step(again, chance)
    campaign = Campaign.load(path)
    campaign.save()  # A lock that had been left behind would stop this.
    return [] if position(campaign) in (*allowed, position(again)) else ["a step that had been saved is lost"]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.play is not None:
        play_until_killed(options.play, options.seed)
    with tempfile.TemporaryDirectory() as folder:
        faults = survives_kills(Path(folder), options.kills, options.seed)
    print(*faults, f"{options.kills} kills, {len(faults)} faults", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
