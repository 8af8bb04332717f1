"""How quickly the text UI answers a key late in a four-handed game, and how many prompts an action takes.

A key's time is the process's CPU time from the key to the painted screen, autosave included, so a busy machine
disturbs it little. It leaves out waiting: for the disk, the terminal and the next frame.
"""

import argparse
import asyncio
import os
import random
import statistics
import sys
import tempfile
import time

from rich.console import RenderableType
from textual.screen import Screen

from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import bundled_decks
from arkham.game import Game
from arkham.session.saves import new_session
from arkham.session.seating import Seating
from arkham.session.settings import Settings
from arkham.sim.bots import Situation, make_bot
from piloting import LARGE, SMALL, Player, choice_of, playing, unsaved

PARTY = "roland-banks", "daisy-walker", "agnes-baker", "tony-morgan"
SCENARIOS = "point-of-no-return", "the-search-for-kadath", "the-midnight-masks"
LATE_ROUND = 8
LIMIT_MS = 50
BETWEEN_KEYS = 0.25
"""Seconds, as from a quick player. The UI collects its garbage then."""
_TESTING_ACTIONS = ("investigate", "fight", "evade")


def late_game(scenario: str) -> Game:
    """The first seed whose game is still four-handed in the late round."""
    for seed in range(100):
        game, bot = Game.start(scenario, PARTY, difficulty="easy", seed=seed), make_bot("greedy", seed)
        while (decision := game.decision) is not None:
            if decision.kind == "turn_order" and (view := game.view(0)).round >= LATE_ROUND:
                if all(you.fate is None for you in view.investigators):
                    return game
                break
            game.choose(bot(Situation(game)))
    raise LookupError(f"no game of {scenario} reaches round {LATE_ROUND} with four investigators")


class _TimedPlayer(Player):
    times: list[float]

    async def press(self, *keys: str) -> None:
        for key in keys:
            await asyncio.sleep(BETWEEN_KEYS)
            start = time.process_time()
            await super().press(key)
            self.times.append((time.process_time() - start) * 1000)


async def key_times(game: Game, size: tuple[int, int], prompts: int) -> list[float]:
    """Every key that the bot's choices need, and now and then one that looks at a card."""
    session, _ = new_session(game.fork(), Settings(pace="instant"), Seating())
    bot, chance = make_bot("greedy"), random.Random(0)
    async with playing(session, size) as plain:
        player, app = _TimedPlayer(plain.app, plain.pilot), plain.app
        player.times = []

        def encode(_: Screen[object], update: RenderableType | None) -> None:
            """With no terminal, Textual skips turning an update into escape codes."""
            if update is not None:
                update.render_segments(app.console)  # type: ignore[union-attr]

        app._display = encode  # type: ignore[method-assign,assignment]
        for _ in range(prompts):
            await player.read_on()
            if player.screen.shows.is_over:
                break
            if chance.random() < 0.2:
                await player.press(chance.choice(["down", "tab", "right"]))
            await player.follow(bot)
    return player.times


def prompts_per_action(players: int) -> tuple[list[int], list[int]]:
    """For each basic action with a test, from its menu until the next: the screens shown, and the answers given.

    Several answers on one screen, such as committing two cards, are one screen. What follows the turn is not counted.
    """
    screens: list[int] = []
    answers: list[int] = []
    for seed, scenario in enumerate(playable_scenarios()):
        decks = random.Random(seed).sample(bundled_decks(), players)
        session, bot = unsaved(Game.start(scenario.name, decks, seed=seed)), make_bot("greedy", seed)
        session.settle()
        last, turn = None, None
        while (menu := session.menu) is not None:
            choice, kind = choice_of(bot, menu), menu.decision.kind
            if kind == "action":
                turn = (menu.view.round, menu.view.active) if choice.option.kind in _TESTING_ACTIONS else None
                screens += [0] * (turn is not None)
                answers += [0] * (turn is not None)
            if turn == (menu.view.round, menu.view.active):
                screens[-1] += kind != last or kind not in ("commit", "assign")
                answers[-1] += 1
            last = kind
            session.choose(choice)
            session.settle()
    return screens, answers


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["keys", "prompts"], help="only this")
    parser.add_argument("--prompts", type=int, default=100, help="to answer in each late game")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ARKHAM_HOME"] = home
        games = [late_game(scenario) for scenario in SCENARIOS] if arguments.part != "prompts" else []
        for size in (SMALL, LARGE) if games else ():
            times = sorted(ms for game in games for ms in asyncio.run(key_times(game, size, arguments.prompts)))
            within = sum(ms <= LIMIT_MS for ms in times) / len(times)
            print(
                f"{size[0]}x{size[1]}: {len(times)} keys, median {statistics.median(times):.0f} ms, 95th percentile "
                f"{times[int(0.95 * len(times))]:.0f} ms, slowest {times[-1]:.0f} ms; {within:.1%} within {LIMIT_MS} ms"
            )
        for players in (1, 2, 4) if arguments.part != "keys" else ():
            screens, answers = prompts_per_action(players)
            print(
                f"{players} investigators: {len(screens)} basic actions with a test; prompts: median "
                f"{statistics.median(screens):g}, mean {statistics.mean(screens):.2f}; answers: median "
                f"{statistics.median(answers):g}, mean {statistics.mean(answers):.2f}"
            )
    return 0


if __name__ == "__main__":
    sys.exit(main())
