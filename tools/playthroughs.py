"""Review the stored playthrough of each scenario, or refresh those that differ.

    python tools/playthroughs.py              shows where each first differs from today's rules
    python tools/playthroughs.py --refresh    shows that too, and then stores today's course

A refresh keeps the stored choices for as long as they are on offer, and the greedy bot plays the rest. If that no
longer wins, new games are tried, and the one that gets furthest is kept.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from arkham.content import find_scenario
from arkham.content.scenarios.base import playable_scenarios
from arkham.decks import bundled_decks
from arkham.errors import ArkhamError
from arkham.game import replays
from arkham.game.replays import Replay
from arkham.game.replays.files import SUFFIX
from arkham.game.starting import make_plan, starting_state
from arkham.kernel import Randomness
from arkham.testing.fuzzing.dealing import bless
from arkham.testing.fuzzing.walking import Walk
from arkham.testing.replaying import account

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "game" / "playthroughs"

_NEW_GAMES = 8
_MOST_DECISIONS = 2000
_SKILL_BONUS = 2
_TWO_HANDED = ("the-gathering", "waking-nightmare")


def _games(scenario: str, stored: Replay | None) -> Iterator[Walk]:
    if stored is not None:
        walk = Walk(stored.starting_state())
        for step in stored.steps:
            if not walk.trial.allows(step):
                break
            walk.take(step)
        yield walk
    for seed in range(_NEW_GAMES):
        decks = bundled_decks()
        Randomness(seed).shuffle(scenario, decks)
        start = starting_state(make_plan(scenario, decks[: 2 if scenario in _TWO_HANDED else 1]), seed)
        bless(start, _SKILL_BONUS + seed)  # Stronger than the rules allow, so that the party sees the last act.
        yield Walk(start)


def _progress(walk: Walk) -> tuple[bool, int]:
    outcome, game = walk.game.outcome, walk.trial.state
    acts = {card.printed.code for card in game.cards if card.printed.facts.type == "act"}
    return outcome is not None and outcome.won, len(acts & set(game.stages))


def refresh(scenario: str, stored: Replay | None, path: Path) -> str:
    played = []
    for walk in _games(scenario, stored):
        walk.play(_MOST_DECISIONS, 0, with_purpose=True)
        played.append(walk)
        if _progress(walk)[0]:
            break
    best = max(played, key=_progress)
    replays.write(replays.record(best.start, best.steps), path)
    won, acts = _progress(best)
    return f"Stored {len(best.steps)} steps, through {acts} acts, to a {'win' if won else 'loss'}."


def main(arguments: Sequence[str] | None = None, folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scenarios", nargs="*", help="all of them, if none is named")
    parser.add_argument("--refresh", action="store_true")
    parser.add_argument("--anew", action="store_true", help="with --refresh, keep nothing of the stored games")
    options = parser.parse_args(arguments)
    is_stale = False
    for scenario in [*map(find_scenario, options.scenarios)] or playable_scenarios():
        path = folder / f"{scenario.name}{SUFFIX}"
        try:
            stored = replays.read(path)
            result = replays.rerun(stored)
            lines, is_current = account(result), result.passed
        except ArkhamError as error:
            stored, lines, is_current = None, [str(error)], False
        if options.refresh and (options.anew or not is_current):
            lines.append(refresh(scenario.name, None if options.anew else stored, path))
        else:
            is_stale = is_stale or not is_current
        print(f"== {scenario.name}", *lines, sep="\n", flush=True)
    return int(is_stale)


if __name__ == "__main__":
    sys.exit(main())
