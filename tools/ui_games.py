"""Play every scenario to its end through the text UI, by key presses, and report any fault.

Between choices it presses keys at random: it looks at cards, opens pages, undoes and resizes.
"""

import argparse
import asyncio
import os
import random
import sys
import tempfile
from typing import NamedTuple

from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import bundled_decks
from arkham.game import Game
from arkham.session.saves import new_session
from arkham.session.seating import Seating
from arkham.session.settings import Settings
from arkham.sim.bots import make_bot
from piloting import LARGE, SMALL, Player, playing

_SIDE_TRIPS = (
    ("tab", "right", "right", "x", "escape", "escape"),
    ("shift+tab", "left", "tab", "tab", "tab", "right", "escape"),
    ("b", "escape"),
    ("z", "escape"),
    ("l", "up", "escape"),
    ("w",),
    ("u",),
    ("U",),
    ("down", "down", "up"),
)
_SIZES = SMALL, LARGE, (100, 30), (60, 18), (200, 60)


class Played(NamedTuple):
    resolution: str
    rounds: int
    presses: int
    faults: int


async def play(scenario: str, seed: int, bot_name: str = "random", *, wandering: float = 0.1) -> Played:
    """The seed picks the decks, the number of players, the terminal's size and the way of playing."""
    chance = random.Random(f"{scenario}/{seed}")
    decks = chance.sample(bundled_decks(), 1 + seed % 4)
    settings = Settings(pace="instant", real_bag=seed % 5 == 4)
    session, _ = new_session(Game.start(scenario, decks, seed=seed), settings, Seating(shared=seed % 3 == 2))
    bot, any_token = make_bot(bot_name, seed), make_bot("random", seed)
    async with playing(session, chance.choice([SMALL, LARGE])) as player:
        await player.read_on()
        while not player.screen.shows.is_over and not session.faults:
            if chance.random() < wandering:
                await _wander(player, chance)
            await player.follow(any_token if player.menu.decision.kind == "token" else bot)
            await player.read_on()
        outcome = session.game.outcome
    return Played(
        *(("unfinished", 0) if outcome is None else (outcome.resolution, outcome.rounds)),
        player.presses,
        session.faults,
    )


async def _wander(player: Player, chance: random.Random) -> None:
    if chance.random() < 0.2:
        await player.pilot.resize_terminal(*chance.choice(_SIZES))
    await player.press(*chance.choice(_SIDE_TRIPS))
    await player.read_on()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4, help="for each scenario")
    parser.add_argument("--seed", type=int, default=0, help="of the first")
    parser.add_argument("--bot", default="greedy", help="whose choices the keys make")
    arguments = parser.parse_args()
    games = presses = faults = 0
    os.environ["ARKHAM_HOME"] = home = tempfile.mkdtemp(prefix="arkham-ui-")
    for scenario in playable_scenarios():
        for seed in range(arguments.seed, arguments.seed + arguments.games):
            print(f"{scenario.name}, seed {seed}: ", end="", flush=True)
            played = asyncio.run(play(scenario.name, seed, arguments.bot))
            print(f"{played.resolution} in round {played.rounds}, {played.presses} keys, {played.faults} faults")
            games, presses, faults = games + 1, presses + played.presses, faults + played.faults
    print(f"{games} games, {presses} keys, {faults} faults. Saves and reports are in {home}.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
