"""Check that `compare` cries wolf as seldom as it claims, and that it finds a real difference.

    python tools/check_compare.py
    python tools/check_compare.py noise --bot hasty --bag=+1,0

`noise` compares a deck with itself on independent luck, many times: about 5% of the verdicts should be wrong.
`weapons` compares a deck with the same deck less its weapons, which should be found worse.
The hasty bot is a few rules of thumb for The Gathering, and plays it many times faster than greedy.
"""

import argparse
import math
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from arkham import Background, Option, View
from arkham.catalog import catalog
from arkham.decks import load_deck
from arkham.kernel import Randomness
from arkham.sim import Bot, Comparison, Situation, compare
from arkham.sim.batch import in_workers
from arkham.sim.processes import available_cores
from arkham.sim.statistics import wilson

_CLAIMED = 0.05


def hasty(seed: int) -> Bot:
    random = Randomness(seed)

    def pick(situation: Situation) -> Option:
        urges = _urges(situation.view) if situation.decision.kind == "action" else {"pass": 1, "done": 1}
        scores = {option: _score(option, urges) for option in situation.options}
        return random.pick("bot", [option for option, score in scores.items() if score == max(scores.values())])

    return pick


def _urges(view: View) -> dict[str, int]:
    """Find the clues that the act wants, take them to the Hallway, and wait there."""
    [you] = view.investigators
    here = next(place for place in view.locations if place.handle == you.card.location)
    if you.card.tokens.get("clues", 0) >= 3 or any("Ghoul Priest" in enemy.name for enemy in view.enemies):
        return {"fight": 5, "move": 2 * (here.name != "Hallway"), "draw": 1}
    return {"fight": 5, "investigate": 3 * ("clues" in here.tokens), "move": 2}


def _score(option: Option, urges: dict[str, int]) -> int:
    if option.warning or "Resign" in option.label:
        return -2
    if option.kind == "use" and (":advance" in option.key or "fight" in option.label):
        return 6
    return 4 if option.kind == "play" and _is_weapon(option.key.split(":")[1]) else urges.get(option.kind, 0)


def _is_weapon(code: str) -> bool:
    return code in catalog() and "Weapon" in catalog()[code].traits


def _compare(options: argparse.Namespace, **terms: Any) -> Comparison:
    bot = hasty if options.bot == "hasty" else options.bot
    background = Background(bag=options.bag and options.bag.split(","))
    return compare(
        options.scenario, options.deck, bot=bot, difficulty=options.difficulty, background=background, **terms
    )


def _against_itself(options: argparse.Namespace, number: int) -> Comparison:
    games = options.games or 25
    return _compare(options, b=options.deck, games=games, seed=options.seed + number * games, same_luck=False)


def check_noise(options: argparse.Namespace) -> bool:
    """It passes within three standard deviations of the claim."""
    count, alarms, wins, games, errors = options.comparisons, 0, 0, 0, 0
    for found in in_workers(partial(_against_itself, options), range(count), options.workers):
        alarms += found.better is not None
        wins, games, errors = wins + found.a.wins + found.b.wins, games + 2 * found.a.games, errors + found.errors
    low, high = wilson(alarms, count)
    print(f"noise: {alarms} of {count} comparisons found a difference: {alarms / count:.1%} ({low:.1%} to {high:.1%})")
    print(f"  {games} games, of which {wins / games:.0%} were won, with {errors} errors")
    return not errors and abs(alarms - _CLAIMED * count) <= 3 * math.sqrt(count * _CLAIMED * (1 - _CLAIMED))


def check_weapons(options: argparse.Namespace) -> bool:
    swaps = [f"{code}=nothing" for code in load_deck(options.deck).cards if _is_weapon(code)]
    found = _compare(options, swaps=swaps, games=options.games or 200, seed=options.seed, workers=options.workers)
    print(f"weapons: {found.a.win_rate:.1%} won with them and {found.b.win_rate:.1%} without, in {found.pairs} pairs")
    print(f"  {found.verdict}")
    return not found.errors and found.better == "A"


def main(arguments: Sequence[str] | None = None) -> int:
    checks = {"noise": check_noise, "weapons": check_weapons}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("check", nargs="?", choices=checks, help="both, if neither is named")
    parser.add_argument("--scenario", default="the-gathering")
    parser.add_argument("--deck", default="roland-banks")
    parser.add_argument("--bot", default="greedy")
    parser.add_argument("--difficulty")
    parser.add_argument("--bag", help="the whole chaos bag, with commas between the tokens")
    parser.add_argument("--games", type=int, help="pairs in each comparison: 25 for noise and 200 for weapons")
    parser.add_argument("--comparisons", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=available_cores())
    options = parser.parse_args(arguments)
    passed = [check(options) for name, check in checks.items() if options.check in (None, name)]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
